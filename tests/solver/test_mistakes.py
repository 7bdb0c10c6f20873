from collections import deque
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import answer, hunt, snapshots
from solver.design.cases import fixed_cases, random_cases
from solver.engine.hunts import record
from solver.engine.rules import Rules
from solver.mistakes.boards import CATALOGUE, CHECKUP, EXPOSED_BY, PROBES
from solver.mistakes.catalogue import BY_KEY, MISTAKES, ORDERS
from solver.mistakes.comparing import first_wrong
from solver.mistakes.diagnosis import fitting, ids, predict, telling_board
from solver.replay.marks import changes, looks
from solver.samples import SAMPLES
from tests.harness.boards import IDS, NO_MISTAKE, SAMPLE_ANSWERS, board, puzzles

PASS = SAMPLE_ANSWERS
TABLE = {  # the samples, then right and wrong on the exposing board
    "eats-itself": (PASS, 45, "hang"),
    "eats-start": (PASS, 45, 46),
    "start-blocks": ([0, 3, 14, 51, 50, 39], 3, 1),
    "bfs-order-ULRD": ([0, 3, 14, 56, 48, 39], 5, 6),
    "left-first": ([0, 3, 14, 56, 48, 41], 4, 5),
    "right-first": ([0, 3, 14, 54, 50, 43], 5, 4),
    "bottom-first": ([0, 3, 14, 49, 48, 43], 5, 4),
    "last-tied": ([0, 3, 14, 47, 48, 47], 8, 9),
    "smaller-first": ([0, 3, 14, 58, 48, 39], 7, 8),
    "manhattan": ([0, 3, 14, 60, 28, 33], 0, 2),
    "manhattan-reachable": ([0, 3, 14, 60, 28, 33], 4, 2),
    "waits-for-unreachable": (PASS, 0, "hang"),
    "stops-at-unreachable": (PASS, 2, 0),
    "forgets-unreachable": (PASS, 6, 3),
    "count-not-reset": ([0, 3, 18, 39, 51, 35], 4, 7),
    "size-cap": ([0, 3, 14, 48, 48, 34], 28, 25),
    "equal-blocks": ([0, 3, 14, 0, 0, 0], 2, 0),
    "eats-equal": ([0, 3, 18, 42, 35, 33], 0, 2),
    "eats-water": (["hang"] * 6, 0, "hang"),
    "time-cap": ([0, 3, 14, 36, 37, 38], 10, 9),
    "small-infinity": (PASS, 54, 0),
}


@pytest.mark.parametrize("key", TABLE)
def test_the_catalogue(key):
    mistake = BY_KEY[key]
    exposing = EXPOSED_BY[mistake.id]
    results = [mistake.result(sample) for sample in SAMPLES]
    assert (results, answer(exposing), mistake.result(exposing)) == TABLE[key]


def test_the_table_is_complete():
    assert ids(BY_KEY[key] for key in TABLE) == list(IDS) == list(EXPOSED_BY)


def test_each_direction_order_fails_on_a_three_by_three():
    for order in ORDERS:
        mistake = BY_KEY[f"bfs-order-{order}"]
        assert any(p.n == 3 and mistake.result(p) != answer(p) for p in CATALOGUE), order


@given(puzzles(), st.sampled_from(ORDERS))
def test_bfs_order_eats_what_a_real_queue_meets_first(puzzle, order):
    moves = {"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}
    wrong = BY_KEY[f"bfs-order-{order}"].hunt(puzzle)
    for done, meal in enumerate(wrong.meals):
        now = snapshots(wrong).scene(done).puzzle()
        queue, seen = deque([now.shark]), {now.shark}
        while not 0 < now.fish_at(here := queue.popleft()) < now.size:
            for way in order:
                cell = (here[0] + moves[way][0], here[1] + moves[way][1])
                if now.holds(cell) and cell not in seen and now.fish_at(cell) <= now.size:
                    seen.add(cell)
                    queue.append(cell)
        assert meal.cell == here


@settings(max_examples=300)
@given(puzzles(mid_hunt=True), st.sampled_from(MISTAKES))
def test_any_wrong_hunt_can_be_replayed(puzzle, mistake):
    wrong = mistake.hunt(puzzle)
    assert mistake.result(puzzle) == ("hang" if wrong.ending == "hang" else wrong.answer)
    shown = {}
    for snapshot, changed in changes(snapshots(wrong)):
        shown |= changed
        assert list(shown.values()) == looks(snapshot)


def test_a_meal_with_no_legal_path_is_a_jump():
    (meal,) = BY_KEY["manhattan"].hunt(board("93/31")).meals
    assert (meal.jumps, meal.path, meal.time) == (True, (), 2)


def test_the_checkup_identifies_every_mistake():
    for a, b in combinations([NO_MISTAKE, *MISTAKES], 2):
        assert a.id == b.id or any(predict(a, p) != predict(b, p) for p in CHECKUP), (a, b)


def test_56_on_sample_4_fits_two_and_small_boards_tell_them_apart():
    suspects = fitting({SAMPLES[3]: 56})
    assert ids(suspects) == ["bfs-order", "left-first"]
    assert first_wrong(hunt(SAMPLES[3]), BY_KEY["bfs-order-ULRD"].hunt(SAMPLES[3])).number == 7


@pytest.mark.parametrize("radix", [10, 16])
def test_a_sort_key_with_too_small_a_radix_fails_a_fixed_case(radix):
    def choose(sea, tied):
        return sea.board.grid.only(
            min(sea.board.grid.cells(tied), key=lambda cell: cell[0] * radix + cell[1])
        )

    puzzle = fixed_cases()["wide-tie-20"]
    assert record(puzzle, Rules(choose=choose)).answer != answer(puzzle)


@pytest.mark.parametrize("sample", SAMPLES, ids=SAMPLE_ANSWERS)
def test_after_a_failed_sample_two_more_boards_at_most_name_the_mistake(sample):
    for mistake in (mistake for mistake in MISTAKES if mistake.result(sample) != answer(sample)):
        suspects = fitting({sample: mistake.result(sample)})
        for _ in range(2):
            if puzzle := telling_board(suspects):
                suspects = fitting({puzzle: mistake.result(puzzle)}, suspects)
        assert ids(suspects) == [mistake.id]


@pytest.mark.parametrize("puzzle", CHECKUP[-2:], ids=lambda puzzle: str(puzzle.n))
@pytest.mark.parametrize("key", [lambda cell: cell[0] * 10 + cell[1], lambda cell: f"{cell}"])
def test_the_large_boards_of_the_checkup_expose_bad_sort_keys(puzzle, key):
    def choose(sea, tied):
        return sea.board.grid.only(min(sea.board.grid.cells(tied), key=key))

    assert record(puzzle, Rules(choose=choose)).answer != answer(puzzle)


def test_cases_are_legal_and_seeded():
    cases = fixed_cases()
    for puzzle in [*cases.values(), *PROBES, *random_cases(1)]:
        assert 2 <= puzzle.n <= 20
        assert not puzzle.mid_hunt
    assert answer(cases["longest-hunt-20"]) == 1588
    assert answer(cases["corridor-20"]) > 200
    assert list(random_cases(1)) == list(random_cases(1)) != list(random_cases(2))
