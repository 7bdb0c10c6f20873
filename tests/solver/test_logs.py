import json
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solver import hunt, snapshots
from solver.debugging.logs.checking import check_log
from solver.debugging.mistakes import BY_KEY
from solver.formats.judge_text import write_rows
from solver.samples import SAMPLES
from tests.boards import DATA, board, puzzles
from tests.logs import FORMS, HANDED_OUT, backwards, doubled, outcome, seeded_logs, written
from webapp.words.logs import PRINT_LINES

SAVED = json.loads((DATA / "logs/expected.json").read_text())
RIGHT, WRONG = hunt(SAMPLES[3]), BY_KEY["bfs-order-ULRD"].hunt(SAMPLES[3])


def gist(right, text, *choices):
    verdict = check_log(right, text, choices).decided
    return verdict.gist if verdict else "asks"


@pytest.mark.parametrize("name", SAVED)
def test_saved_logs(name):
    expected = SAVED[name]
    check = check_log(hunt(board(expected["board"])), (DATA / "logs" / name).read_text())
    firsts = [verdict.parting and verdict.parting.number for verdict in check.verdicts]
    assert firsts == ([] if expected.get("no_meals") else [expected.get("first_wrong")])


def test_seeded_logs_get_no_false_verdict_and_most_get_one():
    outcomes = Counter(
        (form == HANDED_OUT, outcome(right, text, truth))
        for right, form, text, truth in seeded_logs(1, 1000)
    )
    assert set(outcomes) == {(True, "true"), (False, "true"), (False, "asked")}
    assert outcomes[False, "asked"] < 200


@pytest.mark.parametrize("form", [form for form in FORMS if "c" in FORMS[form]])
def test_every_form_on_sample_4(form):
    assert (gist(RIGHT, written(RIGHT, form)), gist(RIGHT, written(WRONG, form))) == (
        None,
        (7, "lower"),
    )


def test_the_line_that_we_hand_out_is_the_one_that_is_never_in_doubt(capsys):
    exec(PRINT_LINES["Python"], {"r": 3, "c": 1, "time": 2, "size": 2})
    assert capsys.readouterr().out == HANDED_OUT.format(r=3, c=1, t=2, s=2) + "\n"


def test_where_two_readings_disagree_it_asks_and_the_answer_decides():
    """With the column first, this right log is that of a shark that breaks the tie wrongly."""
    right, text = hunt(board("91/10")), "0 1\n1 0"
    assert [verdict.gist for verdict in check_log(right, text).verdicts][:2] == [None, (1, "lower")]
    assert gist(right, text, "0.0.row", "0.1.col") is None
    assert gist(right, text, "0.0.col", "0.1.row") == (1, "lower")
    assert gist(right, "row=1 col=0\nrow=0 col=1") == (1, "lower")
    assert check_log(right, text, ["0.0.row"]).error.kind == "bad-reading"


def test_a_bare_size_that_is_wrong_sooner_is_told_too():
    check = check_log(hunt(SAMPLES[2]), (DATA / "logs/row-col-size.txt").read_text())
    assert (check.decided.gist, check.earlier.gist) == ((4, "same-size"), (3, "grows-early"))


def test_a_start_cell_and_other_lines():
    text = (
        write_rows(SAMPLES[3]) + "start (2, 2)\n" + written(WRONG, "eat ({r}, {c})\nok") + "\n\n56"
    )
    assert check_log(RIGHT, text).decided.line == 21
    assert gist(RIGHT, "2 2\n" + written(RIGHT, "{r} {c}\nok") + "\n60") is None


def test_too_short_and_too_long():
    lines = written(RIGHT, "{r} {c}").splitlines()
    assert gist(RIGHT, "\n".join(lines[:9])) == (10, "stops-early")
    assert gist(RIGHT, "\n".join(lines + lines[-1:] * 5000)) == (36, "goes-on")


def test_the_cells_of_a_search_are_not_taken_for_meals():
    scenes = (snapshots(RIGHT).scene(done) for done in range(len(RIGHT.meals)))
    assert (
        gist(RIGHT, "".join(f"{r} {c}\n" for scene in scenes for r, c in scene.distances)) == "asks"
    )


@pytest.mark.parametrize(
    "text",
    [
        "3 9 10 14",
        "[(0, 3), (3, 0), (3, 1), (0, 2)]",
        "0 3\n3 0\n3 1\n0 2\n-1 -1\n14",
        "(2,2) -> (0,3)\n(0,3) -> (3,0)\n(3,0) -> (3,1)\n(3,1) -> (0,2)",
        "0 0 4 1\n0 0 0 0\n0 0 0 0\n2 3 0 0",
        "0 0 14 3\n0 0 0 0\n0 0 0 0\n9 10 0 0",
        "0 3 3\n3 0 9\n3 1 10\n0 2 14",
    ],
)
def test_other_right_logs_of_sample_3(text):
    assert gist(hunt(SAMPLES[2]), text) is None


@given(puzzles(3, 7), st.sampled_from(["{r} {c}", "{r} {c} {s}", "({r}, {c}) {t}"]))
def test_a_right_program_that_also_prints_the_sea_is_never_blamed(puzzle, form):
    right = hunt(puzzle)
    assume(right.meals)
    assert gist(right, written(right, form + "\n{sea}")) in (None, "asks")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (2 * (written(RIGHT, HANDED_OUT) + "\n"), "several-runs"),
        (written(RIGHT, HANDED_OUT).split("\n", 9)[-1], "start-is-missing"),
        (written(hunt(SAMPLES[4]), HANDED_OUT), "another-sample"),
    ],
    ids=["twice", "tail", "sample 5"],
)
def test_a_log_that_may_not_be_one_run_on_this_board_is_not_blamed_unasked(text, doubt):
    check = check_log(RIGHT, text)
    assert (check.decided, check.doubt) == (None, doubt)
    assert check_log(RIGHT, text, check.doubted.reading.choices).decided.parting


@pytest.mark.parametrize(("last", "is_wrong"), [("", False), ("60", False), ("61", True)])
def test_the_number_after_right_meals_is_checked(last, is_wrong):
    verdict = check_log(RIGHT, f"{written(RIGHT, HANDED_OUT)}\n{last}").decided
    assert (verdict.parting, verdict.prints_wrongly) == (None, is_wrong)


def test_a_number_labelled_as_time_is_checked_however_badly_it_fits():
    text = "\n".join(f"eat {meal.row} {meal.col} time 777" for meal in RIGHT.meals)
    assert gist(RIGHT, text) == (1, "wrong-time")


@pytest.mark.parametrize(
    ("own", "form", "arrange", "doubt"),
    [
        (RIGHT, HANDED_OUT, lambda lines: [*lines[:8], "...", *lines[20:]], "lines-differ"),
        (RIGHT, HANDED_OUT, backwards, "backwards"),
        (RIGHT, HANDED_OUT, doubled, "repeated"),
        (WRONG, HANDED_OUT, doubled, "repeated"),
        (RIGHT, "time {t}", doubled, "repeated"),
        (WRONG, HANDED_OUT, backwards, "backwards"),
        (WRONG, "({r}, {c})", backwards, "backwards"),
    ],
)
def test_a_program_is_not_blamed_for_lines_that_are_trimmed_doubled_or_reversed(
    own, form, arrange, doubt
):
    check = check_log(RIGHT, written(own, form, arrange))
    assert (check.verdicts, check.doubt) == ([], doubt)
