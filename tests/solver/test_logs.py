import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solver import PuzzleError, hunt, snapshots
from solver.debugging.logs import check_log
from solver.debugging.mistakes import BY_KEY
from solver.formats.judge_text import write_rows
from solver.samples import SAMPLES
from tests.boards import board, puzzles

PUZZLE = SAMPLES[3]
RIGHT = hunt(PUZZLE)
WRONG = BY_KEY["bfs-order-ULRD"].hunt(PUZZLE)


def log(record, form):
    return "\n".join(
        form.format(r=m.row, c=m.col, r1=m.row + 1, c1=m.col + 1, m=m, k=k)
        for k, m in enumerate(record.meals, 1)
    )


@pytest.mark.parametrize(
    ("form", "column_first", "base"),
    [
        ("{r} {c}", False, 0),
        ("({r}, {c}) size: {m.size} {m.eaten}", False, 0),
        ("eat ({r1},{c1}) dist = {m.distance}", False, 1),
        ("[ {r}, {c} ] {m.size} {m.eaten}", False, 0),
        ("x = {c}, y = {r}", True, 0),
        ("meal {k}: t={m.time} at ({c1}, {r1})", True, 1),
        ("{k}번째 먹이 {r} {c}", False, 0),
    ],
)
def test_cell_logs(form, column_first, base):
    good = check_log(RIGHT, log(RIGHT, form))
    assert (good.verdict, good.reading.column_first, good.reading.base) == (
        "right",
        column_first,
        base,
    )
    bad = check_log(RIGHT, log(WRONG, form))
    assert (bad.verdict, bad.right, bad.entry.cell, bad.entry.line) == ("wrong", 6, (1, 1), 7)


def test_a_start_cell_and_other_lines():
    text = write_rows(PUZZLE) + "start (2, 2)\n" + log(RIGHT, "eat ({r}, {c})\nok") + "\n\n60"
    check = check_log(RIGHT, text)
    assert (check.verdict, check.reading.entries[0].line) == ("right", 9)
    check = check_log(RIGHT, "2 2\n" + log(RIGHT, "{r} {c}\nok") + "\n60")
    assert (check.verdict, check.reading.has_start, check.skipped) == ("right", True, 36)


def test_times():
    check = check_log(RIGHT, "0\n" + log(RIGHT, "{m.time}") + "\n60")
    assert (check.verdict, check.reading.form, check.skipped) == ("right", "times", 1)
    check = check_log(RIGHT, "time 2\ntime 5\ntime 6")
    assert (check.verdict, check.right, check.entry.time) == ("wrong", 1, 5)


@pytest.mark.parametrize("puzzle", [PUZZLE, board("390/101/001")])
def test_a_grid_of_arrival_times(puzzle):
    for record in (hunt(puzzle), BY_KEY["bfs-order-ULRD"].hunt(puzzle)):
        times = {meal.cell: meal.time for meal in record.meals}
        span = range(puzzle.n)
        text = "\n".join(" ".join(f"{times.get((r, c), 0):2}" for c in span) for r in span)
        check = check_log(hunt(puzzle), text)
        assert check.reading.form == "grid"
        assert check.verdict == ("right" if record == hunt(puzzle) else "wrong")


def test_too_short_and_too_long():
    lines = log(RIGHT, "{r} {c}").splitlines()
    for count in (1, 6, 9):
        check = check_log(RIGHT, "\n".join(lines[:count]))
        assert (check.verdict, check.right) == ("stops-early", count)
    assert check_log(RIGHT, "\n".join(lines + lines[-1:] * 5000)).verdict == "goes-on"


def test_a_wrong_first_meal_is_not_explained_away():
    puzzle = board("001/019/010")
    check = check_log(hunt(puzzle), log(BY_KEY["left-first"].hunt(puzzle), "{r} {c}"))
    assert (check.verdict, check.right, check.entry.cell) == ("wrong", 0, (1, 1))


def test_a_log_without_numbers():
    with pytest.raises(PuzzleError, match="no-log"):
        check_log(RIGHT, "hello\nworld")


@pytest.mark.parametrize(
    "form", ["time={m.time} size={m.size}", "크기: {m.size}, 시간: {m.time}", "{k}번째: {m.time}초"]
)
@pytest.mark.parametrize("puzzle", SAMPLES[2:], ids=range(3, 7))
def test_times_among_other_numbers(puzzle, form):
    check = check_log(hunt(puzzle), log(hunt(puzzle), form))
    assert (check.verdict, check.reading.form) == ("right", "times")


@pytest.mark.parametrize(
    "text",
    [
        "3 9 10 14",
        "[(0, 3), (3, 0), (3, 1), (0, 2)]",
        "0 3\n3 0\n3 1\n0 2\n-1 -1\n14",
        "(2,2) -> (0,3)\n(0,3) -> (3,0)\n(3,0) -> (3,1)\n(3,1) -> (0,2)",
        "0 0 4 1\n0 0 0 0\n0 0 0 0\n2 3 0 0",
        "0 3 3\n3 0 9\n3 1 10\n0 2 14",
    ],
)
def test_other_right_logs_of_sample_3(text):
    assert check_log(hunt(SAMPLES[2]), text).verdict == "right"


def test_right_cells_at_wrong_times():
    check = check_log(hunt(SAMPLES[2]), "0 3 4\n3 0 10\n3 1 11\n0 2 15")
    assert (check.verdict, check.entry) == ("wrong", (1, (0, 3), 4))


@given(puzzles(3, 7), st.sampled_from(["{r} {c}", "{r} {c} {m.size}", "({r}, {c}) {m.time}"]))
def test_a_right_program_that_also_prints_the_sea_is_never_blamed(puzzle, form):
    record = hunt(puzzle)
    assume(record.meals)
    lines = []
    for meal, line in zip(record.meals, log(record, form).splitlines(), strict=True):
        lines += [line, *write_rows(snapshots(record)[meal.time].as_puzzle()).splitlines()[1:]]
    assert check_log(record, "\n".join(lines)).verdict == "right"
