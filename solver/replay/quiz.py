"""The quiz: predict each meal of a hunt, and score those picked right at the first try."""

from dataclasses import dataclass, replace

from solver.engine.hunts import Hunt
from solver.puzzle import Cell
from solver.replay.full_search import Fault, FullSearch
from solver.replay.marks import Look, looks, unsolved_looks, with_mistake
from solver.replay.timeline import Snapshot, snapshots


@dataclass(frozen=True)
class Quiz:
    hunt: Hunt
    done: int = 0  # meals behind us
    score: int = 0
    missed: bool = False  # whether the meal at hand has had a wrong pick
    stopped: bool = False  # whether the player has ended it early
    weakness: Fault | None = None  # what was wrong with the last wrong pick
    total: int | None = None  # the time that the player gave at the end
    told: bool = False  # whether they asked for it instead
    wrong_pick: Cell | None = None  # the one just made

    @property
    def now(self) -> Snapshot:
        return snapshots(self.hunt)[self.hunt.time_after(self.done)]

    @property
    def over(self) -> bool:
        return self.stopped or self.done == len(self.hunt.meals)

    @property
    def finished(self) -> bool:
        """Whether the last question, the total time, is behind us too."""
        return self.over and (self.total is not None or self.told)

    @property
    def asked(self) -> int:
        """The meals that count: one that was missed does, even if the quiz ended there."""
        return self.done + self.missed

    @property
    def looks(self) -> list[Look]:
        board = looks(self.now) if self.finished else unsolved_looks(self.now.scene)
        return with_mistake(board, self.hunt.puzzle, self.wrong_pick)

    def pick(self, cell: Cell) -> "Quiz":
        if fault := FullSearch(self.now.scene).fault(cell):
            return replace(self, missed=True, weakness=fault, wrong_pick=cell)
        return replace(self.reveal(), score=self.score + (not self.missed))

    def reveal(self) -> "Quiz":
        return Quiz(self.hunt, self.done + 1, self.score, weakness=self.weakness)

    def stop(self) -> "Quiz":
        return replace(self, stopped=True)

    def answer(self, total: int | None) -> "Quiz":
        return replace(self, total=total, told=total is None)
