"""A group's results on one worksheet, side by side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.errors import PuzzleError
from solver.formats.result_lines import RIGHT, WRONG, ResultLine, find_lines, sheet_id
from solver.formats.sets import CodeTask, Entry

MAX_MEMBERS = 200


class MostMissed(NamedTuple):
    numbers: list[int]  # of the boards or stages, from 1; several if they tie
    member_count: int  # how many missed each of them


@dataclass(frozen=True)
class Group:
    members: list[ResultLine]
    task: CodeTask | None
    replaced: int  # results that gave way to a later one of the same member
    foreign: int  # results of another worksheet
    renamed: list[tuple[str, str]]  # each name that gave way, and the name that stands for it
    unread: list[str]  # the lines that are damaged

    def count_right(self, index: int) -> int:
        """How many members got the board at this index right."""
        return sum(member.marks[index] == RIGHT for member in self.members)

    def failed_stage(self, member: ResultLine) -> int | None:
        """The number of the stage that stopped a member's program, or None if none did."""
        if self.task is None or member.stages_passed is None:
            return None
        return member.stages_passed + 1 if member.stages_passed < self.task.last_stage else None

    @property
    def most_failed_stage(self) -> MostMissed | None:
        """The stage that stopped the most programs, or None if none was stopped."""
        stages = (self.failed_stage(member) for member in self.members)
        return _most_common(stage for stage in stages if stage is not None)

    @property
    def most_missed_board(self) -> MostMissed | None:
        """The board that the most members got wrong, or None if nobody got one wrong."""
        return _most_common(
            number
            for member in self.members
            for number, mark in enumerate(member.marks, 1)
            if mark == WRONG
        )


def read_group(text: str, entries: Sequence[Entry], task: CodeTask | None) -> Group:
    """The results of this worksheet in a pasted text. A member's latest counts.

    Raises PuzzleError if the text has more than MAX_MEMBERS members.
    """
    sheet, (lines, unread) = sheet_id(entries, task), find_lines(text)
    own = [line for line in lines if line.sheet == sheet and len(line.marks) == len(entries)]
    latest: dict[object, ResultLine] = {}
    for place, line in enumerate(own):
        # In version 1 a member is known by name, and a result with no name replaces none.
        member = ("id", line.member) if line.member else line.name or place
        if line.time >= latest.get(member, line).time:
            latest[member] = line
    if len(latest) > MAX_MEMBERS:
        raise PuzzleError("too-many-members", limit=MAX_MEMBERS)
    replaced, foreign = len(own) - len(latest), len(lines) - len(own)
    names = {(line.name, latest["id", line.member].name): None for line in own if line.member}
    renamed = [(old, new) for old, new in names if old and old != new]
    return Group(list(latest.values()), task, replaced, foreign, renamed, unread)


def _most_common(numbers: Iterable[int]) -> MostMissed | None:
    counts = Counter(numbers)
    if not counts:
        return None
    most = max(counts.values())
    return MostMissed(sorted(number for number, count in counts.items() if count == most), most)
