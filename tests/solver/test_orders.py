import pytest
from hypothesis import given

from solver import PuzzleError, answer, hunt
from solver.design.budgets import Budget
from solver.design.changes import without_needless_changes
from solver.design.long_hunts import LONG_HUNTS
from solver.design.making import OrderSearch
from solver.design.orders import Order, facts
from solver.edits import paint
from solver.mistakes.catalogue import BY_ID
from solver.replay.traits import traits
from solver.samples import SAMPLES
from tests.harness.boards import board, full, puzzles
from tests.solver import reference


def made(order, seed="1", drawing=None):
    search = OrderSearch(order, seed, drawing).finished()
    assert search.is_met
    return search.result()


@pytest.mark.parametrize(
    ("picture", "found"),
    [
        ("900/000/001", {}),
        ("901/000/101", {"tie": 0}),
        ("92/31", {"passes-equal": 0}),
        ("090/030/010", {"detour": 0}),
        ("910/103/031", {"tie": 0, "passes-equal": 3, "opens-wall": 3}),
        ("910/003/031", {"ends-walled-off": 1}),
    ],
)
def test_traits_and_their_seconds(picture, found):
    assert traits(hunt(board(picture))) == found


@given(puzzles(high=6))
def test_the_widest_tie_agrees_with_the_reference(puzzle):
    foods = [meal["food"] for meal in reference.meals(puzzle)]
    assert facts(puzzle).tie == max(
        (sum(f[0] == food[0][0] for f in food) for food in foods), default=0
    )


def test_an_order_in_every_part_and_no_fish_that_does_not_matter():
    order = Order(8, 60, tie=3, size=5, has=["detour"], catches=[BY_ID["left-first"]])
    puzzle = made(order)
    record = hunt(puzzle)
    assert (puzzle.n, record.answer, record.meals[-1].size) == (8, 60, 5)
    assert max(len(meal.tied) for meal in record.meals) == 3
    assert "detour" in traits(record)
    assert BY_ID["left-first"].result(puzzle) != 60
    fish = [divmod(at, 8) for at, size in enumerate(puzzle.fish) if size]
    assert not any(order.is_met_by(paint(puzzle, *cell, 0)) for cell in fish)


@pytest.mark.parametrize(("n", "seconds"), [(10, 250), (20, 0), (20, 777), (20, 1400)])
def test_exact_answers(n, seconds):
    assert answer(made(Order(n, seconds))) == seconds


@pytest.mark.parametrize("name", BY_ID)
def test_each_mistake_can_be_ordered(name):
    puzzle = made(Order(10, catches=[BY_ID[name]]))
    assert BY_ID[name].result(puzzle) != answer(puzzle)


def test_the_longest_is_no_shorter_than_the_longest_known():
    assert answer(made(Order(6, longest=True))) >= answer(LONG_HUNTS[6]) > 100


def test_the_seed_decides_the_board():
    assert made(Order(7, 50), "1") == made(Order(7, 50), "1") != made(Order(7, 50), "2")


@pytest.mark.parametrize(("seconds", "most"), [(60, 0), (62, 1), (40, 3)])
def test_a_drawing_is_changed_in_as_few_cells_as_can_be_found(seconds, most):
    puzzle = made(Order(6, seconds), drawing=SAMPLES[3])
    assert answer(puzzle) == seconds
    assert sum(a != b for a, b in zip(puzzle.values, SAMPLES[3].values, strict=True)) <= most


def test_a_board_still_meets_the_order_when_putting_cells_back_runs_out():
    order, budget = Order(20, has=["tie"]), Budget(100_000)
    puzzle = without_needless_changes(order, full(20, 0), full(20), False, budget)
    assert budget.steps < 0
    assert order.is_met_by(puzzle)
    assert 390 < puzzle.fish_count < 399


def test_a_trait_that_is_named_again_is_no_more_work():
    assert Order(6, has=["tie", "detour"] * 1000) == Order(6, has=["tie", "detour"])


def test_an_order_that_cannot_be_met_gives_the_nearest():
    search = OrderSearch(Order(2, 50), "1").finished()
    assert (search.is_met, answer(search.result())) == (False, 4)
    with pytest.raises(PuzzleError, match="two-answers"):
        Order(5, 10, longest=True)
