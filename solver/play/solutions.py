"""Finding a challenge's solutions, by playing the hunt for every placement of its pieces."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, groupby
from math import factorial, perm, prod
from random import Random
from typing import NamedTuple

from solver.challenge import Challenge, Placement
from solver.design.budgets import Budget, OverBudget, steps_of_hunt
from solver.engine.rules import start, step
from solver.engine.sea import Sea
from solver.puzzle import SHARK, Cell, Puzzle

_MOST_TO_TRY = 1_000_000  # placements × (fish + 10), which admits every challenge up to 6×6
_MOVING_THE_SHARK = 15  # steps
_CLIMBING = 40  # steps, to choose a move and to score it


class Trial(NamedTuple):
    """One placement, and what the shark does with it."""

    placement: Placement
    meals: tuple[Cell, ...]
    seconds: int


def play(puzzle: Puzzle) -> tuple[tuple[Cell, ...], int]:
    """Returns the cells that the shark eats, in order, and the seconds that it takes."""
    sea, meals = start(puzzle), []
    while step(sea):
        meals.append(sea.board.grid.cell(sea.shark))
    return tuple(meals), sea.time


def placement_count(challenge: Challenge) -> int:
    """Returns how many distinct finished boards there are.

    Swapping equal pieces makes no new one.
    """
    swaps = prod(factorial(count) for count in Counter(challenge.tray).values())
    return perm(len(challenge.water), len(challenge.tray)) // swaps


def can_count(challenge: Challenge) -> bool:
    """Returns whether the placements are few enough to begin. Long hunts may still be too much."""
    fish = challenge.n**2 - len(challenge.water) + len(challenge.tray) - 1
    return placement_count(challenge) * (fish + 10) <= _MOST_TO_TRY


def trials(challenge: Challenge, budget: Budget) -> Iterator[Trial]:
    """Yields every distinct placement, played. Raises OverBudget."""
    placements = placements_of(challenge.tray, challenge.water)
    if SHARK not in challenge.tray:
        yield from (_trial(challenge, placement, budget) for placement in placements)
        return
    for _, alike in groupby(placements, key=lambda placement: placement[:-1]):
        yield from _shark_trials(challenge, list(alike), budget)


def solving(challenge: Challenge, tried: Iterator[Trial]) -> Iterator[Trial]:
    """Yields the trials that meet the goal."""
    goal = challenge.goal
    is_named = {*goal.order, *goal.spared}.__contains__
    for trial in tried:
        if (
            goal.seconds in (None, trial.seconds)
            and goal.eaten in (None, len(trial.meals))
            and goal.order == tuple(filter(is_named, trial.meals))
        ):
            yield trial


def solutions(challenge: Challenge) -> list[Trial] | None:
    """Returns every placement that meets the goal; None past the limit of counting."""
    if not can_count(challenge):
        return None
    try:
        return list(solving(challenge, trials(challenge, Budget())))
    except OverBudget:
        return None


def a_solution(challenge: Challenge) -> Placement | None:
    """Returns one solution, always the same one; None if none is found within the budget."""
    search = trials if can_count(challenge) else _climb
    try:
        return next(solving(challenge, search(challenge, Budget()))).placement
    except (StopIteration, OverBudget):
        return None


def _trial(challenge: Challenge, placement: Placement, budget: Budget) -> Trial:
    puzzle = challenge.finished(placement)
    meals, seconds = play(puzzle)
    budget.spend(steps_of_hunt(puzzle, len(meals), seconds))
    return Trial(placement, meals, seconds)


def _shark_trials(challenge: Challenge, alike: list[Placement], budget: Budget) -> Iterator[Trial]:
    """Yields the trials of placements that differ only in their last piece, the shark.

    Hunts with the same first meal are the same from there on, so only one is played to its end.
    """
    first = start(challenge.finished(alike[0]))
    board, sets = first.board, (first.uneaten, first.blocked, first.small_enough)
    hunts: dict[int, tuple[tuple[Cell, ...], int]] = {}  # all the meals, and the seconds after one
    for placement in alike:
        sea = Sea(board, board.grid.only(placement[-1]), first.size, first.eaten, 0, *sets)
        meal = sea.shark if step(sea) else 0
        budget.spend(_MOVING_THE_SHARK + (sea.time or challenge.n))
        if meal not in hunts:
            trial = _trial(challenge, placement, budget)
            hunts[meal] = trial.meals, trial.seconds - sea.time
        meals, later = hunts[meal]
        yield Trial(placement, meals, sea.time + later)


def placements_of(tray: tuple[int, ...], water: list[Cell]) -> Iterator[Placement]:
    """Yields each distinct placement once, with equal pieces in the order of their cells."""
    equal = tray.count(tray[0])
    if equal == len(tray):
        yield from combinations(water, equal)
        return
    for first in combinations(water, equal):
        for rest in placements_of(tray[equal:], [cell for cell in water if cell not in first]):
            yield first + rest


def _climb(challenge: Challenge, budget: Budget) -> Iterator[Trial]:
    """Yields trials, each moving one piece of the placement nearest to the goal so far.

    It starts afresh now and then, since the nearest placement may be a dead end. Raises OverBudget.
    """
    rng, water, pieces = Random(0), challenge.water, len(challenge.tray)
    while True:
        best, least = rng.sample(water, pieces), None
        for _ in range(8 * len(water)):
            budget.spend(_CLIMBING)
            moved = best.copy()
            moved[rng.randrange(pieces)] = rng.choice(water)
            if len(set(moved)) < pieces:
                continue
            trial = _trial(challenge, tuple(moved), budget)
            yield trial
            shortfall = _shortfall(challenge, trial)
            if least is None or shortfall <= least:
                best, least = moved, shortfall


def _shortfall(challenge: Challenge, trial: Trial) -> int:
    """Returns how far a trial is from the goal: 0 for a solution."""
    goal = challenge.goal
    numbered = list(filter(set(goal.order).__contains__, trial.meals))
    pairs = enumerate(zip(goal.order, numbered, strict=False))
    in_turn = next((at for at, (wanted, eaten) in pairs if wanted != eaten), len(numbered))
    return (
        (len(goal.order) - in_turn)
        + len(set(goal.spared).intersection(trial.meals))
        + (0 if goal.eaten is None else abs(goal.eaten - len(trial.meals)))
        + (0 if goal.seconds is None else abs(goal.seconds - trial.seconds))
    )
