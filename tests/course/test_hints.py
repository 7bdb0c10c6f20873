"""The course's code hints in every language, compiled and run as the judge does it."""

from functools import partial

import pytest

from solver.design.stages import STAGES, ladder, stage_number
from solver.judge.examiner import Examiner
from solver.judge.judging import Settings, judge
from tests.course.following import UNCHANGED, versions
from webapp.course.programs import LANGUAGES, program
from webapp.judge.languages import BY_ID
from webapp.judge.local.judging import drive_source
from webapp.judge.local.parsing import read_source
from webapp.judge.local.running import Runner

pytestmark = [pytest.mark.corpus, pytest.mark.parametrize("language", LANGUAGES)]
*EARLIER, LAST_CHANGED = [stage for stage in STAGES if stage not in UNCHANGED]


def finding(job, text, language):
    with Runner() as runner:
        return drive_source(read_source(text, BY_ID[language]), job, runner, lambda batch: None)


def first_failure(stages, subject, results):
    """A job that runs the boards of these stages, and spends no runs on explaining a failure."""
    examiner = Examiner(subject, results, None)
    for stage in stages:
        for board in ladder(0)[stage]:
            attempt = yield from examiner.attempt([board], examiner.time_limit, "testing")
            assert attempt.run.compiled, attempt.run.errors
            if attempt.verdict != "accepted":
                return stage, attempt.verdict
    return None


def test_the_starter_runs_and_passes_nothing(language):
    job = partial(first_failure, STAGES[:1])
    assert finding(job, program(language).starter, language) == (STAGES[0], "wrong-answer")


@pytest.mark.parametrize("stage", EARLIER)
def test_the_hints_pass_their_stage_and_fail_the_next(language, stage):
    following = STAGES[stage_number(stage)]
    job = partial(first_failure, [stage, following])
    assert finding(job, versions(language)[stage], language) == (following, "wrong-answer")


def test_the_last_hint_ends_in_a_source_that_is_ready_to_submit(language):
    report = finding(partial(judge, Settings()), versions(language)[LAST_CHANGED], language)
    assert (report.verdict, list(report.notes)) == ("accepted", [])
