"""An attempt at a challenge: the hunt up to the moment when the goal breaks, and why it does."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from solver.challenge import Goal
from solver.engine.hunts import Hunt, hunt
from solver.puzzle import Cell, Puzzle
from solver.replay.full_search import Fault, FullSearch
from solver.replay.timeline import direction, snapshots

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
    def moves(self) -> str:
        """A letter of "ulrd" for each second up to the end, in capitals where a fish is eaten."""
        here, letters = self.hunt.puzzle.shark, []
        for meal in self.hunt.meals:
            letters += [direction(*step)[0] for step in pairwise((here, *meal.path))]
            here, letters[-1] = meal.cell, letters[-1].upper()
        return "".join(letters[: self.end])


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
