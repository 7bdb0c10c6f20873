"""The judge's report as text for a terminal."""

import re
from collections.abc import Iterator

import click

from solver.judge.recording.trace import Trace
from solver.judge.report import Evidence, Report
from solver.mistakes.diagnosis import ids
from webapp.cli.terminal import printable
from webapp.core.i18n import _
from webapp.judge.report_data import result_path, shown_errors
from webapp.judge.words import reports
from webapp.judge.words.source_lines import caveat, listed_lines
from webapp.judge.words.stages import stage_fails, stage_label, stage_words
from webapp.replay.words.mistakes import advice, likeness
from webapp.replay.words.partings import of_trace

_QUOTED = 300  # characters of a source line
_COLOURS = {"accepted": "green", "passed": "green", "not-ready": "yellow"}


def as_text(report: Report, source: str, base: str) -> str:
    """Paragraphs: the verdict and the stage, what the runs showed, and then what to check."""
    failure = report.evidence
    paragraphs = [_heading(report)]
    paragraphs += [printable(reports.note(note, failure)) for note in report.notes]
    if failure:
        paragraphs += _board(failure)
    if errors := shown_errors(report):
        lines = errors.expandtabs().split("\n")
        heading = [_("On standard error:")] if failure else []
        paragraphs.append("\n".join([*heading, *map(printable, lines)]))
    if failure and failure.is_about_the_hunt:
        paragraphs += [_own_shark(failure), *reports.findings(failure)]
    paragraphs.append("\n".join(_source_lines(report, source)))
    if failure:
        paragraphs += [_what_to_check(failure), *_catalogue(failure)]
        invitation = _("See it drawn (judge it with --open, or start Baby Shark first):")
        paragraphs.append(f"{invitation}\n{base}{result_path(failure)}")
    return "\n\n".join(filter(None, paragraphs))


def as_row(report: Report, base: str) -> str:
    """The verdict, the stage, the first thing to look at, and the link, on one line."""
    failure = report.evidence
    parts = [_styled_verdict(report)]
    if failure and failure.is_about_the_hunt:
        parts.append(stage_label(failure.stage))
    parts.append(printable(_first_finding(report)))
    if failure:
        parts += [" ".join(f"({name})" for name in ids(failure.named)), base + result_path(failure)]
    return "  ".join(filter(None, parts))


def _first_finding(report: Report) -> str:
    if report.error and report.error.message:
        return reports.first_error(report.error)
    if report.evidence and report.evidence.recorded.trace:
        return _told(report.evidence.recorded.trace)[0]
    return reports.note(report.notes[0]) if report.notes else ""


def _styled_verdict(report: Report) -> str:
    return click.style(reports.verdict(report), fg=_COLOURS.get(report.verdict, "red"), bold=True)


def _heading(report: Report) -> str:
    lines = [_styled_verdict(report)]
    if report.evidence and report.evidence.is_about_the_hunt:
        lines.append(stage_fails(report.evidence.stage))
    elif report.verdict in ("accepted", "passed", "not-ready"):
        lines.append(reports.acceptance(report))
    elif report.error and report.error.message and not report.evidence:
        lines.append(printable(reports.first_error(report.error)))
    return "\n".join(lines)


def _board(failure: Evidence) -> Iterator[str]:
    attempt = failure.attempt
    yield _("Input") + ":\n" + attempt.case.text.rstrip()
    expected = _("Expected: %(expected)s", expected=attempt.expected)
    yield expected + "\n" + _("Got: %(got)s", got=printable(reports.symptom(attempt)))


def _told(trace: Trace) -> tuple[str, list[str]]:
    """The heading and the sentences about the first wrong meal."""
    return of_trace(trace.parting, trace.right, trace.wrong, trace.observed)


def _own_shark(failure: Evidence) -> str:
    if failure.recorded.trace:
        heading, sentences = _told(failure.recorded.trace)
        return "\n".join([click.style(heading, bold=True), *sentences])
    return reports.unfollowed(failure.recorded.unfollowed) if failure.recorded.unfollowed else ""


def _source_lines(report: Report, source: str) -> Iterator[str]:
    lines = re.split("\r\n?|\n", source)
    for number, why, is_fault in listed_lines(report):
        if number <= len(lines):
            text = printable(lines[number - 1].expandtabs(4).strip())
            yield _("Line %(line)s: %(what)s", line=number, what=why)
            yield "    " + (text if len(text) <= _QUOTED else text[:_QUOTED] + "...")
            if not is_fault:
                yield caveat()


def _what_to_check(failure: Evidence) -> str:
    if not failure.is_about_the_hunt:
        return ""
    words = stage_words(failure.stage)
    rule = click.style(_("The rule:"), bold=True) + " " + words.rule
    return "\n".join([rule, _("Things to check:"), *(f"- {check}" for check in words.checks)])


def _catalogue(failure: Evidence) -> Iterator[str]:
    for mistakes, is_named in ((failure.named, True), (failure.hints, False)):
        heading = likeness(is_named, bool(failure.recorded.trace))
        for name in ids(mistakes):
            words = advice(name)
            title = click.style(f"{words.name} ({name})", bold=True)
            yield "\n".join([heading, title, words.cause, f"{_('Fix:')} {words.fix}"])
