"""An attempt at a challenge: the hunt up to the moment when the goal breaks, and why it does."""

from dataclasses import dataclass, replace
from typing import Literal

from solver.challenge import Goal
from solver.engine.hunts import Hunt, hunt
from solver.puzzle import Cell, Puzzle
from solver.replay.full_search import Fault, FullSearch
from solver.replay.marks import Look, question_looks, with_mistake
from solver.replay.timeline import snapshots

MissKind = Literal[
    "ate-spared",
    "out-of-turn",
    "ate-too-many",
    "too-long",
    # These three show only when the hunt is over.
    "left-uneaten",
    "ate-too-few",
    "too-short",
]


@dataclass(frozen=True)
class Miss:
    """The first break of a goal."""

    kind: MissKind
    time: int
    search: FullSearch  # that of the trip on which it breaks, or the last and fruitless one
    wanted: Cell | None  # the numbered fish whose turn it was

    @property
    def fault(self) -> Fault | None:
        """Why the shark did not go for the fish whose turn it was."""
        return self.search.fault(self.wanted) if self.wanted else None


@dataclass(frozen=True)
class Swim:
    hunt: Hunt  # without the meals that come after a miss
    miss: Miss | None

    @property
    def end(self) -> int:
        """The second at which the shark is stopped."""
        return self.miss.time if self.miss else self.hunt.answer

    @property
    def last_looks(self) -> list[Look] | None:
        """The board at the end, with the last trip and the fish that was passed over.

        It is None where the shark is stopped between two meals.
        """
        if self.end != self.hunt.answer:
            return None
        last = snapshots(self.hunt)[-1]
        board = question_looks(last.scene)
        at = self.hunt.puzzle.index(last.shark)
        board[at] = board[at]._replace(facing=last.facing)
        return with_mistake(board, self.hunt.puzzle, self.miss.wanted if self.miss else None)


def attempt(goal: Goal, puzzle: Puzzle) -> Swim:
    """Lets the shark hunt a finished board until the goal is broken or the hunt is over."""
    record = hunt(puzzle)
    found = _first_break(goal, record)
    if found is None:
        return Swim(record, None)
    kind, done, time = found
    eaten = {meal.cell for meal in record.meals[:done]}
    wanted = next((cell for cell in goal.order if cell not in eaten), None)
    if kind not in ("ate-spared", "out-of-turn", "left-uneaten"):
        wanted = None
    miss = Miss(kind, time, FullSearch(snapshots(record).scene(done)), wanted)
    if done < len(record.meals):
        record = replace(record, meals=record.meals[: done + 1], ending="cut")
    return Swim(record, miss)


def _first_break(goal: Goal, record: Hunt) -> tuple[MissKind, int, int] | None:
    """Returns what breaks first, how many meals were over before that trip, and the second."""
    waiting = list(goal.order)
    for done, meal in enumerate(record.meals):
        if goal.seconds is not None and meal.time > goal.seconds:
            return "too-long", done, goal.seconds + 1
        if meal.cell in goal.spared:
            return "ate-spared", done, meal.time
        if meal.cell in waiting and meal.cell != waiting.pop(0):
            return "out-of-turn", done, meal.time
        if done == goal.eaten:
            return "ate-too-many", done, meal.time
    done = len(record.meals)
    if waiting:
        return "left-uneaten", done, record.answer
    if goal.eaten not in (None, done):
        return "ate-too-few", done, record.answer
    if goal.seconds not in (None, record.answer):
        return "too-short", done, record.answer
    return None
