from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError, answer
from solver.design.random_boards import lively
from solver.edits import MAX_EDITS, apply, apply_all, with_start_of
from solver.puzzle import MAX_TYPED_SIZE
from tests.boards import board, code, picture, puzzles


@pytest.mark.parametrize(
    ("edit", "after"),
    [
        ("paint:0,0,6", "623/405/609"),
        ("paint:0,1,0", "103/405/609"),
        ("paint:0,0,9", "923/405/600"),
        ("paint:2,2,0", "123/405/609"),
        ("resize:2", "12/49"),
        ("resize:4", "1230/4050/6090/0000"),
        ("rotate", "641/002/953"),
        ("flip", "321/504/906"),
        ("clear", "000/000/009"),
        (f"load:{code('90/01')}", "90/01"),
    ],
)
def test_each_edit(edit, after):
    assert picture(apply(board("123/405/609"), edit)) == after


def test_the_start_survives_other_edits():
    puzzle = apply_all(board("90/01"), ["shark:7,3", "rotate", "resize:5", "flip", "paint:4,4,9"])
    assert (puzzle.size, puzzle.eaten) == (7, 3)


def test_a_shark_too_big_to_type_may_keep_its_size():
    size = MAX_TYPED_SIZE + 1
    assert apply(replace(board("90/01"), size=size), f"shark:{size},5").eaten == 5


def test_a_board_takes_anothers_start_unless_it_has_its_own():
    plain, other = board("90/01"), apply(board("09/10"), "shark:7,3")
    assert with_start_of(plain, other) == apply(plain, "shark:7,3")
    own = apply(plain, "shark:4,1")
    assert with_start_of(own, other) == own


@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        ("paint:2,0,1", "off-board"),
        ("paint:0,1,7", "bad-paint"),
        ("paint:-1,0,1", "unknown-edit"),
        ("resize:1", "bad-n"),
        ("resize:999999999", "bad-n"),
        ("shark:100,0", "bad-shark"),
        ("shark:3,3", "bad-shark"),
        ("load:Z00", "code-cut"),
        ("spin", "unknown-edit"),
    ],
)
def test_a_bad_edit_is_named(edit, kind):
    with pytest.raises(PuzzleError) as caught:
        apply_all(board("90/01"), ["flip", edit])
    details = caught.value.details
    assert (details["index"], details["edit"], details["cause"].kind) == (1, edit, kind)


def test_too_many_edits():
    with pytest.raises(PuzzleError, match="too-many-edits"):
        apply_all(board("90/01"), ["flip"] * (MAX_EDITS + 1))


@given(puzzles(mid_hunt=True))
def test_turns_and_flips_come_back(puzzle):
    assert apply_all(puzzle, ["rotate"] * 4) == apply_all(puzzle, ["flip"] * 2) == puzzle


@given(st.integers(0, 10**6), st.integers(2, 24), st.integers(1, 100))
def test_the_shark_gets_going_on_a_random_board(seed, n, percent):
    puzzle = lively(Random(seed), n, percent / 100)
    assert puzzle.fish_count == max(1, round((n * n - 1) * (percent / 100)))
    assert answer(puzzle) > 0
