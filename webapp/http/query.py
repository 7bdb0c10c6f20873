"""Query values, checked. Each function raises PuzzleError for a value that it refuses."""

from collections.abc import Sequence

from flask import request

from solver import PuzzleError
from solver.errors import excerpt
from solver.formats.titles import MAX_TITLE, tidy_title

MAX_SPEED = 60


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


def optional(name: str, low: int, high: int) -> int | None:
    return number(name, low, high, low) if _text(name) else None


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
    return tidy_title(text)
