"""Running a program on one board of the learner's choice, with no verdict on the whole."""

from solver.design.stages import stage_of
from solver.judge.examiner import Examiner
from solver.judge.following import follow
from solver.judge.report import Evidence, Report, compile_error
from solver.judge.runs import Job, Results
from solver.judge.subject import Subject
from solver.puzzle import Puzzle


def run_once(puzzle: Puzzle, subject: Subject, results: Results) -> Job[Report]:
    """The job whose report shows the program's run on this board, right or wrong."""
    examiner = Examiner(subject, results)
    attempt = yield from examiner.attempt([puzzle], examiner.time_limit, "testing")
    run = attempt.run
    if not run.compiled:
        return compile_error(subject, run.errors)
    evidence = Evidence(stage_of(puzzle), attempt, (yield from follow(examiner, attempt)))
    return Report(
        attempt.verdict, evidence=evidence, errors=run.errors, error=subject.error_in(run)
    )
