"""An author's note on one second of a hunt, with the rings and arrows that go with it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from solver.puzzle import Cell, Puzzle

COLOURS = ("purple", "red", "orange")  # the first is the usual one


class Stroke(NamedTuple):
    """An arrow between two cells, or a ring where they are the same."""

    start: Cell
    end: Cell
    colour: str = COLOURS[0]

    @property
    def is_ring(self) -> bool:
        return self.start == self.end

    def fits(self, n: int) -> bool:
        return max(*self.start, *self.end) < n


@dataclass(frozen=True)
class Note:
    time: int
    text: str = ""
    strokes: tuple[Stroke, ...] = ()
    written_on: Puzzle | None = field(default=None, compare=False)  # only a library knows this

    def within(self, n: int) -> "Note":
        """Returns the note without the strokes that a board of this side has no cells for."""
        return replace(self, strokes=tuple(each for each in self.strokes if each.fits(n)))


def joined(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Returns one note for each second, in order. Those of one second are put together."""
    by_time: dict[int, list[Note]] = {}
    for note in sorted(notes, key=lambda note: note.time):
        by_time.setdefault(note.time, []).append(note)
    return tuple(
        replace(
            alike[0],
            text="\n\n".join(note.text for note in alike if note.text),
            strokes=tuple(stroke for note in alike for stroke in note.strokes),
        )
        for alike in by_time.values()
    )
