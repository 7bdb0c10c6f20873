"""A checked log, with all that its template shows."""

from dataclasses import dataclass
from functools import cached_property

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.mistakes.logs import LogCheck
from solver.replay.marks import Look, looks, with_mistake
from solver.replay.timeline import Snapshot
from webapp.debug import words
from webapp.replay.words.partings import Telling


@dataclass(frozen=True)
class LogView:
    right: Hunt
    check: LogCheck

    @property
    def first_wrong(self) -> int | str:
        """The first wrong meal from 1, or "none"."""
        return self.check.parting.number if self.check.parting else "none"

    @cached_property
    def telling(self) -> Telling:
        return words.explain_check(self.right, self.check)

    @property
    def counting(self) -> str:
        return words.describe_counting(self.check.counting)

    @cached_property
    def moment(self) -> Snapshot:
        """The right hunt as it sets off for the first wrong meal, or else at its end."""
        parting = self.check.parting
        shared = parting.number - 1 if parting else len(self.right.meals)
        return snapshots(self.right)[self.right.time_after(shared)]

    @property
    def looks(self) -> list[Look]:
        """The board at that moment, with the log's cell marked if it is another one."""
        taken = self.check.parting.wrong if self.check.parting else None
        if taken and taken.cell != self.moment.chosen:
            return with_mistake(looks(self.moment), self.right.puzzle, taken.cell)
        return looks(self.moment)
