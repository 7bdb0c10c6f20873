import doctest

import pytest
from hypothesis import given

import solver
from solver import answer, hunt
from solver.engine.hunts import outcome
from solver.samples import SAMPLES
from tests.harness.boards import SAMPLE_ANSWERS, board, full, longest, puzzles
from tests.solver import reference


def assert_matches_reference(puzzle):
    expected = reference.meals(puzzle)
    meals = hunt(puzzle).meals
    assert [(m.row, m.col, m.time, m.size, list(m.path)) for m in meals] == [
        meal["meal"] for meal in expected
    ]
    for meal, slow in zip(meals, expected, strict=True):
        assert list(meal.tied) == [(r, c) for far, r, c in slow["food"] if far == meal.distance]
        assert (meal.rule == "only") == (len(slow["food"]) == 1)
    end = outcome(puzzle)
    assert answer(puzzle) == end.answer == (expected[-1]["meal"][2] if expected else 0)
    assert end.meals == len(expected)


def test_samples():
    assert [answer(sample) for sample in SAMPLES] == SAMPLE_ANSWERS


@given(puzzles())
def test_meals_and_routes_match_the_reference(puzzle):
    assert_matches_reference(puzzle)


@given(puzzles(mid_hunt=True))
def test_a_mid_hunt_start_matches_the_reference(puzzle):
    assert_matches_reference(puzzle)


@pytest.mark.parametrize("n", [7, 9, 21])
def test_the_shark_grows_past_nine(n):
    assert hunt(full(n)).meals[-1].size > 9
    assert_matches_reference(full(n))


def test_winding_corridors():
    assert_matches_reference(longest(20))
    assert answer(longest(20)) == 1588
    assert answer(longest(64)) == hunt(longest(64)).answer == 11792


@pytest.mark.parametrize(
    ("picture", "rule"),
    [
        ("90/01", "only"),
        ("913/033/331", "only"),
        ("91/01", "nearest"),
        ("91/10", "topmost"),
        ("191/000/000", "leftmost"),
        ("101/090/101", "leftmost"),
    ],
)
def test_the_deciding_rule(picture, rule):
    assert hunt(board(picture)).meals[0].rule == rule


@pytest.mark.parametrize(
    ("picture", "ending"),
    [("90/00", "empty"), ("91/00", "empty"), ("91/02", "too-big"), ("93/31", "walled-off")],
)
def test_why_the_hunt_ends(picture, ending):
    assert hunt(board(picture)).ending == ending


def test_the_example_in_the_package_docstring():
    assert doctest.testmod(solver) == (0, 2)
