"""What a text is made of, for the reader: rows, lone numbers, labels and codes."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["row", "number", "label", "code"]


@dataclass(slots=True)
class Item:
    kind: Kind
    line: int
    cells: list[str] = field(default_factory=list)  # for a number or a code, just that
    doubtful: bool = False
    after_blank: bool = False
    numbers: int = 0  # in a label, which may be a row that went wrong


def flat_size(cells: list[str], exact: bool = False) -> int:
    """N, if these start with a whole input on one line: N, then N² cells with a shark. Else 0."""
    size = int(cells[0]) if len(cells[0]) <= 2 and cells[0].isdigit() else 0
    spare = len(cells) - 1 - size * size
    if size < 2 or spare < 0 or (exact and spare):
        return 0
    return size if spare == 0 or "9" in cells[1 : 1 + size * size] else 0
