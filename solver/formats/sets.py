"""A set: the one container for boards, their notes, puzzles and a task."""

from typing import NamedTuple

from solver.challenge import Challenge
from solver.formats.challenge_codes import encode_challenge
from solver.formats.codes import encode
from solver.notes import Note
from solver.puzzle import Puzzle

MAX_BOARDS, MAX_LENGTH = 20, 3500  # members, and the characters of a link's code
LAST_STAGE = 15


class Entry(NamedTuple):
    """Anything that a set holds: a board with its notes, or a challenge with its clue."""

    item: Puzzle | Challenge
    title: str = ""
    notes: tuple[Note, ...] = ()
    clue: str = ""

    @property
    def is_challenge(self) -> bool:
        return isinstance(self.item, Challenge)

    @property
    def code(self) -> str:
        item = self.item
        return encode_challenge(item) if isinstance(item, Challenge) else encode(item)


class CodeTask(NamedTuple):
    """What a worksheet asks of a member's program. It has at least one of the two parts."""

    stage: int | None = None  # pass the stages up to this one, counted from 1
    solves_boards: bool = False  # answer the set's boards, in place of the member

    @property
    def last_stage(self) -> int:
        """The number of the stage up to which the program is judged."""
        return self.stage or LAST_STAGE


class BoardSet(NamedTuple):
    entries: tuple[Entry, ...]
    title: str = ""
    author: str = ""
    task: CodeTask | None = None

    @property
    def boards(self) -> dict[int, Puzzle]:
        """The plain boards, by their numbers in the set."""
        numbered = enumerate((entry.item for entry in self.entries), 1)
        return {number: item for number, item in numbered if isinstance(item, Puzzle)}

    @property
    def note_count(self) -> int:
        return sum(len(entry.notes) for entry in self.entries)
