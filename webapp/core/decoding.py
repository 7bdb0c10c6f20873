"""Files as people save them, turned into text."""

import logging

from bs4 import UnicodeDammit

from solver import PuzzleError

_ENCODINGS = ["utf-8", "cp949", "latin-1"]  # the last one fits any bytes

# The library warns that it could not decode a file that is only empty.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def text_of(data: bytes) -> str:
    """Returns the text of a file. Raises PuzzleError for a binary one, such as a workbook."""
    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
    if "\0" in text:
        raise PuzzleError("not-text")
    return text
