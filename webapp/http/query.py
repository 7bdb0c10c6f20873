"""Query values, checked. Each function raises PuzzleError for a value that it refuses."""

import re
import unicodedata
from collections.abc import Sequence

from flask import request

from solver import PuzzleError
from solver.errors import excerpt

MAX_TITLE = 80
MAX_SPEED = 60

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def whole_number(text: str) -> int | None:
    """The number, capped at a billion; None if the text is not one."""
    if not (text.isascii() and text.isdigit()):
        return None
    digits = text.lstrip("0") or "0"
    return int(digits) if len(digits) <= 9 else 10**9


def _text(name: str) -> str:
    return request.values.get(name, "").strip()


def number(name: str, low: int, high: int, default: int) -> int:
    if not (text := _text(name)):
        return default
    value = whole_number(text)
    if value is None or not low <= value <= high:
        raise PuzzleError("bad-number", name=name, low=low, high=high, value=excerpt(text))
    return value


def second(name: str, end: int, default: int = 0) -> int:
    """A second of the hunt. One past the end is the end."""
    if not (text := _text(name)):
        return default
    value = whole_number(text)
    if value is None:
        raise PuzzleError("bad-second", name=name, value=excerpt(text))
    return min(value, end)


def speed() -> int:
    return number("speed", 1, MAX_SPEED, 4)


def choice(name: str, choices: Sequence[str], default: str = "") -> str:
    text = _text(name)
    if text and text not in choices:
        raise PuzzleError("bad-choice", name=name, choices=", ".join(choices), value=excerpt(text))
    return text or default


def title() -> str:
    """The puzzle's title as one line of plain text."""
    text = request.args.get("title", "")
    if len(text) > MAX_TITLE:
        raise PuzzleError("title-too-long", limit=MAX_TITLE)
    text = _DIRECTION_MARKS.sub("", text)
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
