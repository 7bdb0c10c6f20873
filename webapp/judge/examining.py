"""Trying a program on boards until it fails, then finding the cause and a smaller board.

Boards run on all cores but are taken in order, and a search is bounded by its runs and their CPU
time. So the same program gets the same report, however busy the machine is.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from typing import Literal, NamedTuple, Protocol

from solver import answer
from solver.debugging.diagnosis import Diagnosis, diagnose, fitting
from solver.debugging.patterns import in_common
from solver.debugging.shrinking import shrink, weight
from solver.puzzle import Puzzle
from webapp.judge.report import Attempt, Case, Failure
from webapp.judge.running import CORES, Run

Stage = Literal["compiling", "testing", "diagnosing", "surveying", "shrinking", "following"]
Progress = Callable[[Stage, int, int], None]  # how many are done, of how many (0 if not known)


class Runnable(Protocol):
    """A way to run a program."""

    @property
    def time_limit(self) -> float: ...

    def run(self, given: str, limit: float) -> Run: ...

    def hurry(self, limit: float) -> None:
        """Lowers the limit of the runs that are under way."""


class Budget(NamedTuple):
    runs: int
    seconds: float  # of CPU time


SURVEY, DIAGNOSIS, SHRINKING = Budget(400, 16), Budget(100, 60), Budget(1500, 8)
_SHORTEST_LIMIT, _SLACK = 0.25, 5
_ENOUGH_FAILURES = 12
_SURELY_SMALL = 7  # no program is merely slow up to this N


class Examiner:
    def __init__(
        self, program: Runnable, cases: Sequence[Case], pool: Executor, progress: Progress
    ) -> None:
        self.program, self.pool, self.progress = program, pool, progress
        self.cases = {case.puzzle: case for case in cases}
        self.seen: dict[Puzzle, Attempt] = {}
        self.slowest = 0.0  # of the runs that finished
        self.cut_short: set[Stage] = set()
        self._spent: dict[Stage, list[float]] = defaultdict(list)
        self._started: dict[Puzzle, Future[Attempt]] = {}

    @property
    def quick_limit(self) -> float:
        """A limit scaled to the runs that finished, for boards after the first failure."""
        full = self.program.time_limit
        return min(full, _SHORTEST_LIMIT + _SLACK * self.slowest) if self.slowest else full / 4

    def is_slow(self, failure: Failure) -> bool:
        """Whether a time-out may be slowness: on other boards it finished, but took long."""
        if failure.named or failure.attempt.puzzle.n <= _SURELY_SMALL:
            return False
        return failure.attempt.run.passed == "time" and self.slowest > self.program.time_limit / 5

    def attempt(self, puzzle: Puzzle, limit: float) -> Attempt:
        case = self.cases.get(puzzle) or Case.of(puzzle)
        return Attempt(case, self.program.run(case.text, limit))

    def first_failure(self) -> tuple[int, Attempt | None]:
        """How many cases passed, and the first wrong hunt or else the first failure of any kind."""
        total = len(self.cases)
        self.progress("testing", 0, total)
        failures = list[tuple[int, Attempt]]()
        for number, puzzle in enumerate(self._ahead(self.cases, "testing", total=total)):
            if (attempt := self.seen[puzzle]).verdict != "accepted":
                failures.append((number, attempt))
            if not attempt.hunts_rightly:
                self.program.hurry(self.quick_limit)
                return failures[0][0], attempt
        return failures[0] if failures else (total, None)

    def investigate(self, first: Attempt) -> Failure:
        probes = partial(self._ahead, stage="diagnosing", budget=DIAGNOSIS)
        diagnosis = diagnose(lambda puzzle: self.seen[puzzle].output, probes)
        if not diagnosis.named:
            self._survey()
        small = self._shrunk(first, diagnosis)
        failed, passed = self._boards(rightly=False), self._boards(rightly=True)
        patterns = [] if diagnosis.named else in_common(failed, passed)
        return Failure(small, diagnosis.named, diagnosis.hints, patterns)

    def _boards(self, rightly: bool) -> list[Puzzle]:
        return [puzzle for puzzle, each in self.seen.items() if each.hunts_rightly == rightly]

    def _survey(self) -> None:
        """Runs more of the cases, for a smaller failure and for what the failures share."""
        for _puzzle in self._ahead(self.cases, "surveying", SURVEY):
            if len(self._boards(rightly=False)) >= _ENOUGH_FAILURES:
                return

    def _shrunk(self, first: Attempt, diagnosis: Diagnosis) -> Attempt:
        named = diagnosis.named

        def may_fail(puzzle: Puzzle) -> bool:
            return not named or any(mistake.result(puzzle) != answer(puzzle) for mistake in named)

        def fails(puzzle: Puzzle) -> bool:
            """In the same way, so that the small board shows the bug that we report."""
            attempt = self.seen[puzzle]
            both_numbers = isinstance(attempt.output, int) and isinstance(first.output, int)
            if attempt.hunts_rightly or not (both_numbers or attempt.output == first.output):
                return False
            return not named or bool(fitting({puzzle: attempt.output}, named))

        start = min(filter(fails, self.seen), key=weight, default=first.puzzle)
        small = shrink(
            start,
            fails,
            lambda boards: self._ahead(filter(may_fail, boards), "shrinking", SHRINKING),
        )
        return self._confirmed(self.seen[small], first, bool(named))

    def _confirmed(self, small: Attempt, first: Attempt, explained: bool) -> Attempt:
        """A board that ran out of the quick limit gets the full one, unless it surely hangs."""
        if small.run.passed != "time" or small.run.limit == self.program.time_limit:
            return small
        if first.verdict == "time-limit" and (explained or small.puzzle.n <= _SURELY_SMALL):
            return small
        again = self.attempt(small.puzzle, self.program.time_limit)
        if again.output != "hang":
            self.slowest = max(self.slowest, again.run.seconds)
        return again if again.output == "hang" else first

    def _ahead(
        self, boards: Iterable[Puzzle], stage: Stage, budget: Budget | None = None, total: int = 0
    ) -> Iterator[Puzzle]:
        """Gives each board once it is in `seen`, while the next ones run."""
        waiting, coming = deque[Puzzle](), iter(boards)
        depth = CORES if stage == "shrinking" else 4 * CORES  # a success there wastes the rest
        try:
            while True:
                while len(waiting) < depth and (puzzle := next(coming, None)):
                    waiting.append(puzzle)
                    if puzzle not in self._started:
                        limit = self.quick_limit if budget else self.program.time_limit
                        self._started[puzzle] = self.pool.submit(self.attempt, puzzle, limit)
                if not waiting or (budget and self._is_spent(stage, budget)):
                    return
                yield self._take(waiting.popleft(), stage, total)
        finally:
            for puzzle in waiting:
                if puzzle in self._started and self._started[puzzle].cancel():
                    del self._started[puzzle]

    def _take(self, puzzle: Puzzle, stage: Stage, total: int) -> Puzzle:
        if puzzle not in self.seen:
            attempt = self.seen[puzzle] = self._started[puzzle].result()
            if attempt.run.status is not None:
                self.slowest = max(self.slowest, attempt.run.seconds)
            self._spent[stage].append(attempt.run.seconds)
            self.progress(stage, len(self._spent[stage]), total)
        return puzzle

    def _is_spent(self, stage: Stage, budget: Budget) -> bool:
        runs = self._spent[stage]
        if len(runs) >= budget.runs or sum(runs) >= budget.seconds:
            self.cut_short.add(stage)
        return stage in self.cut_short
