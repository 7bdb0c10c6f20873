"""What the text of a program says about the places that its recorded copy reports.

Sites, variables and probes share one series of ids, which is all that a recording calls them by.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

MOST_IDS = 4096  # the size of the recorders' tables


class Write(NamedTuple):
    """An assignment. For `shark.time += d` the root is "shark" and the name is "time"."""

    root: str
    name: str
    how: Literal["sets", "adds", "counts"]  # to count is to add or take away a literal
    is_literal: bool  # whether the value is a number as it stands, as in `total = 1`


class CellWrite(NamedTuple):
    """An assignment to an element of an array, with the probes that report its indexes."""

    array: str
    probes: tuple[int, ...]


class OperandProbe(NamedTuple):
    """A probe on what an element of an array is compared with, as `size` in `sea[r][c] < size`."""

    array: str
    operand: str
    name: str  # the last name in the operand
    site: int


@dataclass(frozen=True)
class Site:
    """A statement, a condition, or the head of a loop."""

    line: int
    scope: tuple[int, ...]  # the variables that it can see
    function: str
    loop: int | None  # the site of the innermost loop around it in its function
    last_line: int | None  # where the loop ends, if this is the head of one
    names: frozenset[str]
    writes: tuple[Write, ...]
    cell_writes: tuple[CellWrite, ...]
    indexes: tuple[tuple[str, str], ...]  # ("r", "c") for each `grid[r][c]`
    prints: bool
    prompts: bool  # whether it may print a prompt as it reads
    handles: bool  # whether it stands in the handler of an exception
    returns: bool

    @property
    def flushes(self) -> bool:
        """Whether it only sends on what other statements have printed to a buffer."""
        return self.prints and not self.names.isdisjoint(("flush", "close"))


class Declared(NamedTuple):
    """A variable."""

    name: str
    is_parameter: bool


@dataclass(frozen=True)
class Outline:
    """All that the judge knows of a program without running it."""

    sites: Mapping[int, Site]
    variables: Mapping[int, Declared]
    comparisons: Mapping[int, OperandProbe]
    tested: frozenset[tuple[str, str]]  # ("eaten", "size") and its reverse for `eaten == size`

    def loops_around(self, site: int) -> list[int]:
        """The loops that hold a site, from the innermost out."""
        loops = []
        loop = self.sites[site].loop
        while loop is not None:
            loops.append(loop)
            loop = self.sites[loop].loop
        return loops
