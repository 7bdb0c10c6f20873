"""Links and bare codes in a line of text."""

import re
from urllib.parse import unquote

from solver.errors import PuzzleError
from solver.formats.codes import MIN_LENGTH, VERSION, decode, encode
from solver.formats.set_codes import VERSION_2, decode_set

_LINK = re.compile(r"/p/([0-9A-Za-z]+)|/set/([0-9A-Za-z]+(?:-[0-9A-Za-z]+)*)")
_WORD = re.compile("(?<![0-9A-Za-z])[A-Za-z]+[0-9][0-9A-Za-z]*")


def codes_in(line: str, alone: bool) -> list[str]:
    """The codes on a line, damaged ones too, so that they are refused and not skipped.

    `alone` says that the text is this one word, which is then meant as a link whatever it is.
    """
    linked = [
        code
        for single, several in _LINK.findall(unquote(line))  # a redirect quotes the link in it
        for code in ([single] if single else _members(several))
        if alone or code.startswith((VERSION, VERSION_2))  # other sites have /p/ too
    ]
    whole = line.strip()
    return linked or [w for w in _WORD.findall(line) if _is_code(w, w == whole, alone)]


def _members(link: str) -> list[str]:
    if not link.startswith(VERSION_2):
        return link.split("-")
    try:
        return [encode(member.puzzle) for member in decode_set(link)]
    except PuzzleError:
        return [link]


def _is_code(word: str, whole_line: bool, alone: bool) -> bool:
    usual_start = word.startswith(VERSION + "0")
    if len(word) < MIN_LENGTH:
        return whole_line and usual_start
    if usual_start or (whole_line and alone):
        return True
    try:
        return word.startswith(VERSION) and bool(decode(word))
    except PuzzleError:
        return False
