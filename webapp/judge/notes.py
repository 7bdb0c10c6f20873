"""What goes wrong around the hunt: files, labels, exit statuses, arrays and compilers."""

import re
from collections.abc import Iterator
from dataclasses import replace

from solver.samples import SAMPLES
from webapp.judge.examining import Examiner
from webapp.judge.languages.language import CompileError, Located, Workbench
from webapp.judge.report import Attempt, Case, Failure, Note
from webapp.judge.running import MAX_MEMORY
from webapp.judge.signs import recognize
from webapp.judge.solution import Program, Source, build

_SAFE_VARIANT = re.compile(r"\b(?:f?scanf|sscanf|freopen|fopen|gets|strcpy|printf)_s\b")
_OVERRUN = re.compile("out of bounds|buffer-(?:over|under)flow")


def of_compiling(source: Source, errors: str) -> Iterator[Note]:
    if found := _SAFE_VARIANT.search(errors):
        line = source.text.partition(found[0])[0].count("\n") + 1
        yield Note("visual-studio", line, found[0])
    if source.language.id == "c" and recognize(source.text) == "cpp":
        yield Note("is-c++")


def of_files(source: Source, program: Program) -> Iterator[Note]:
    """A file is blamed only if taking it away changes what the program does."""
    if source.files:
        case, limit = Case.of(SAMPLES[2]), program.time_limit / 4
        runs = (program.run(case.text, limit, there) for there in (True, False))
        with_file, without = (Attempt(case, run) for run in runs)
        if (with_file.output, with_file.run.errors) != (without.output, without.run.errors):
            yield Note("reads-file", source.files[0].line, source.files[0].name)


def counts_cases(examiner: Examiner) -> bool:
    """Whether it gets two samples right under a first line of 1, and only so."""

    def solves(lead: str) -> bool:
        run, limit = examiner.program.run, examiner.quick_limit
        cases = map(Case.of, SAMPLES[1:3])
        return all(Attempt(case, run(lead + case.text, limit)).hunts_rightly for case in cases)

    return not solves("") and solves("1\n")


def of_runs(examiner: Examiner, failure: Failure | None) -> Iterator[Note]:
    attempts = [*([failure.attempt] if failure else []), *examiner.seen.values()]
    if odd := next((a for a in attempts if a.run.status and isinstance(a.output, int)), None):
        yield Note("exit-status", detail=str(odd.run.status))
    if labelled := next((each for each in attempts if each.is_labelled), None):
        yield Note("label", detail=labelled.lines[-1][-60:])
    if all(each.run.status == 0 and not each.lines for each in attempts):
        yield Note("no-output")
    if any(each.run.status == 0 and each.lines[1:] for each in attempts):
        yield Note("debug-prints")
    if failure and failure.attempt.run.passed == "output":
        yield Note("floods")
    elif failure and failure.attempt.verdict == "memory-limit":
        yield Note("runaway")
    elif failure and examiner.is_slow(failure):
        yield Note("slow")
    if examiner.cut_short - {"surveying"}:
        yield Note(
            "cut-short", detail="diagnosing" if "diagnosing" in examiner.cut_short else "shrinking"
        )


def with_sanitizers(source: Source, bench: Workbench) -> Program | None:
    """The program under its compiler's sanitizers; None where there are none."""
    try:
        program = build(source, bench, "checked") if source.language.has_sanitizers else None
    except CompileError:
        return None
    options = {"ASAN_OPTIONS": "detect_leaks=0", "UBSAN_OPTIONS": "print_stacktrace=1"}
    return program and replace(program, memory=4 * MAX_MEMORY, environment=options)


def of_sanitizers(source: Source, checked: Program, failure: Attempt) -> Iterator[Note]:
    limit = failure.run.seconds if failure.output == "hang" else checked.time_limit
    run = checked.run(failure.case.text, max(min(limit, checked.time_limit), 0.5))
    found: Located = source.language.locate(run.errors)
    if run.status and found.line:
        yield Note(
            "overrun" if _OVERRUN.search(found.message) else "undefined", found.line, found.message
        )
