"""Trying a program on boards until it fails, then finding the cause and a smaller board."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass

from solver import answer
from solver.debugging.diagnosis import Diagnosis, Output, diagnose, fitting
from solver.debugging.shrinking import shrink, weight
from solver.formats.judge_text import write_puzzle
from solver.puzzle import Puzzle
from webapp.judge.building import Program
from webapp.judge.running import Run, Runner

DIAGNOSIS_SECONDS, SHRINKING_SECONDS = 30.0, 8.0
_SHORTEST_LIMIT, _SLACK = 0.25, 5


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    run: Run

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.run.output.splitlines() if line.strip()]

    @property
    def got(self) -> str | None:
        """The last line, which is the one judged."""
        return self.lines[-1][-200:] if self.lines and self.run.status == 0 else None

    @property
    def output(self) -> Output:
        if self.run.status != 0:
            return "hang" if self.run.status is None else "crash"
        got = self.got or ""
        return int(got) if re.fullmatch("0|-?[1-9][0-9]*", got) else f"text: {got}"

    @property
    def verdict(self) -> str:
        if self.output == answer(self.puzzle):
            return "accepted"
        failures: dict[Output, str] = {"hang": "time-limit", "crash": "runtime-error"}
        return failures.get(self.output, "wrong-answer")


@dataclass(frozen=True)
class Finding:
    attempt: Attempt
    diagnosis: Diagnosis


class Examiner:
    def __init__(self, runner: Runner, program: Program, time_limit: float) -> None:
        self.runner, self.program, self.time_limit = runner, program, time_limit
        self.attempts: dict[Puzzle, Attempt] = {}
        self.slowest = 0.0  # of the runs that finished
        self.chatty = False  # whether it printed more than the answer

    def attempt(self, puzzle: Puzzle, limit: float | None = None) -> Attempt:
        command, folder = self.program.command, self.program.folder
        run = self.runner.run(command, write_puzzle(puzzle), limit or self.time_limit, folder)
        attempt = self.attempts[puzzle] = Attempt(puzzle, run)
        if run.status is not None:
            self.slowest = max(self.slowest, run.seconds)
            self.chatty |= run.status == 0 and len(attempt.lines) > 1
        return attempt

    def probe(self, puzzle: Puzzle) -> Attempt:
        """Like `attempt`, but remembered, and with a limit scaled to the runs that finished."""
        scaled = _SHORTEST_LIMIT + _SLACK * self.slowest if self.slowest else self.time_limit / 4
        return self.attempts.get(puzzle) or self.attempt(puzzle, min(scaled, self.time_limit))

    def investigate(self, failure: Attempt) -> Finding:
        diagnosis = diagnose(lambda puzzle: self.probe(puzzle).output, _after(DIAGNOSIS_SECONDS))

        def explained(puzzle: Puzzle) -> bool:
            return bool(fitting({puzzle: self.probe(puzzle).output}, diagnosis.named))

        def fails(puzzle: Puzzle) -> bool:
            """In the same way, so that the small board shows the bug that we report."""
            if diagnosis.named and all(m.result(puzzle) == answer(puzzle) for m in diagnosis.named):
                return False
            same = self.probe(puzzle).verdict == failure.verdict
            return same and (not diagnosis.named or explained(puzzle))

        start = min(filter(fails, list(self.attempts)), key=weight, default=failure.puzzle)
        small = self.probe(shrink(start, fails, _after(SHRINKING_SECONDS)))
        cut_short = small.verdict == "time-limit" and small.run.limit < self.time_limit
        if cut_short and not self._surely_hangs(small, diagnosis):
            small = self._confirmed(small, failure)
        return Finding(small, diagnosis)

    def _surely_hangs(self, attempt: Attempt, diagnosis: Diagnosis) -> bool:
        """Whether a short limit is proof enough. On a big board the program may be only slow."""
        return bool(diagnosis.named) or attempt.run.flooded or attempt.puzzle.n <= 7

    def _confirmed(self, small: Attempt, original: Attempt) -> Attempt:
        again = self.attempt(small.puzzle)
        return again if again.verdict == "time-limit" else original


def _after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline
