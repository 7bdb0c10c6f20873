"""The judge's report as a link and as JSON."""

import re
from dataclasses import asdict
from typing import Any
from urllib.parse import urlencode

from solver import encode
from solver.formats.trace_codes import encode_trace
from solver.judge.recording.trace import Trace
from solver.judge.report import Evidence, Report
from solver.mistakes.diagnosis import ids
from webapp.judge.languages.c_family import OLD_COMPILER

_COMPILER_LINES, _CRASH_LINES, _LINE_LENGTH = 30, 12, 300
_NOT_THE_PROGRAMS = re.compile(rf"\s+at .*\bnode:|Node\.js v|{re.escape(OLD_COMPILER)}")


def result_path(failure: Evidence) -> str:
    """The debug page, with all that the report says of the hunt and none of the source."""
    attempt, trace = failure.attempt, failure.recorded.trace
    values = {
        "got": attempt.output,
        "printed": attempt.got[-60:]
        if attempt.got and attempt.got != str(attempt.output)
        else None,
        "by": "judge",
        "stage": failure.stage if failure.is_about_the_hunt else None,
        "limit": None if attempt.exceeded == "time" else attempt.exceeded,
        "mistake": failure.named[0].key if failure.named else None,
        "hint": failure.hints[0].key if failure.hints else None,
        "trace": encode_trace(trace.observed, trace.right) if trace else None,
    }
    query = urlencode({name: value for name, value in values.items() if value is not None})
    return f"/p/{encode(attempt.puzzle)}/debug?{query}"


def error_excerpt(errors: str, is_compilers: bool) -> str:
    """The part of some error output that is worth reading.

    A compiler begins with the first error. Of a crash, Python ends with the error, and Java and
    Node begin with it, so there the middle can go.
    """
    lines = [line[:_LINE_LENGTH] for line in errors.splitlines() if line.strip()]
    lines = [line for line in lines if not _NOT_THE_PROGRAMS.match(line)]
    if is_compilers:
        lines = lines[:_COMPILER_LINES]
    elif len(lines) > _CRASH_LINES:
        half = _CRASH_LINES // 2
        lines = [*lines[:half], "...", *lines[-half:]]
    return "\n".join(lines)


def shown_errors(report: Report) -> str:
    return error_excerpt(report.errors, is_compilers=report.verdict == "compile-error")


def report_json(report: Report, base: str) -> dict[str, Any]:
    """The JSON of docs/reference.md. `base` stands before the link."""
    data: dict[str, Any] = {
        "verdict": report.verdict,
        "stage": report.stage,
        "stages_passed": list(report.stages_passed),
        "passed": report.boards_passed,
        "seed": report.seed,
        "notes": [asdict(note) for note in report.notes],
        "errors": shown_errors(report),
        "error": report.error._asdict() if report.error else None,
        "trace": None,
    }
    if failure := report.evidence:
        attempt = failure.attempt
        data |= {
            "input": attempt.case.text,
            "expected": attempt.expected,
            "got": attempt.got,
            "link": base + result_path(failure),
            "mistakes": ids(failure.named),
            "hints": ids(failure.hints),
            "trace": _trace_json(failure.recorded.trace) if failure.recorded.trace else None,
            "unfollowed": failure.recorded.unfollowed,
        }
    return data


def _trace_json(trace: Trace) -> dict[str, Any]:
    meals = [
        {"row": cell[0], "col": cell[1], "time": time, "size": size}
        for cell, time, size in trace.observed.meals
        if cell
    ]
    return {
        "meals": meals,
        "first_wrong": trace.parting.number if trace.parting else None,
        "reason": trace.reason,
        "lines": trace.lines._asdict(),
        "spins": trace.spins,
    }
