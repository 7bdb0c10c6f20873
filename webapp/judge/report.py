"""A verdict as JSON, and the same as text."""

import re
import signal
from collections.abc import Iterator
from typing import Any

import click

from solver import answer, encode
from solver.debugging.diagnosis import ids
from solver.formats.judge_text import write_puzzle
from webapp.judge.examining import Finding
from webapp.judge.running import MAX_OUTPUT
from webapp.words.i18n import N_, _
from webapp.words.mistakes import advice

Report = dict[str, Any]

_ERROR_LINES = 12
_VERDICTS = {
    "accepted": N_("Accepted"),
    "wrong-answer": N_("Wrong answer"),
    "time-limit": N_("Time limit exceeded"),
    "runtime-error": N_("Runtime error"),
    "compile-error": N_("Compile error"),
}


def _debug_path(finding: Finding) -> str:
    attempt, named = finding.attempt, finding.diagnosis.named
    path = f"/p/{encode(attempt.puzzle)}/debug"
    if attempt.output != "hang" and not (
        isinstance(attempt.output, int) and abs(attempt.output) < 10**18
    ):
        return path
    return f"{path}?got={attempt.output}" + (f"&mistake={named[0].key}" if named else "")


def failure_report(finding: Finding) -> Report:
    """The link is a path, for the caller to put a base before."""
    attempt, run = finding.attempt, finding.attempt.run
    return {
        "verdict": attempt.verdict,
        "input": write_puzzle(attempt.puzzle),
        "expected": answer(attempt.puzzle),
        "got": attempt.got,
        "link": _debug_path(finding),
        "mistakes": ids(finding.diagnosis.named),
        "hints": ids(finding.diagnosis.hints),
        "exit_status": run.status,
        "seconds": round(run.seconds, 2),
        "flooded": run.flooded,
        "errors": "\n".join(run.errors.splitlines()[-_ERROR_LINES:])[-2000:],
    }


def as_text(report: Report) -> Iterator[str]:
    verdict = report["verdict"]
    yield click.style(
        _(_VERDICTS[verdict]), fg="green" if verdict == "accepted" else "red", bold=True
    )
    if verdict == "accepted":
        yield _(
            "All %(count)s boards gave the right answer (seed %(seed)s).",
            count=report["passed"],
            seed=report["seed"],
        )
    elif verdict == "compile-error":
        yield _plain(report["errors"])
    else:
        yield from _failure(report)
    if report.get("debug_prints"):
        yield ""
        yield _(
            "The program prints more than the answer. Only its last line was judged here; remove "
            "the debug prints before you submit."
        )


def _failure(report: Report) -> Iterator[str]:
    yield from ("", _("Input") + ":", report["input"])
    yield _("Expected: %(expected)s", expected=report["expected"])
    yield _("Got: %(got)s", got=_symptom(report))
    if report["verdict"] == "runtime-error" and report["errors"]:
        yield from ("", _("The end of its error output:"), _plain(report["errors"]))
    headings = {
        "mistakes": _("It behaves exactly like a known mistake:"),
        "hints": _(
            "Only a hint: it fails on the same boards as this mistake, but in another way. Look at "
            "the same part of your code."
        ),
    }
    for field, heading in headings.items():
        for name in report[field]:
            words = advice(name)
            yield from ("", heading, click.style(f"{words.name} ({name})", bold=True), words.cause)
            yield f"{_('Fix:')} {words.fix}"
    if not report["mistakes"] and not report["hints"]:
        yield from ("", _("No known mistake fits."), *_usual_causes(report))
    yield from ("", _("See it drawn (run babyshark first, or add --open):"), report["link"])


def _usual_causes(report: Report) -> Iterator[str]:
    if report["opens_file"]:
        yield _("The source names a file. If it reads that, make it read standard input instead.")
    if report["flooded"]:
        yield _("Remove the debug prints, or look for a loop that prints for ever.")
    elif report["verdict"] == "time-limit":
        yield _(
            "If it is only slow: mark a cell visited when it enters the queue, not when it leaves, "
            "and run one BFS for each meal, not one for each fish."
        )
    elif report["got"] and not re.fullmatch("-?[0-9]+", report["got"]):
        yield _("The last line must be the answer alone, with no label, prompt or debug print.")


def _symptom(report: Report) -> str:
    status = report["exit_status"]
    if report["flooded"]:
        return _("too much output, stopped after %(size)s MB", size=MAX_OUTPUT // 2**20)
    if status is None:
        return _("no answer, stopped after %(seconds)s s", seconds=report["seconds"])
    if status:
        cause = signal.strsignal(-status) if status < 0 else None
        return _("a crash (%(cause)s)", cause=cause or _("exit status %(status)s", status=status))
    return _("no output") if report["got"] is None else _plain(report["got"])


def _plain(text: str) -> str:
    """A program's output without the control characters that would drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text).rstrip()
