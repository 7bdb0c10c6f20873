from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import hunt
from solver.formats.meal_lines import COUNTINGS, Counting, find_meal_lines
from solver.mistakes.catalogue import MISTAKES
from solver.mistakes.comparing import first_wrong
from solver.mistakes.logs import check_log
from solver.samples import SAMPLES
from tests.harness.boards import puzzles
from webapp.judge.words.print_lines import PRINT_LINES

SMALL = hunt(SAMPLES[2])  # it eats (0, 3), (3, 0), (3, 1) and (0, 2), at 3, 9, 10 and 14 s


def log_of(record, counting=None, after=""):
    base, column_first, time_is_trip, size_is_before = counting or Counting()
    lines = []
    for before, meal in pairwise([None, *record.meals]):
        row, col = meal.cell[::-1] if column_first else meal.cell
        time = meal.distance if time_is_trip else meal.time
        size = (before.size if before else record.puzzle.size) if size_is_before else meal.size
        lines.append(f"meal row={row + base} col={col + base} time={time} size={size}")
        lines[-1] += after.format(grew=meal.grew)
    return "".join(f"{line}\n" for line in lines)


@given(puzzles(high=6), st.sampled_from(COUNTINGS), st.sampled_from(["", " grew={grew}", "\n1 2"]))
def test_a_right_log_is_never_blamed_however_it_counts(puzzle, counting, after):
    right = hunt(puzzle)
    check = check_log(right, log_of(right, counting, after))
    assert check.parting is None if right.meals else check is None


@pytest.mark.parametrize("counting", COUNTINGS)
def test_it_says_which_counting_it_took(counting):
    assert check_log(SMALL, log_of(SMALL, counting)).counting == counting


@pytest.mark.parametrize("counting", [Counting(), Counting(1, True, True)])
@pytest.mark.parametrize(
    "mistake", [m for m in MISTAKES if m.hunt(SAMPLES[3]).meals], ids=lambda mistake: mistake.key
)
def test_a_wrong_log_is_told_at_its_first_wrong_meal(mistake, counting):
    right, wrong = hunt(SAMPLES[3]), mistake.hunt(SAMPLES[3])
    due, told = first_wrong(right, wrong), check_log(right, log_of(wrong, counting)).parting
    assert (told and told.number) == (due and due.number)


@pytest.mark.parametrize(
    ("before", "after", "first_wrong"),
    [
        ("meal row=2 col=2 time=0 size=2\n", "", None),
        ("", "meal row=-1 col=-1 time=14 size=3\n", None),
        ("", "meal row=0 col=0 time=16 size=4\n", 5),
        ("\x1b[32m", "\x1b[0m14\nProcess finished with exit code 0", None),
    ],
)
def test_a_line_in_which_no_time_passes_is_no_meal(before, after, first_wrong):
    parting = check_log(SMALL, before + log_of(SMALL) + after).parting
    assert (parting and parting.number) == first_wrong


@pytest.mark.parametrize("log", ["", "0 3\n3 0\n3 1\n0 2\n14", "eat r=0 c=3 t=3 grew=False"])
def test_no_other_log_is_checked(log):
    assert check_log(SMALL, log) is None


def test_the_python_line_that_we_offer_is_read(capsys):
    exec(PRINT_LINES["Python"], {"r": 0, "c": 3, "time": 3, "size": 2})
    assert [line.meal for line in find_meal_lines(capsys.readouterr().out)] == [((0, 3), 3, 2)]
