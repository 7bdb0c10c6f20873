"""The source lines that a report lists, each with the reason why it is listed."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.judge.recording.trace import Trace
from solver.judge.report import Evidence, Report
from solver.judge.subject import NoteKind
from webapp.core.i18n import N_, _
from webapp.judge.stepper.starts import find_false_start

_NOT_THE_ANSWER = N_("prints something other than the number alone")
_OF_NOTE: dict[NoteKind, str] = {
    "reads-file": N_("reads a file"),
    "writes-file": N_("opens a file for writing"),
    "debug-prints": N_("a debug print to remove"),
    "leading-space": N_("prints before the answer"),
    "after-answer": N_("prints the line that was judged"),
    "caught": N_("prints after an exception"),
    "prompt": N_("prints a prompt"),
    "label": _NOT_THE_ANSWER,
    "decimal": _NOT_THE_ANSWER,
    "several-numbers": _NOT_THE_ANSWER,
    "list": _NOT_THE_ANSWER,
    "overrun": N_("goes outside an array here"),
    "undefined": N_("the error is here"),
    "no-less": N_("the error is here"),
    "name-clash": N_("declares the name that clashes"),
}
_FORBIDDEN = N_("the real judge does not take this")
_FAULTS: set[NoteKind] = {"overrun", "undefined"}  # these can make the hunt go wrong


class Listed(NamedTuple):
    """A line, and why it is listed."""

    line: int
    why: str
    is_fault: bool  # if not, the fault only comes to light there


def listed_lines(report: Report) -> list[Listed]:
    """Each line once, with the one to look at first at the front."""
    by_line: dict[int, list[Listed]] = {}
    for each in dict.fromkeys(_reasons(report)):
        by_line.setdefault(each.line, []).append(each)
    return [
        Listed(line, "; ".join(each.why for each in same), any(each.is_fault for each in same))
        for line, same in by_line.items()
    ]


def caveat() -> str:
    """What to say of a listed line that is no fault."""
    return _(
        "That is where the fault comes to light. The line may be right, and the cause earlier."
    )


def _reasons(report: Report) -> Iterator[Listed]:
    if report.error and report.error.line:
        yield Listed(report.error.line, _("the error is here"), True)
    notes = {
        Listed(note.line, _(_OF_NOTE.get(note.kind, _FORBIDDEN)), True): note.kind in _FAULTS
        for note in report.notes
        if note.line
    }
    yield from (listed for listed, is_about_the_hunt in notes.items() if is_about_the_hunt)
    if report.evidence and report.evidence.is_about_the_hunt:
        yield from _of_the_hunt(report.evidence)
    yield from notes


def _of_the_hunt(failure: Evidence) -> Iterator[Listed]:
    spin, trace = failure.recorded.spin, failure.recorded.trace
    if spin:
        yield Listed(spin.line, _("never left this loop before it was stopped"), True)
    if start := find_false_start(failure):
        yield Listed(start.line, _("its search starts from another cell"), False)
    elif trace and trace.erasure:
        yield Listed(trace.erasure.line, _("erases fish that it does not swim to"), True)
    elif trace and (shown := _of_the_wrong_meal(trace)):
        yield shown


def _of_the_wrong_meal(trace: Trace) -> Listed | None:
    """The one line that deals with what is wrong in that meal: its size, its time or its fish."""
    if not trace.parting or not trace.parting.wrong:
        return None
    line, why = trace.lines.eats, N_("eats meal %(meal)s, the first wrong one")
    if trace.reason in ("grows-early", "grows-late"):
        line, why = trace.lines.size, N_("changes the size, which is wrong after meal %(meal)s")
    elif trace.reason == "wrong-time":
        line, why = trace.lines.time, N_("changes the time, which is wrong at meal %(meal)s")
    return Listed(line, _(why, meal=trace.parting.number), False) if line else None
