"""A board's title."""

import re
import unicodedata

MAX_TITLE = 80

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def tidy_title(text: str) -> str:
    """One line of plain text, no longer than the limit."""
    text = _DIRECTION_MARKS.sub("", text[:MAX_TITLE])
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
