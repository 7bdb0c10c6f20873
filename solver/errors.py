"""The one exception that the solver raises for input it refuses."""

from typing import Any


class PuzzleError(ValueError):
    """A refusal: a `kind` such as "two-sharks", and the `details` that a message needs."""

    def __init__(self, kind: str, /, **details: Any) -> None:
        super().__init__(kind)
        self.kind = kind
        self.details = details

    def __str__(self) -> str:
        return " ".join([self.kind, *(f"{name}={value}" for name, value in self.details.items())])


def excerpt(text: str, length: int = 40) -> str:
    """As much of a user's text as a message should quote, with control characters masked."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:length])
    return shown if len(text) <= length else shown + "..."
