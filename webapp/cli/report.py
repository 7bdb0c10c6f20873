"""The judge's report as text for a terminal."""

import re
from collections.abc import Iterator
from itertools import groupby

import click

from solver.debugging.diagnosis import ids
from solver.formats.judge_text import write_puzzle
from webapp.judge.report import Failure, Report, Trace
from webapp.words import reports
from webapp.words.i18n import _
from webapp.words.mistakes import advice, likeness
from webapp.words.partings import Telling, of_trace

_QUOTED = 300  # characters of a source line


def as_text(report: Report, source: str, base: str) -> str:
    """Paragraphs, with what must be changed before submitting first."""
    leading = [note for note in report.notes if note.kind == "reads-file"]
    others = [note for note in report.notes if note not in leading]
    paragraphs = [*map(reports.note, leading), styled_verdict(report)]
    if report.verdict == "accepted":
        paragraphs[-1] += "\n" + reports.acceptance(report)
    elif report.failure:
        paragraphs += _board(report.failure)
    if report.errors and report.verdict in ("runtime-error", "compile-error", "memory-limit"):
        paragraphs.append(plain(report.errors))
    paragraphs += [plain(reports.note(note)) for note in others]
    if report.failure:
        paragraphs += _trace(report.failure)
    paragraphs.append("\n".join(_source_lines(report, source)))
    if report.failure:
        paragraphs += _catalogue(report.failure)
        paragraphs.append(
            _("See it drawn (judge it with --open, or start Baby Shark first):")
            + "\n"
            + base
            + report.failure.path
        )
    return "\n\n".join(filter(None, paragraphs))


def as_row(report: Report, base: str) -> str:
    """The verdict, the first thing to look at, and the link, on one line."""
    failure, trace = report.failure, report.failure and report.failure.trace
    said = [_told(trace).heading] if trace else []
    said += [f"({name})" for name in ids(failure.named if failure else ())]
    said += [report.error.message] if report.error and not trace else []
    said += [reports.note(note) for note in report.notes if not said or note.kind == "reads-file"][
        :1
    ]
    parts = styled_verdict(report), plain(" ".join(said)), failure and base + failure.path
    return "  ".join(part for part in parts if part)


def styled_verdict(report: Report) -> str:
    colour = "green" if report.is_ready else "yellow" if report.verdict == "accepted" else "red"
    return click.style(reports.verdict(report), fg=colour, bold=True)


def _board(failure: Failure) -> Iterator[str]:
    attempt = failure.attempt
    yield _("Input") + ":\n" + write_puzzle(attempt.puzzle).rstrip()
    expected = _("Expected: %(expected)s", expected=attempt.expected)
    yield expected + "\n" + _("Got: %(got)s", got=plain(reports.symptom(attempt)))


def _told(trace: Trace) -> Telling:
    return of_trace(trace.parting, trace.right, trace.wrong, trace.observed)


def _trace(failure: Failure) -> Iterator[str]:
    if trace := failure.trace:
        heading, sentences = _told(trace)
        yield "\n".join([click.style(heading, bold=True), *sentences])
        if trace.wrong.ending in ("stopped", "crash") and trace.wrong.meals:
            runs = [
                (cell, len([*same])) for cell, same in groupby(m.cell for m in trace.wrong.meals)
            ]
            cells = " ".join(f"{cell}{f' x{count}' * (count > 1)}" for cell, count in runs[:60])
            yield _("Its meals so far: %(cells)s", cells=cells + " ..." * bool(runs[60:]))
    elif failure.unfollowed:
        yield reports.unfollowed(failure.unfollowed)
    yield "\n".join(map(reports.pattern, failure.patterns))


def _source_lines(report: Report, source: str) -> Iterator[str]:
    lines = re.split("\r\n?|\n", source)
    for number, marks in reports.marked_lines(report).items():
        if number <= len(lines):
            text = plain(lines[number - 1]).strip()
            yield _("Line %(line)s: %(what)s", line=number, what=", ".join(marks.values()))
            yield "    " + (text if len(text) <= _QUOTED else text[:_QUOTED] + "...")


def _catalogue(failure: Failure) -> Iterator[str]:
    for mistakes, is_named in ((failure.named, True), (failure.hints, False)):
        heading = likeness(is_named, bool(failure.trace))
        for name in ids(mistakes):
            words = advice(name)
            title = click.style(f"{words.name} ({name})", bold=True)
            yield "\n".join([heading, title, words.cause, f"{_('Fix:')} {words.fix}"])


def plain(text: str) -> str:
    """A user's text without the control characters that would drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text).rstrip()
