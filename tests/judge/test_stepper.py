"""Where the stepper opens, and what it has to show there."""

import pytest

from solver.puzzle import Puzzle
from tests.harness.boards import DATA
from tests.judge.recording.recorded import (
    hung,
    line_with,
    meals_of,
    recorded,
    right_meals,
    state_at,
    stepper_of,
)
from tests.judge.recording.solution import EAT, changed


def test_the_stepper_opens_at_the_search_for_the_first_wrong_meal():
    text = changed(("min(food)", "max(food) if total else min(food)"))
    data = stepper_of(recorded(text, "910/100/001"))
    opening = data["opens_at"]
    assert (data["opening"], data["first_wrong"]) == ("wrong-meal", 2)
    assert data["meals"][0]["step"] < opening < data["meals"][1]["step"]
    assert data["steps"][opening]["line"] == line_with(text, "while queue")
    state = state_at(data, opening)
    assert state["sea"] == [0, 0, 0, 1, 0, 0, 0, 0, 1]
    assert state["seen"] == [False, True, *[False] * 7]
    assert (state["queue"], state["total"]) == ([("(0, 0, 1)", 1)], "1")
    assert [step["printed"] for step in data["steps"] if "printed" in step] == ["7\n"]


def test_a_sorted_copy_of_a_list_of_cells_is_on_the_board_too():
    data = stepper_of(recorded(changed(("return food", "return sorted(food)")), "900/001/010"))
    assert state_at(data, data["meals"][0]["step"])["food"] == [("(3, 1, 2)", 5), ("(3, 2, 1)", 7)]


def test_a_queue_of_x_and_y_is_drawn_on_the_cells_that_it_holds():
    data = stepper_of(recorded((DATA / "programs/queue_of_x_y.py").read_text(), "001/019/010"))
    items = [item for at in data["rounds"] for item in state_at(data, at).get("q", [])]
    assert ("(2, 1)", 5) in items
    assert all(cell == 3 * int(text[4]) + int(text[1]) for text, cell in items)


def test_a_crash_opens_on_its_line_with_the_values_before_it():
    text = changed((EAT, "    sea[row][col + n] = 0  # eat\n"))
    single = recorded(text, "90/01")
    data = stepper_of(single)
    assert (data["opening"], single.trace.reason) == ("crash", "crash")
    assert data["steps"][data["opens_at"]]["line"] == line_with(text, "# eat")
    assert state_at(data, data["opens_at"])["total"] == "2"


@pytest.mark.parametrize(
    ("slip", "growing", "unchanged"),
    [
        (("                seen[nr][nc] = True\n", ""), {"queue"}, set()),
        (("queue.popleft()", "queue[0]"), set(), {"queue"}),
    ],
)
def test_a_hang_shows_its_loop_and_what_grows_or_never_changes(slip, growing, unchanged):
    text = changed(slip)
    seen = hung(text, "900/000/001")
    assert seen.spin.line == seen.trace.spins == line_with(text, "while queue")
    assert (set(seen.spin.growing_names), set(seen.spin.unchanged_names)) == (growing, unchanged)
    data = stepper_of(seen)
    assert (data["opening"], data["steps"][data["opens_at"]]["line"]) == ("spin", seen.spin.line)


def test_a_slow_program_that_is_still_eating_has_no_spin():
    seen = hung(changed((EAT, EAT + "    for _ in range(30_000): far = 0\n")), "911/111/111")
    assert (seen.spin, seen.trace, seen.unfollowed) == (None, None, "slow")


def test_past_the_cap_the_meals_are_seen_and_the_steps_around_the_fault_are_kept():
    text = changed(("total += far", "total += far + (total > 20)"))
    single = recorded(text, Puzzle.from_values(7, bytes([9] + [1] * 48)))
    assert len(meals_of(single)) == 48
    assert meals_of(single)[:21] == right_meals(single)[:21]
    data = stepper_of(single)
    assert (single.trace.reason, data["first_wrong"], data["meals_before"]) == (
        "wrong-time",
        22,
        20,
    )
    assert data["skipped"] > 10_000
    assert 22 in [meal["number"] for meal in data["meals"]]
    assert state_at(data, data["opens_at"])["total"] == "21"
