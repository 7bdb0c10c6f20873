"""The judge's logic, with functions for programs."""

from itertools import count, takewhile

import pytest

from solver import answer, hunt
from solver.design.stages import STAGES, ladder, stage_number, stage_of
from solver.design.stages.ladder import weight
from solver.engine.rules import Rules, size_up, swim
from solver.formats.meal_lines import COUNTINGS
from solver.judge.judging import SEED, Rung, Settings, judge
from solver.judge.runs import Batch, Run, next_step
from solver.judge.simpler_boards import cropped, nudged, thinned, with_smaller_fish
from solver.judge.splitting import fresh_board
from solver.judge.subject import Caveat, Located, Subject
from solver.mistakes.boards import EXPOSED_BY
from solver.mistakes.catalogue import BY_ID, MISTAKES
from solver.mistakes.diagnosis import ids
from solver.samples import SAMPLES
from tests.harness.boards import board, picture
from tests.judge.driving import as_run, driven, judged, on_boards
from tests.judge.test_stages import OWN_STAGE
from tests.solver.test_logs import log_of
from webapp.judge.words.reports import findings


def kinds(report):
    return [note.kind for note in report.notes]


def test_a_right_program_passes_every_stage():
    report, results = driven(on_boards(answer))
    assert (report.verdict, report.stage, report.stages_passed) == ("accepted", None, STAGES)
    assert 200 < report.boards_passed == len(results) < 250


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.key)
def test_each_mistake_fails_its_stage_on_a_small_board_of_that_stage(mistake):
    report, results = driven(on_boards(mistake.result))
    shown, stage = report.evidence.attempt, OWN_STAGE[mistake.id]
    assert (report.stage, stage_of(shown.puzzle)) == (stage, stage)
    assert report.stages_passed == STAGES[: stage_number(stage) - 1]
    assert shown.output == mistake.result(shown.puzzle) != answer(shown.puzzle)
    assert shown.puzzle.n <= max(EXPOSED_BY[mistake.id].n, 5)
    assert ids(report.evidence.named) == ([] if mistake.id == "eats-water" else [mistake.id])
    if stage_number(stage) < stage_number("big-shark"):
        assert len(results) < 0.5 * len(Settings().rungs())


def late_by_one(when):
    return lambda puzzle: answer(puzzle) + when(puzzle)


@pytest.mark.parametrize(
    ("program", "stage"),
    [
        (lambda puzzle: answer(puzzle) + 1, "one-fish"),
        (lambda puzzle: 0, "one-fish"),
        (lambda puzzle: "hang", "one-fish"),
        (lambda puzzle: answer(puzzle) % 256, "big-sea"),
        (late_by_one(lambda puzzle: puzzle.n == 20), "big-sea"),
        (late_by_one(lambda puzzle: puzzle == SAMPLES[3]), "mixed"),
    ],
)
def test_a_bug_in_no_catalogue_gets_a_stage_and_no_name(program, stage):
    report = judged(program)
    assert (report.stage, report.evidence.named, report.evidence.hints) == (stage, [], [])


def test_a_near_miss_is_not_given_the_name_of_a_mistake():
    def passes_fish_one_bigger(board, size):
        return size_up(board, size + 1)[0], size_up(board, size)[1]

    report = judged(lambda puzzle: swim(puzzle, Rules(size_up=passes_fish_one_bigger)).time)
    assert (report.stage, report.evidence.named) == ("walls", [])


def test_of_two_bugs_the_earlier_stage_is_told():
    early, late = BY_ID["equal-blocks"], BY_ID["left-first"]
    report = judged(lambda p: early.result(p) if early.result(p) != answer(p) else late.result(p))
    assert report.stage == "equal"


def test_a_crash_where_a_mistake_hangs_is_a_hint():
    def crashes(puzzle):
        result = BY_ID["waits-for-unreachable"].result(puzzle)
        return "crash" if result == "hang" else result

    report = judged(crashes, Subject(locate=lambda errors: Located(errors, 7)))
    assert (report.verdict, report.error) == ("runtime-error", ("Boom", 7))
    assert (report.evidence.named, ids(report.evidence.hints)) == ([], ["waits-for-unreachable"])


def test_a_program_that_hangs_everywhere_pays_little_more_than_one_limit():
    report, results = driven(on_boards(lambda puzzle: "hang"))
    assert report.verdict == "time-limit"
    assert sum(request.limit for request in results) <= 1.25 * Subject().time_limit


def test_up_to_judges_that_far_and_no_further():
    program = BY_ID["equal-blocks"].result
    report, results = driven(on_boards(program), up_to="walls")
    assert (report.verdict, report.stages_passed) == ("passed", STAGES[:3])
    assert len(results) == sum(len(ladder(SEED)[stage]) for stage in STAGES[:3])
    assert judged(program, up_to="equal").stage == "equal"


def test_the_last_failure_runs_first_and_counts_for_its_stage():
    rare = board("600/091/006")
    program, last = late_by_one(lambda puzzle: puzzle == rare), Rung("walls", rare)
    report, results = driven(on_boards(program), last_failure=last)
    assert next(iter(results)).input == "3\n6 0 0\n0 9 1\n0 0 6\n"
    assert report.stage == "walls"
    assert judged(answer, last_failure=last, up_to="walls").verdict == "passed"
    assert judged(program, last_failure=last, up_to="no-food").verdict == "passed"


def test_a_board_of_ones_own_counts_for_the_last_stage():
    rare = board("600/091/006")
    report = judged(late_by_one(lambda puzzle: puzzle == rare), own_boards=[rare])
    assert (report.stage, report.evidence.needs) == ("mixed", "walls")


def test_shrinking_finds_the_lightest_board_of_the_stage():
    report = judged(late_by_one(lambda puzzle: puzzle.n > 10))
    assert weight(report.evidence.attempt.puzzle) == (11, 0, 0)


@pytest.mark.parametrize(
    ("simplify", "before", "after"),
    [
        (cropped, "900/010/001", "90/01"),
        (thinned, "91/11", "90/11"),
        (with_smaller_fish, "96/00", "95/00"),
        (nudged, "900/000/021", "90/21"),
    ],
)
def test_each_way_to_simplify(simplify, before, after):
    simpler = list(simplify(board(before)))
    assert board(after) in simpler
    assert all(weight(each) < weight(board(before)) for each in simpler)


def test_a_driver_without_state_that_runs_ahead_gets_the_same_report():
    respond, results = on_boards(BY_ID["bfs-order"].result), {}
    while isinstance(step := next_step(judge(Settings(), Subject(), results)), Batch):
        results |= {request: as_run(respond(request), request) for request in step.requests}
    assert step == driven(respond)[0]


@pytest.mark.parametrize(
    ("printed", "verdict", "notes"),
    [
        ("{} \r\n\r\n", "accepted", []),
        ("(0, 1)\n{}", "not-ready", ["debug-prints"]),
        ("\n{}", "not-ready", ["leading-space"]),
        (" {}", "not-ready", ["leading-space"]),
        ("answer: {}", "wrong-answer", ["label"]),
        ("{}.0", "wrong-answer", ["decimal"]),
        ("#1 {}", "wrong-answer", ["label"]),
        ("{} 2", "wrong-answer", ["several-numbers"]),
        ("[{}]", "wrong-answer", ["list"]),
        ("{}\ndone", "wrong-answer", ["after-answer"]),
        ("77", "wrong-answer", ["same-output"]),
        ("", "wrong-answer", ["no-output"]),
    ],
)
def test_only_the_number_alone_is_accepted(printed, verdict, notes):
    report = judged(lambda puzzle: printed.format(answer(puzzle)))
    assert (report.verdict, kinds(report)) == (verdict, notes)


def test_a_label_and_debug_prints_do_not_hide_the_mistake():
    report = judged(lambda puzzle: f"here\ntime {BY_ID['left-first'].result(puzzle)}")
    assert (report.stage, ids(report.evidence.named)) == ("tie-top", ["left-first"])
    assert kinds(report) == ["label", "debug-prints"]


def test_a_line_after_the_answer_is_no_fault_of_the_hunt():
    report = judged(lambda puzzle: f"{answer(puzzle)}\nsize 2")
    assert (kinds(report), report.evidence.is_about_the_hunt) == (["after-answer"], False)


def test_a_debug_print_that_is_the_answer_by_chance_passes_no_stage():
    report = judged(lambda p: "".join(f"{meal.distance}\n" for meal in hunt(p).meals) + "99")
    assert (report.stage, report.evidence.is_about_the_hunt) == ("one-fish", True)


def test_a_right_number_with_a_stray_exit_status():
    report = judged(lambda puzzle: Run(3, str(answer(puzzle))))
    assert (report.verdict, report.notes) == ("runtime-error", [Caveat("exit-status", detail="3")])
    assert not report.evidence.is_about_the_hunt


@pytest.mark.parametrize(("needs_it", "verdict"), [(True, "not-ready"), (False, "accepted")])
def test_a_file_is_blamed_only_if_the_program_fails_without_it(needs_it, verdict):
    def respond(request):
        lacks_it = needs_it and request.copy == "bare"
        return "crash" if lacks_it else on_boards(answer)(request)

    subject = Subject(copies={"plain", "bare"}, input_file=Caveat("reads-file", 2, "input.txt"))
    assert driven(respond, subject)[0].verdict == verdict


def test_a_file_is_not_blamed_for_an_output_that_differs_from_run_to_run():
    garbage = count(1000)
    subject = Subject(copies={"plain", "bare"}, input_file=Caveat("reads-file", 2, "input.txt"))
    assert kinds(driven(lambda request: next(garbage), subject)[0]) == []


def test_a_loop_over_cases_is_told():
    def respond(request):
        return on_boards(answer)(request) if request.input.startswith("1\n") else "0\n0"

    assert kinds(driven(respond)[0]) == ["counts-cases"]


@pytest.mark.parametrize(("seconds", "notes"), [(0.9, ["slow"]), (0.01, [])])
def test_only_a_program_that_took_long_elsewhere_is_called_slow(seconds, notes):
    report = judged(lambda p: "hang" if p.n == 20 else Run(0, str(answer(p)), seconds=seconds))
    assert (report.verdict, kinds(report)) == ("time-limit", notes)


def test_a_fresh_board_asks_the_same_of_a_new_shark():
    right = hunt(SAMPLES[2])
    assert picture(fresh_board(right, 2)) == "6210/0000/0000/9126"
    for done, meal in enumerate(right.meals):
        first = hunt(fresh_board(right, done)).meals[0]
        assert (first.cell, first.distance) == (meal.cell, meal.distance)


def printing_meals(hunts):
    def program(puzzle):
        meals = hunts(puzzle)
        lines = [f"meal row={r} col={c} time={time} size={size}" for r, c, time, size in meals]
        return "\n".join([*lines, str(meals[-1][2] if meals else 0)])

    return program


@pytest.mark.parametrize("counting", COUNTINGS)
def test_meal_lines_are_read_as_they_were_on_the_boards_that_passed(counting):
    def program(puzzle):
        wrong = BY_ID["count-not-reset"].hunt(puzzle)
        return f"{log_of(wrong, counting)}{wrong.answer}"

    trace = judged(program).evidence.recorded.trace
    assert (trace.parting.number, trace.reason) == (3, "grows-early")


def test_meal_lines_that_fit_no_counting_give_no_account():
    def prints_where_it_was(puzzle):
        wrong = BY_ID["left-first"].hunt(puzzle)
        return [(*wrong.shark_after(at)[0], m.time, m.size) for at, m in enumerate(wrong.meals)]

    assert judged(printing_meals(prints_where_it_was)).evidence.recorded.trace is None


def test_a_meal_that_is_right_on_a_fresh_board_points_at_what_is_carried_over():
    def second_trip_too_long(puzzle):
        meals = enumerate(hunt(puzzle).meals)
        return [(m.row, m.col, m.time + (done > 0), m.size) for done, m in meals]

    failure = judged(printing_meals(second_trip_too_long)).evidence
    assert (failure.stage, failure.recorded.trace.parting.number) == ("next-meal", 2)
    assert failure.right_when_fresh == fresh_board(failure.recorded.trace.right, 1)
    assert "So something is carried over" in findings(failure)[0]


def test_a_fresh_board_with_resized_fish_does_not_show_that_something_is_carried_over():
    def eats_only_ones(puzzle):
        meals = takewhile(lambda meal: puzzle.fish_at(meal.cell) == 1, hunt(puzzle).meals)
        return [(m.row, m.col, m.time, m.size) for m in meals]

    failure = judged(printing_meals(eats_only_ones)).evidence
    assert failure.stage == "grows"
    assert "or it goes wrong with other sizes" in findings(failure)[0]


def test_a_meal_that_is_wrong_on_a_fresh_board_gives_the_better_example():
    late = board("0000/0901/0000/0010")
    fresh = fresh_board(hunt(late), 1)

    def wrong_on_both(puzzle):
        meals = [(m.row, m.col, m.time, m.size) for m in hunt(puzzle).meals]
        if puzzle in (late, fresh):
            meals[-1] = (*meals[-1][:2], 77, meals[-1][3])
        return meals

    failure = judged(printing_meals(wrong_on_both), last_failure=Rung("mixed", late)).evidence
    assert (failure.attempt.puzzle, failure.recorded.trace.parting.number) == (fresh, 1)
    assert failure.right_when_fresh is None
