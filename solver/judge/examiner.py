"""Asking for runs, and remembering those that were looked at.

Results are looked at in the order in which they were asked for. Those that a driver ran ahead and
that were never needed have no effect on the report.
"""

from collections.abc import Sequence

from solver.design.stages import Stage
from solver.judge.attempts import Attempt, Case, case_of
from solver.judge.runs import Activity, Batch, Copy, Job, Request, Results
from solver.judge.subject import Subject
from solver.puzzle import Puzzle

LOOKAHEAD = 40  # the most runs in a batch
_SHORTEST_LIMIT, _SLACK = 0.25, 5


class Examiner:
    def __init__(self, subject: Subject, results: Results, time_limit: float | None = None) -> None:
        self.subject = subject
        self.time_limit = time_limit or subject.time_limit
        self.seen: dict[Puzzle, Attempt] = {}  # the plain copy's runs, in order
        self.slowest = 0.0  # the seconds of the slowest of those that finished
        self.results = results

    @property
    def quick_limit(self) -> float:
        """A limit scaled to the runs that finished, for runs that decide no verdict."""
        if not self.slowest:
            return self.time_limit / 4
        return min(self.time_limit, round(_SHORTEST_LIMIT + _SLACK * self.slowest, 2))

    def attempt(
        self,
        boards: Sequence[Puzzle],
        limit: float,
        activity: Activity,
        stage: Stage | None = None,
        total: int = 0,
    ) -> Job[Attempt]:
        """The plain copy's run on the first of the boards. The others will probably come next."""
        if boards[0] in self.seen:
            return self.seen[boards[0]]
        case = case_of(boards[0])
        request = Request("plain", case.text, limit)
        while request not in self.results:
            cases = [case_of(board) for board in boards[:LOOKAHEAD] if board not in self.seen]
            requests = [Request("plain", each.text, limit) for each in cases]
            answers = [each.expected for each in cases]
            yield Batch(requests, answers, activity, stage, len(self.seen) if total else 0, total)
        attempt = self.seen[case.puzzle] = Attempt(case, self.results[request], limit)
        if not attempt.exceeded:
            self.slowest = max(self.slowest, attempt.run.seconds)
        return attempt

    def side_attempt(
        self, copy: Copy, case: Case, limit: float, activity: Activity, setting: str = ""
    ) -> Job[Attempt]:
        """One run of any copy on any input. It does not count among the boards seen."""
        request = Request(copy, case.text, limit, setting)
        while request not in self.results:
            yield Batch([request], [case.expected], activity)
        return Attempt(case, self.results[request], limit)
