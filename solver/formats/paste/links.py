"""Links and bare codes in a line of text."""

import re

from solver.errors import PuzzleError
from solver.formats import codes as link

_LINK = re.compile(r"/p/([0-9A-Za-z]+)|/set/([0-9A-Za-z]+(?:-[0-9A-Za-z]+)*)")
_WORD = re.compile("[0-9A-Za-z]+")


def codes_in(line: str, alone: bool) -> list[str]:
    """The codes on a line, damaged ones too, so that they are refused and not skipped."""
    codes = []
    for single, several in _LINK.findall(line):
        named = several.split("-") if several else [single]
        # Other sites have /p/ too. Theirs are skipped unless the link is all there is.
        codes += [code for code in named if alone or code.startswith(link.VERSION)]
    length = len(line.strip())
    words = (word[0] for word in _WORD.finditer(line))
    return codes or [word for word in words if _is_code(word, len(word) == length, alone)]


def _is_code(word: str, whole_line: bool, alone: bool) -> bool:
    if not word[0].isalpha():
        return False
    if whole_line and word.startswith(link.VERSION + "0"):
        return True
    if len(word) < link.MIN_LENGTH:
        return False
    if whole_line and alone and not word.isalpha():
        return True
    if not word.startswith(link.VERSION):
        return False
    try:
        link.decode(word)
    except PuzzleError:
        return not word.isalpha()
    return True
