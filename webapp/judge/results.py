"""A finding of the judge as the payload that the page shows, whichever driver ran the program."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from flask import render_template

from solver import encode, hunt
from solver.design.stages import STAGES, Stage, stage_number, stage_of
from solver.judge.judging import Rung
from solver.judge.report import Failure, Report
from solver.judge.single import SingleRun
from webapp.core.i18n import _
from webapp.judge.report_data import result_path, shown_errors
from webapp.judge.stepper.stepping import Stepping
from webapp.judge.words import reports
from webapp.judge.words.print_lines import PRINT_LINES
from webapp.judge.words.source_lines import caveat, listed_lines
from webapp.replay.comparison import Comparison
from webapp.replay.player_state import PlayerState
from webapp.replay.words.partings import Telling

_PRINT_LINE_OF = {
    "python": "Python",
    "cpp": "C++, C",
    "c": "C++, C",
    "java": "Java",
    "javascript": "JavaScript",
}


class Mark(TypedDict):
    """A source line that a result points at."""

    line: int
    label: str
    isFault: bool


@dataclass(frozen=True)
class Shown:
    """What the templates show of a program's run on one board."""

    failure: Failure
    language: str

    @property
    def code(self) -> str:
        """The board as it stands in a link."""
        return encode(self.failure.attempt.puzzle)

    @cached_property
    def right(self) -> PlayerState:
        """The right shark as it sets off."""
        return PlayerState(hunt(self.failure.attempt.puzzle), 0)

    @cached_property
    def comparison(self) -> Comparison | None:
        """The two sharks, if the program's meals were seen."""
        trace = self.failure.trace
        return Comparison.of_trace(trace.right, trace.observed) if trace else None

    @cached_property
    def stepping(self) -> Stepping | None:
        """The run line by line, if it was recorded."""
        data = self.failure.stepper
        return Stepping(data, self.right.hunt) if data else None

    @property
    def telling(self) -> Telling | None:
        """Where its hunt goes wrong. None if that was not seen, or if nothing is wrong."""
        comparison = self.comparison
        if comparison and (comparison.parting or self.failure.is_about_the_hunt):
            return comparison.telling
        return None

    @property
    def findings(self) -> list[str]:
        """What else the runs showed of where the fault lies."""
        return reports.findings(self.failure)

    @property
    def misses_meals(self) -> bool:
        """Whether it is worth saying that its meals were not seen, and how to print them.

        It is not where the stepper shows its sea and the hunt has at most one meal: a program for
        the first stages has no reason to remove that fish.
        """
        shows_sea = self.stepping is not None and self.stepping.data["sea"] is not None
        return not self.comparison and not (shows_sea and len(self.right.hunt.meals) <= 1)

    @property
    def unfollowed(self) -> str:
        """Why its meals were not seen, or nothing."""
        return reports.unfollowed(self.failure.unfollowed) if self.failure.unfollowed else ""

    @property
    def print_line(self) -> str:
        """The line that prints a meal, in the program's language. Nothing if it would not help."""
        if self.failure.unfollowed == "slow":
            return ""
        return PRINT_LINES[_PRINT_LINE_OF[self.language]]


def payload(
    language: str, finding: Report | SingleRun, last_failure: Rung | None = None
) -> dict[str, object]:
    """The result as JSON. `language` is an id, and `last_failure` is that of the settings.

    It has `html`, `verdict`, `language`, the source's `marks`, the `line` to show first, and the
    `stepper`'s data or None. A report adds `stage`, `stages_passed` and the failing `board`, and a
    single run adds `output` and `is_right`.
    """
    report = _as_report(finding) if isinstance(finding, SingleRun) else finding
    shown = Shown(report.failure, language) if report.failure else None
    marks = _marks(report)
    context = {
        "report": report,
        "shown": shown,
        "marks": marks,
        "words": reports,
        "caveat": caveat(),
    }
    if isinstance(finding, SingleRun):
        own = _of_single_run(finding, context)
    else:
        own = _of_report(report, last_failure, context)
    return {
        "verdict": report.verdict,
        "language": language,
        "marks": marks,
        "line": marks[0]["line"] if marks else None,
        "stepper": shown.stepping.data if shown and shown.stepping else None,
        **own,
    }


def compiler_errors(finding: Report | SingleRun) -> str | None:
    """What the compiler said of a source that it refused, or None if the source compiled."""
    if isinstance(finding, SingleRun):
        return None if finding.attempt.run.compiled else finding.attempt.run.errors
    return finding.errors if finding.verdict == "compile-error" else None


def _of_report(
    report: Report, last_failure: Rung | None, context: Mapping[str, object]
) -> dict[str, object]:
    failure = report.failure
    html = render_template(
        "judge/_report.html",
        errors=shown_errors(report),
        path=result_path(failure) if failure else None,
        climb=_climb(last_failure.stage, report) if last_failure else "",
        **context,
    )
    return {
        "html": html,
        "stage": report.stage,
        "stages_passed": list(report.stages_passed),
        "board": encode(failure.attempt.puzzle) if failure else None,
    }


def _of_single_run(single: SingleRun, context: Mapping[str, object]) -> dict[str, object]:
    attempt = single.attempt
    output, errors = attempt.run.output, attempt.run.errors
    if errors and output and not output.endswith("\n"):
        errors = "\n" + errors
    html = render_template(
        "judge/_one_run.html", attempt=attempt, output=output, errors=errors, **context
    )
    return {"html": html, "output": output, "is_right": attempt.verdict == "accepted"}


def _as_report(single: SingleRun) -> Report:
    """A single run in the form that the report's words and marks are made from."""
    attempt = single.attempt
    if not attempt.run.compiled:
        return Report("compile-error", notes=single.notes, error=single.error)
    seen = Failure(stage_of(attempt.puzzle), attempt).showing(attempt, single.recorded)
    return Report(attempt.verdict, notes=single.notes, failure=seen, error=single.error)


def _marks(report: Report) -> list[Mark]:
    return [Mark(line=line, label=why, isFault=fault) for line, why, fault in listed_lines(report)]


def _climb(before: Stage, report: Report) -> str:
    """Such as "stage 6 → stage 10", or nothing if this judging ends where the last one did."""
    first = stage_number(before)
    if report.stage and report.stage != before:
        return _("stage %(first)s → stage %(last)s", first=first, last=stage_number(report.stage))
    if len(report.stages_passed) == len(STAGES):
        return _("stage %(first)s → every stage passes", first=first)
    return ""
