"""Links and bare codes in a line of text."""

import re
from urllib.parse import unquote

from solver.errors import PuzzleError
from solver.formats.codes import MIN_LENGTH, VERSION, decode, encode
from solver.formats.set_codes import VERSION_2, VERSION_3, VERSION_4, decode_set
from solver.puzzle import Puzzle

_LINK = re.compile(r"/p/([0-9A-Za-z]+)|/set/([0-9A-Za-z]+(?:-[0-9A-Za-z]+)*)")
_WORD = re.compile("(?<![0-9A-Za-z])[A-Za-z]+[0-9][0-9A-Za-z]*")
_CHALLENGE = re.compile(r"(?:/c/|^\s*)(X[0-9]{3}[0-9A-Za-z]{19,})")
_CHECKED_SETS = (VERSION_2, VERSION_3, VERSION_4)  # the other kind is just codes joined by "-"


def codes_in(line: str, alone: bool) -> list[str]:
    """Returns the codes on a line, damaged ones too, so that they are refused and not skipped.

    `alone` says that the text is this one word, which is then meant as a link whatever it is.
    """
    linked: list[str] = []
    for board, several in _LINK.findall(unquote(line)):  # a redirect quotes the link in it
        linked += [board] if board else _codes_of_set(several)
    if not alone:  # other sites have /p/ too
        linked = [code for code in linked if code.startswith((VERSION, *_CHECKED_SETS))]
    linked += _CHALLENGE.findall(line)
    if linked:
        return linked
    whole_line = line.strip()
    return [word for word in _WORD.findall(line) if _is_code(word, word == whole_line, alone)]


def puzzle_of_code(code: str, line: int) -> Puzzle:
    """Returns the puzzle of a code that `codes_in` found. Raises PuzzleError if it is not one."""
    if _CHALLENGE.fullmatch(code):
        raise PuzzleError("challenge-link")
    try:
        if code.startswith(_CHECKED_SETS):  # a damaged one, so this raises the cause
            return decode_set(code)[0].puzzle
        return decode(code)
    except PuzzleError as cause:
        raise PuzzleError("bad-link", line=line, cause=cause) from cause


def _codes_of_set(link: str) -> list[str]:
    """Returns the codes of a set's boards, or the set itself if it is damaged."""
    if not link.startswith(_CHECKED_SETS):
        return link.split("-")
    try:
        return [encode(member.puzzle) for member in decode_set(link)]
    except PuzzleError:
        return [link]


def _is_code(word: str, is_whole_line: bool, alone: bool) -> bool:
    """Whether a word outside a link is meant as a code, and is not a user name or the like."""
    has_usual_start = word.startswith(VERSION + "0")
    if len(word) < MIN_LENGTH:
        return is_whole_line and has_usual_start
    if has_usual_start or (is_whole_line and alone):
        return True
    try:
        return word.startswith(VERSION) and bool(decode(word))
    except PuzzleError:
        return False
