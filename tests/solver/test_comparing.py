import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import hunt, snapshots
from solver.engine.given import GivenMeal, hunt_from, playable
from solver.mistakes.comparing import first_wrong
from solver.replay.marks import changes, looks
from tests.harness.boards import board, puzzles

PUZZLE = board("10000/01910/00100/00006/20061")
RIGHT = [GivenMeal(meal.cell, meal.time, meal.size) for meal in hunt(PUZZLE).meals]


@pytest.mark.parametrize(
    ("meals", "number", "reason"),
    [
        ([GivenMeal((1, 3))], 1, "further-right"),
        ([GivenMeal((2, 2))], 1, "lower"),
        ([GivenMeal((0, 0), 3)], 1, "farther"),
        ([GivenMeal((4, 4))], 1, "unreachable"),
        ([GivenMeal((3, 4))], 1, "too-big"),
        ([GivenMeal((4, 0))], 1, "same-size"),
        ([RIGHT[0], RIGHT[0]], 2, "no-fish"),
        ([RIGHT[0], GivenMeal((-1, 7))], 2, "outside"),
        ([RIGHT[0], RIGHT[1]._replace(time=2)], 2, "wrong-time"),
        ([GivenMeal(None, 2)], 1, "wrong-time"),
        ([RIGHT[0]._replace(size=3)], 1, "grows-early"),
        ([RIGHT[0], RIGHT[1]._replace(size=2)], 2, "grows-late"),
        (RIGHT[:2], 3, "stops-early"),
        ([], 1, "stops-early"),
        ([*RIGHT, GivenMeal((4, 4))], 6, "goes-on"),
    ],
)
def test_the_first_wrong_meal(meals, number, reason):
    parting = first_wrong(hunt(PUZZLE), hunt_from(PUZZLE, meals))
    assert (parting.number, parting.reason) == (number, reason)


def test_a_hunt_that_is_cut_is_not_said_to_stop_early():
    assert first_wrong(hunt(PUZZLE), hunt_from(PUZZLE, RIGHT[:2], "cut")) is None


@given(puzzles(mid_hunt=True), st.tuples(st.booleans(), st.booleans(), st.booleans()))
def test_any_part_of_the_right_meals_gives_the_right_hunt(puzzle, known):
    right = hunt(puzzle)
    whole = ((meal.cell, meal.time, meal.size) for meal in right.meals)
    meals = [GivenMeal(*(p if k else None for p, k in zip(m, known, strict=True))) for m in whole]
    built = hunt_from(puzzle, meals)
    assert first_wrong(right, built) is None
    assert [(m.path, m.eaten) for m in built.meals] == [(m.path, m.eaten) for m in right.meals]
    assert built.ending == right.ending


coordinates = st.integers(-1, 3)
any_meal = st.builds(
    GivenMeal,
    st.none() | st.tuples(coordinates, coordinates),
    st.none() | st.integers(-1, 9) | st.just(10**9),
    st.none() | st.integers(-1, 8),
)


@given(puzzles(3, 4), st.lists(any_meal, max_size=5))
def test_any_meals_can_be_compared_and_replayed(puzzle, meals):
    built = hunt_from(puzzle, meals)
    parting = first_wrong(hunt(puzzle), built)
    ours, theirs = ([(m.cell, m.time, m.size) for m in h.meals] for h in (hunt(puzzle), built))
    if parting is None:
        assert ours == theirs
    else:
        assert ours[: parting.number - 1] == theirs[: parting.number - 1]
        assert ours[: parting.number] != theirs[: parting.number]
    shown = {}
    for snapshot, changed in changes(snapshots(playable(built))):
        shown |= changed
        assert list(shown.values()) == looks(snapshot)
