"""Which meals, times and sizes a recording shows of a program."""

import pytest

from tests.harness.boards import DATA
from tests.judge.recording.recorded import line_with, meals_of, recorded, right_meals, stepper_of
from tests.judge.recording.solution import BOARD, EAT, changed
from webapp.judge.words import reports
from webapp.replay.words.partings import of_trace

READS_CELL_BY_CELL = """[[0] * n for _ in range(n)]
for i in range(n):
    for j, value in enumerate(input().split()):
        sea[i][j] = int(value)"""
RIGHT_STYLES = {
    "as it is": [],
    "adds the trip after eating": [("    total += far\n" + EAT, EAT + "    total += far\n")],
    "grows before eating": [(EAT, ""), ("        eaten = 0\n", "        eaten = 0\n" + EAT)],
    "clears its cell as it sets off": [(EAT, ""), ("    seen = [", EAT + "    seen = [")],
    "carries its 9": [
        ("    far, row, col =", EAT + "    far, row, col ="),
        ("far\n" + EAT, "far\n    sea[row][col] = 9\n"),
    ],
    "eats through a parameter": [
        (EAT, "    eat(sea, row, col)\n"),
        ("def search", "def eat(grid, r, c):\n    grid[r][c] = 0\ndef search"),
    ],
    "names the cell first": [
        (
            "                if 0 < sea[nr][nc] <",
            "                fish = sea[nr][nc]\n                if 0 < fish <",
        ),
        ("0 < fish < size", "size > fish and fish"),
        ("sea[nr][nc] <= size", "sea[nr][nc] in range(size + 1)"),
    ],
    "eats once more on the spot": [
        ("food := search(row, col):", "far:"),
        ("min(food)", "min(search(row, col), default=(0, row, col))"),
        ("size, eaten, total = 2, 0, 0", "size, eaten, total, far = 2, 0, 0, 1"),
    ],
}


@pytest.mark.parametrize("style", RIGHT_STYLES)
def test_a_right_program_shows_the_right_meals_in_any_style(style):
    single = recorded(changed(*RIGHT_STYLES[style]), "011/090/312")
    assert meals_of(single) == right_meals(single)
    assert stepper_of(single)["opening"] == "start"


MOVE = "    far, row, col = min(food)\n"
LATE_CLEARING = {
    "before it adds the trip": [(EAT, ""), (MOVE, EAT + MOVE)],
    "after it counts the meal": [
        (EAT, ""),
        (MOVE, "    far, to_row, to_col = min(food)\n"),
        ("        eaten = 0\n", "        eaten = 0\n" + EAT + "    row, col = to_row, to_col\n"),
    ],
    "and shows no time": [(EAT, ""), (MOVE, EAT + MOVE), ("print(total)", "print(total + 1)")],
}


@pytest.mark.parametrize("board", ["91/00", "911/001/003"])
@pytest.mark.parametrize("style", LATE_CLEARING)
def test_clearing_the_cell_that_the_shark_leaves_is_not_taken_for_a_meal(style, board):
    single = recorded(changed(*LATE_CLEARING[style]), board)
    assert (single.trace, single.unfollowed) == (None, "no-meals")


def test_a_meal_is_the_fish_that_goes_and_not_the_one_that_would_be_right():
    text = changed(("min(food)", "max(food)"))
    single = recorded(text, "910/000/001")
    assert meals_of(single) == [(2, 2, 4, 2), (0, 1, 7, 3)]
    assert single.trace.reason == "farther"
    lines = [line_with(text, code) for code in ("# eat", "total += far", "size += 1")]
    assert list(single.trace.lines) == lines


def test_a_trip_that_adds_nothing_is_a_wrong_time():
    single = recorded(changed(("total += far", "total += far - 1")), "910/000/001")
    assert meals_of(single) == [(0, 1, 0, 2), (2, 2, 2, 3)]


def test_a_count_of_meals_is_not_taken_for_the_time():
    single = recorded(changed(("print(total)", "print(eaten)")), "900/000/001")
    assert (meals_of(single), single.trace.lines.time) == ([(2, 2, None, 2)], None)
    trace = single.trace
    heading, sentences = of_trace(trace.parting, trace.right, trace.wrong, trace.observed)
    assert "time" not in " ".join([heading, *sentences])
    assert heading.startswith("It eats the right fish in the right order.")


def test_a_starting_value_is_not_taken_for_the_first_trip():
    text = changed(("total = 2, 0, 0", "total = 2, 0, 1"))
    single = recorded(text, "90/01")
    assert meals_of(single) == [(1, 1, 3, 2)]
    assert single.trace.lines.time == line_with(text, "total += far")


def test_a_size_that_happens_to_be_what_is_printed_is_not_taken_for_the_time():
    grown = "def grown(size):\n    full = False\n    if full: size += 1\n    return size\n"
    text = changed(("print(total)", "print(eaten + 1)"), ("def search", grown + "def search"))
    text = text.replace(EAT, "    size = grown(size)\n" + EAT)
    assert meals_of(recorded(text, "91/00")) == [(0, 1, None, 2)]


@pytest.mark.corpus
def test_a_shark_that_stops_growing_at_seven_is_not_blamed_for_it():
    text = changed(("if eaten == size:", "if eaten == size and size < 7:"))
    single = recorded(text, "911111/111111/111111/111111/111111/111111")
    assert len(meals_of(single)) == 35
    assert single.trace.parting is None


def test_a_meal_on_water_counts_only_if_the_program_counts_it():
    lost = changed(("    total += far\n", "    total += far\n    col += total == 1\n"))
    assert meals_of(recorded(lost, "910/000/000"))[0][:2] == (0, 2)


def test_fish_that_go_during_a_search_are_not_meals():
    marker = "food.append((far + 1, nr, nc))"
    text = changed((marker, marker + "; sea[nr][nc] = 0"))
    trace = recorded(text, "91/01").trace
    assert (trace.observed.meals, trace.erasure) == (
        (),
        (line_with(text, marker), ((0, 1), (1, 1))),
    )


@pytest.mark.parametrize("board", ["92/00", "911/000/003"])
def test_a_fish_that_goes_with_no_count_and_no_trip_is_not_a_meal(board):
    marks_equal_fish = (
        "                if sea[nr][nc] == size:\n"
        "                    sea[nr][nc] = -1\n"
        "                if 0 < sea[nr][nc] <"
    )
    single = recorded(changed(("                if 0 < sea[nr][nc] <", marks_equal_fish)), board)
    assert (single.trace, single.unfollowed) == (None, "no-meals")


def test_a_program_that_keeps_its_fish_elsewhere_has_steps_and_no_trace():
    text = changed(
        (EAT, "    gone.add((row, col))\n"),
        ("def search", "gone = set()\ndef search"),
        ("sea[nr][nc] < size:", "sea[nr][nc] < size and (nr, nc) not in gone:"),
    )
    single = recorded(text, BOARD)
    assert (single.trace, single.unfollowed) == (None, "no-meals")
    assert "meal row=" in reports.unfollowed(single.unfollowed)
    assert stepper_of(single)["steps"]


def test_the_sea_counts_before_meal_lines():
    single = recorded(
        changed((EAT, EAT + "    print('meal row=1 col=1 time=7 size=2')\n")), "91/00"
    )
    assert meals_of(single) == [(0, 1, 1, 2)]


@pytest.mark.parametrize("board", ["91/10", "910/100/001", "901/010/000"])
def test_a_sea_that_is_stored_transposed_is_read_so(board):
    seen = recorded((DATA / "programs/transposed_sea.py").read_text(), board)
    assert meals_of(seen) == right_meals(seen)


def test_the_last_cell_that_is_read_is_no_meal():
    text = changed(
        (EAT, "    gone.add((row, col))\n"),
        ("def search", "gone = set()\ndef search"),
        ("sea[nr][nc] < size:", "sea[nr][nc] < size and (nr, nc) not in gone:"),
        ("[list(map(int, input().split())) for _ in range(n)]", READS_CELL_BY_CELL),
        ("print(total)", "food[0]"),
    )
    assert recorded(text, "91/10").trace is None


def test_a_shark_that_only_ever_eats_its_starting_cell_is_followed():
    counts_first = (EAT + "    eaten += 1\n", "    eaten += 1\n" + EAT)
    stays = ("far, row, col = min(food)", "far = min(food)[0]")
    text = changed(counts_first, stays, ("while food :=", "while total < 3 and (food :="))
    trace = recorded(text.replace("col):\n    far", "col)):\n    far"), "91/00").trace
    assert (trace.parting.number, trace.parting.reason) == (1, "no-fish")
    assert [meal.time for meal in trace.observed.meals] == [1, 2, 3]


def test_a_program_that_a_signal_ends_gets_no_account_since_its_copy_may_differ():
    seen = recorded(changed(("print(total)", "import os; os.kill(os.getpid(), 11)")), "91/01")
    assert (seen.trace, seen.unfollowed) == (None, "killed")
    assert stepper_of(seen)["steps"]
