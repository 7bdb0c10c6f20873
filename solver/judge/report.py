"""What the judge found, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from solver.design.stages import Stage, stage_of
from solver.judge.attempts import Attempt, RunVerdict
from solver.judge.recording.accounts import Unfollowed
from solver.judge.recording.recorded import Recorded
from solver.judge.recording.spins import Spin
from solver.judge.recording.trace import Trace
from solver.judge.subject import Located, Note
from solver.mistakes.catalogue import Mistake
from solver.puzzle import Puzzle
from webapp.judge.stepper.data import StepperData
from webapp.judge.stepper.starts import FalseStart

Verdict = (
    RunVerdict
    | Literal[
        "compile-error",
        "not-ready",  # the answers are right, and a note says what the real judge would reject
        "passed",  # as "accepted", where only the stages up to some point were asked for
    ]
)


@dataclass(frozen=True)
class Failure:
    """The board that the report shows, and what was seen on it."""

    stage: Stage
    attempt: Attempt
    always_answers: bool = False  # on every board, although other lines follow the answer
    named: Sequence[Mistake] = ()  # these print the same on every board that was tried
    hints: Sequence[Mistake] = ()  # the same, except that they hang where it fails in another way
    trace: Trace | None = None
    unfollowed: Unfollowed | None = None  # why there is no trace
    right_when_fresh: Puzzle | None = None  # a board that starts at its wrong meal, which it gets
    spin: Spin | None = None
    stepper: StepperData | None = None
    false_start: FalseStart | None = None

    def showing(self, attempt: Attempt, recorded: Recorded) -> "Failure":
        """The failure as this run shows it."""
        return replace(
            self,
            attempt=attempt,
            trace=recorded.trace,
            unfollowed=recorded.unfollowed,
            spin=recorded.spin,
            stepper=recorded.stepper,
            false_start=recorded.false_start,
        )

    @property
    def is_about_the_hunt(self) -> bool:
        """False where the number is right and only its form, or the exit status, is wrong."""
        return not (self.attempt.hunts_rightly or self.always_answers)

    @property
    def needs(self) -> Stage:
        """The latest stage whose rule the board needs. Only in `mixed` is that another stage."""
        return stage_of(self.attempt.puzzle)


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    stages_passed: Sequence[Stage] = ()
    boards_passed: int = 0
    seed: int = 0
    notes: Sequence[Note] = ()
    failure: Failure | None = None
    errors: str = ""  # of the failing run, or of the compiler
    error: Located | None = None
    last_failure_passes: bool | None = None  # None if the settings named no earlier failure

    @property
    def is_right(self) -> bool:
        """Whether it passed all that was asked, and nothing in it must change."""
        return self.verdict in ("accepted", "passed")

    @property
    def stage(self) -> Stage | None:
        """The first stage that fails."""
        return self.failure.stage if self.failure else None
