"""A source or a recording that is too big, damaged or unlike the real run."""

import pytest

from solver.judge.attempts import Attempt, case_of
from solver.judge.recording.recorded import record
from solver.judge.recording.tape import read_tape
from solver.judge.runs import Run, next_step
from solver.puzzle import Puzzle
from tests.judge.recording.fuzzing import read_damaged_recording, read_damaged_source
from tests.judge.recording.recorded import recorded, stepper_of
from tests.judge.recording.solution import BOARD, RIGHT, changed
from webapp.judge.recording import CannotRecord, rewrite


def test_a_copy_that_ends_otherwise_does_not_count():
    single = recorded(
        changed(("print(total)", "print(total + ('babyshark_recording' in globals()))")), BOARD
    )
    assert (single.trace, stepper_of(single), single.unfollowed) == (
        None,
        None,
        "behaves-differently",
    )


@pytest.mark.parametrize(
    ("status", "exceeded", "last_line"),
    [(None, "time", "t 4096"), (None, "memory", "t 4096"), (0, None, "x 4096")],
)
def test_a_copy_that_comes_to_a_limit_is_not_held_against_the_program(status, exceeded, last_line):
    outline = rewrite(RIGHT, "python").outline
    original = Attempt(case_of(Puzzle.from_picture("91/01")), Run(0, "2\n"), 1)

    def run_copy(case, setting):
        yield from ()
        return Run(status, exceeded=exceeded, recording=f"s {min(outline.sites)} 1\n{last_line}\n")

    seen = next_step(record(outline, original, run_copy))
    assert (seen.trace, seen.unfollowed) == (None, "copy-stopped")


@pytest.mark.parametrize("text", ["x = 1\n" * 5000, "x = " + "(" * 500 + "1" + ")" * 500])
def test_a_huge_source_is_not_rewritten(text):
    with pytest.raises(CannotRecord):
        rewrite(text, "python")


def test_a_short_recording_cannot_stand_for_endless_values():
    outline = rewrite(RIGHT, "python").outline
    site, variable = min(outline.sites), min(outline.variables)
    lines = [f"s {site} 1", f"v {variable} 0 0 [{'0,' * 7000}0]"]
    lines += [f"s {site} {step}\nv {variable} 1 14000 {step % 2}" for step in range(2, 40_000)]
    tape = read_tape("\n".join(lines), outline)
    assert tape.stopped
    assert sum(len(text) for step in tape.steps for text in step.values.values()) <= 10_000_000


def test_a_damaged_recording_gives_a_result_and_no_error():
    traces = [read_damaged_recording(seed).trace for seed in range(100)]
    assert 0 < traces.count(None) < 100


def test_a_damaged_source_is_rewritten_or_refused():
    for seed in range(200):
        read_damaged_source(seed)


@pytest.mark.parametrize(("language", "text"), [("python", "while x[: 1 2]:\n    pass")])
def test_what_fuzzing_found(language, text):
    assert rewrite(text, language).outline.sites
