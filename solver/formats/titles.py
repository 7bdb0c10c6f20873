"""What an author writes: a title of one line, or a text of several."""

import re

MAX_TITLE = 80

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy_text(text: str) -> str:
    """Returns the text with no control characters but its line breaks."""
    lines = "\n".join(_DIRECTION_MARKS.sub("", text).splitlines())
    return _UNPRINTABLE.sub(" ", lines).strip()


def tidy_title(text: str) -> str:
    """Returns the text as one line with no control characters, cut to the limit."""
    return " ".join(tidy_text(text[:MAX_TITLE]).split())
