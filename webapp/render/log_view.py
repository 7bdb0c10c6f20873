"""A checked log, with all that its template shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver import snapshots
from solver.debugging.logs.checking import LogCheck, Verdict
from solver.debugging.logs.shapes import Shape
from solver.engine.hunts import Hunt
from solver.replay.marks import Look, looks, with_mistake
from solver.replay.timeline import Snapshot


@dataclass(frozen=True)
class LogView:
    right: Hunt
    check: LogCheck
    own_choices: Sequence[str]

    @property
    def first_wrong(self) -> int | str:
        if verdict := self.check.decided:
            return verdict.parting.number if verdict.parting else "none"
        return "unknown"

    @property
    def choices(self) -> Sequence[str]:
        """What the menus show. An open question leaves them for the learner to set."""
        return self.check.decided.reading.choices if self.check.decided else self.own_choices

    @property
    def shapes(self) -> list[tuple[int, Shape, bool]]:
        """Each with its number, and whether it is worth showing at first."""
        used = {choice.partition(".")[0] for choice in self.choices}
        return [
            (
                at,
                shape,
                str(at) in used or (not used - {"base"} and at < 3 and shape.kind != "alternate"),
            )
            for at, shape in enumerate(self.check.shapes)
        ]

    def now(self, verdict: Verdict) -> Snapshot:
        shared = verdict.parting.number - 1 if verdict.parting else len(self.right.meals)
        return snapshots(self.right)[self.right.time_after(shared)]

    def looks(self, verdict: Verdict) -> list[Look]:
        now, wrong = self.now(verdict), verdict.parting and verdict.parting.wrong
        cell = (
            wrong.cell
            if wrong and wrong.cell != now.chosen and "row" in verdict.reading.roles
            else None
        )
        return with_mistake(looks(now), self.right.puzzle, cell)
