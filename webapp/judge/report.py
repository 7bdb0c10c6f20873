"""What the judge found, as data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from solver import answer, encode, hunt
from solver.debugging.comparing import Parting, first_wrong
from solver.debugging.diagnosis import ids
from solver.debugging.following import Lines
from solver.debugging.mistakes import Mistake
from solver.debugging.patterns import Pattern
from solver.engine.hunts import Hunt
from solver.formats.judge_text import write_puzzle
from solver.formats.outputs import Output
from solver.formats.trace_codes import Observed, encode_trace
from solver.puzzle import Puzzle
from webapp.judge.languages.language import Located
from webapp.judge.running import Limit, Run

Verdict = Literal[
    "accepted", "wrong-answer", "time-limit", "memory-limit", "runtime-error", "compile-error"
]
NoteKind = Literal[
    "reads-file",
    "counts-cases",
    "exit-status",
    "label",
    "no-output",
    "debug-prints",
    "slow",
    "floods",
    "runaway",
    "overrun",
    "undefined",
    "visual-studio",
    "is-c++",
    "old-compiler",
    "cut-short",
]
Unfollowed = Literal[
    "command", "cannot-tap", "no-shark", "behaves-differently", "lost", "finishes", "stopped"
]

_ANSWER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_LAST_NUMBER = re.compile(r"(?<![0-9.])(-?[0-9]{1,18})(?:\.0+)?[^0-9]*$")
_OUT_OF_MEMORY = re.compile(r"MemoryError|std::bad_alloc|heap out of memory")


class Case(NamedTuple):
    """A board, the text that a program gets, and the number that it should print."""

    puzzle: Puzzle
    text: str
    expected: int

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Case":
        return cls(puzzle, write_puzzle(puzzle), answer(puzzle))


@dataclass(frozen=True)
class Attempt:
    """One run on one board."""

    case: Case
    run: Run

    @property
    def puzzle(self) -> Puzzle:
        return self.case.puzzle

    @property
    def expected(self) -> int:
        return self.case.expected

    @cached_property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.run.output.splitlines() if line.strip()]

    @property
    def got(self) -> str | None:
        """The last line, which is the one judged."""
        return self.lines[-1][-200:] if self.lines and self.run.status == 0 else None

    @cached_property
    def output(self) -> Output:
        """What the hunt came to. A label or a stray exit status does not hide the number."""
        run = self.run
        if run.status is None or (run.status and _OUT_OF_MEMORY.search(run.errors)):
            return "hang"
        number = _LAST_NUMBER.search(self.lines[-1][-200:]) if self.lines else None
        if run.status and not (number and 0 < run.status < 256 and not run.errors.strip()):
            return "crash"
        return int(number[1]) if number else "none"

    @property
    def hunts_rightly(self) -> bool:
        return self.output == self.expected

    @property
    def is_labelled(self) -> bool:
        return isinstance(self.output, int) and not _ANSWER.fullmatch(self.lines[-1])

    @property
    def passed(self) -> Limit | None:
        """The limit that it passed. A runtime may run out of memory before we stop it."""
        return (self.run.passed or "memory") if self.output == "hang" else None

    @property
    def verdict(self) -> Verdict:
        if self.passed:
            return "memory-limit" if self.passed == "memory" else "time-limit"
        if self.run.status:
            return "runtime-error"
        return "accepted" if self.got == str(self.expected) else "wrong-answer"


@dataclass(frozen=True)
class Note:
    """Something seen besides the hunt."""

    kind: NoteKind
    line: int | None = None
    detail: str = ""


@dataclass(frozen=True)
class Trace:
    """The program's own shark on the failing board."""

    puzzle: Puzzle
    observed: Observed
    lines: Lines
    spins: int | None = None  # the line of the loop that it was stopped in

    @cached_property
    def right(self) -> Hunt:
        return hunt(self.puzzle)

    @cached_property
    def wrong(self) -> Hunt:
        return self.observed.hunt(self.right)

    @cached_property
    def parting(self) -> Parting | None:
        return first_wrong(self.right, self.wrong)

    @property
    def reason(self) -> str:
        parting, ending = self.parting, self.wrong.ending
        if ending in ("stopped", "crash") and not (parting and parting.wrong):
            return "hang" if ending == "stopped" else ending
        return parting.reason if parting else "wrong-output"

    def as_json(self) -> dict[str, Any]:
        meals = [
            {"row": cell[0], "col": cell[1], "time": time, "size": size}
            for cell, time, size in self.observed.meals
            if cell
        ]
        return {
            "meals": meals,
            "first_wrong": self.parting and self.parting.number,
            "reason": self.reason,
            "lines": self.lines._asdict(),
            "spins": self.spins,
        }


@dataclass(frozen=True)
class Failure:
    attempt: Attempt
    named: Sequence[Mistake] = ()
    hints: Sequence[Mistake] = ()
    patterns: Sequence[Pattern] = ()
    trace: Trace | None = None
    unfollowed: Unfollowed | None = None

    @property
    def path(self) -> str:
        """The debug page, with all that the report says of the hunt and none of the source."""
        attempt, trace = self.attempt, self.trace
        values = {
            "got": attempt.output,
            "by": "judge",
            "limit": None if attempt.passed == "time" else attempt.passed,
            "mistake": self.named[0].key if self.named else None,
            "hint": self.hints[0].key if self.hints else None,
            "trace": trace and encode_trace(trace.observed, trace.right),
        }
        query = urlencode({name: value for name, value in values.items() if value is not None})
        return f"/p/{encode(attempt.puzzle)}/debug?{query}"


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    passed: int = 0
    seed: int = 0
    notes: Sequence[Note] = ()
    failure: Failure | None = None
    errors: str = ""  # of the crash, or of the compiler
    error: Located | None = None

    @property
    def is_ready(self) -> bool:
        """Whether it is accepted, with nothing to change before it is submitted."""
        must_go = {"reads-file", "debug-prints"} & {note.kind for note in self.notes}
        return self.verdict == "accepted" and not must_go

    def as_json(self, base: str) -> dict[str, Any]:
        """`base` stands before the link."""
        kinds = {note.kind for note in self.notes}
        data: dict[str, Any] = {
            "verdict": self.verdict,
            "passed": self.passed,
            "seed": self.seed,
            "debug_prints": "debug-prints" in kinds,
            "opens_file": "reads-file" in kinds,
            "notes": [vars(note) for note in self.notes],
            "errors": self.errors,
            "error": self.error and self.error._asdict(),
            "trace": None,
        }
        if failure := self.failure:
            attempt = failure.attempt
            data |= {
                "input": write_puzzle(attempt.puzzle),
                "expected": attempt.expected,
                "got": attempt.got,
                "link": base + failure.path,
                "mistakes": ids(failure.named),
                "hints": ids(failure.hints),
                "patterns": [pattern._asdict() for pattern in failure.patterns],
                "exit_status": attempt.run.status,
                "seconds": round(attempt.run.seconds, 2),
                "flooded": attempt.run.passed == "output",
                "trace": failure.trace and failure.trace.as_json(),
                "unfollowed": failure.unfollowed,
            }
        return data
