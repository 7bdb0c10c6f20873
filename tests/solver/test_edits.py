from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError, answer
from solver.design.random_boards import lively
from solver.edits import MAX_EDITS, apply, apply_all, flip, resize, rotate, with_start_of
from tests.harness.boards import board, code, picture, puzzles


@pytest.mark.parametrize(
    ("edit", "after"),
    [
        ("paint:0,0,6", "623/405/609"),
        ("paint:0,1,0", "103/405/609"),
        ("paint:0,0,9", "923/405/600"),
        ("paint:2,2,0", "123/405/609"),
        (f"load:{code('90/01')}", "90/01"),
    ],
)
def test_each_edit(edit, after):
    assert picture(apply(board("123/405/609"), edit)) == after


def test_resizing_turning_and_flipping():
    puzzle = board("123/405/609")
    assert picture(resize(puzzle, 2)) == "12/49"
    assert picture(resize(puzzle, 4)) == "1230/4050/6090/0000"
    assert picture(rotate(puzzle)) == "641/002/953"
    assert picture(flip(puzzle)) == "321/504/906"


def test_the_start_survives_other_edits():
    puzzle = replace(board("90/01"), size=7, eaten=3)
    puzzle = apply(flip(resize(rotate(puzzle), 5)), "paint:4,4,9")
    assert (puzzle.size, puzzle.eaten) == (7, 3)


def test_a_board_takes_anothers_start_unless_it_has_its_own():
    plain, other = board("90/01"), replace(board("09/10"), size=7, eaten=3)
    assert with_start_of(plain, other) == replace(plain, size=7, eaten=3)
    own = replace(plain, size=4, eaten=1)
    assert with_start_of(own, other) == own


@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        ("paint:2,0,1", "off-board"),
        ("paint:0,1,7", "bad-paint"),
        ("paint:-1,0,1", "unknown-edit"),
        ("load:Z00", "code-cut"),
        ("spin", "unknown-edit"),
    ],
)
def test_a_bad_edit_is_named(edit, kind):
    with pytest.raises(PuzzleError) as caught:
        apply_all(board("90/01"), ["paint:0,1,1", edit])
    details = caught.value.details
    assert (details["edit"], details["cause"].kind) == (edit, kind)


def test_too_many_edits():
    with pytest.raises(PuzzleError, match="too-many-edits"):
        apply_all(board("90/01"), ["paint:0,1,1"] * (MAX_EDITS + 1))


@given(puzzles(mid_hunt=True))
def test_turns_and_flips_come_back(puzzle):
    assert rotate(rotate(rotate(rotate(puzzle)))) == flip(flip(puzzle)) == puzzle


@given(st.integers(0, 10**6), st.integers(2, 24), st.integers(1, 100))
def test_the_shark_gets_going_on_a_random_board(seed, n, percent):
    puzzle = lively(Random(seed), n, percent / 100)
    assert puzzle.fish_count == max(1, round((n * n - 1) * (percent / 100)))
    assert answer(puzzle) > 0
