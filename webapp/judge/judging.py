"""A whole judging, for a command and for a page alike: from a source to its report."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from solver.debugging.cases import fixed_cases, random_cases
from solver.debugging.comparing import agree
from solver.puzzle import Puzzle
from webapp.judge import notes
from webapp.judge.examining import Examiner, Progress
from webapp.judge.following import Follower
from webapp.judge.languages.language import TIME_LIMIT, CompileError, OldCompilerError, Workbench
from webapp.judge.report import Attempt, Case, Failure, Note, Report, Trace, Unfollowed
from webapp.judge.running import CORES, Runner
from webapp.judge.solution import Program, Source, build
from webapp.words.i18n import language

SEED = 16236
_COMPILER_LINES, _ERROR_LINES = 30, 12
_NODES_OWN = re.compile(r"(?m)^\s+at .*\bnode:.*\n|^Node\.js v.*")


@dataclass(frozen=True)
class Settings:
    seed: int = SEED
    time_limit: float | None = None  # the language's own by default
    first: Sequence[Puzzle] = ()  # boards to try before the judge's own

    def cases(self) -> list[Case]:
        own = [*fixed_cases().values(), *random_cases(self.seed)]
        return [Case.of(puzzle) for puzzle in dict.fromkeys([*self.first, *own])]


def judge_command(
    command: Sequence[str], runner: Runner, settings: Settings, progress: Progress
) -> Report:
    """The report on a program that has no source, and so cannot be followed."""
    program = Program(runner, command, settings.time_limit or TIME_LIMIT)
    with _pool(runner) as pool:
        examiner = Examiner(program, settings.cases(), pool, progress)
        passed, first = examiner.first_failure()
        failure, seen = Failure(first) if first else None, list[Note]()
        if first and _worth_investigating(examiner, first, seen):
            failure = replace(examiner.investigate(first), unfollowed="command")
        return _report(program, examiner, failure, passed, settings, seen)


def judge_source(source: Source, runner: Runner, settings: Settings, progress: Progress) -> Report:
    """Raises CannotJudge without a compiler, and Cancelled if the runner is cancelled."""
    with (
        TemporaryDirectory(prefix="babyshark-", ignore_cleanup_errors=True) as folder,
        _pool(runner) as pool,
    ):
        bench = Workbench(Path(folder).resolve(), runner)
        progress("compiling", 0, 0)
        cases = pool.submit(settings.cases)  # a compiler leaves the other cores idle
        try:
            program = build(source, bench)
        except CompileError as error:
            errors = "\n".join(_NODES_OWN.sub("", str(error)).splitlines()[:_COMPILER_LINES])
            said = list(notes.of_compiling(source, errors))
            said += [Note("old-compiler")] if isinstance(error, OldCompilerError) else []
            return Report(
                "compile-error",
                notes=said,
                errors=errors[:6000],
                error=source.language.locate(errors),
            )
        progress("testing", 0, 0)
        program = replace(program, time_limit=settings.time_limit or program.time_limit)
        seen = list(notes.of_files(source, program))
        examiner = Examiner(program, cases.result(), pool, progress)
        passed, first = examiner.first_failure()
        failure = Failure(first) if first else None
        if first and _worth_investigating(examiner, first, seen):
            follower = pool.submit(Follower, source, bench)
            checked = pool.submit(notes.with_sanitizers, source, bench)
            failure = examiner.investigate(first)
            progress("following", 0, 0)
            if sanitized := checked.result():
                seen += notes.of_sanitizers(source, sanitized, failure.attempt)
            traced = follower.result().follow(failure.attempt, examiner.quick_limit, pool)
            failure = _with_trace(failure, traced)
        report = _report(program, examiner, failure, passed, settings, seen)
        if failure and failure.attempt.output == "crash":
            return replace(report, error=source.language.locate(failure.attempt.run.errors))
        return report


@contextmanager
def _pool(runner: Runner) -> Iterator[Executor]:
    """Threads to wait on programs with. Leaving it ends the runs that were started ahead."""
    pool = ThreadPoolExecutor(CORES, initializer=language.set, initargs=(language.get(),))
    try:
        yield pool
    finally:
        runner.cancel()
        pool.shutdown(cancel_futures=True)


def _worth_investigating(examiner: Examiner, first: Attempt, seen: list[Note]) -> bool:
    """Whether the hunt itself is at fault. If the way it reads is, that is added to `seen`."""
    if first.hunts_rightly:
        return False
    if not any(
        a.hunts_rightly and a.expected for a in examiner.seen.values()
    ) and notes.counts_cases(examiner):
        seen.append(Note("counts-cases"))
        return False
    return True


def _with_trace(failure: Failure, traced: Trace | Unfollowed) -> Failure:
    """A mistake keeps its name only if its shark eats as the program's own does.

    Where a wrong meal is seen, a trait that the failing boards share could only distract from it.
    """
    if not isinstance(traced, Trace):
        # A mistake that hangs does so in constant memory.
        named = [] if failure.attempt.verdict == "memory-limit" else failure.named
        return replace(failure, named=named, unfollowed=traced)
    named = [m for m in failure.named if agree(m.hunt(traced.puzzle), traced.wrong)]
    is_seen = traced.parting and traced.parting.wrong
    patterns = [each for each in failure.patterns if not (is_seen and each.is_trait)]
    return replace(failure, named=named, patterns=patterns, trace=traced)


def _report(
    program: Program,
    examiner: Examiner,
    failure: Failure | None,
    passed: int,
    settings: Settings,
    seen: list[Note],
) -> Report:
    attempt = failure.attempt if failure else None
    said = seen if Note("counts-cases") in seen else [*seen, *notes.of_runs(examiner, failure)]
    errors = _excerpt(program.without_paths(attempt.run.errors)) if attempt else ""
    return Report(
        attempt.verdict if attempt else "accepted", passed, settings.seed, said, failure, errors
    )


def _excerpt(errors: str) -> str:
    """Python ends with the error, and Java and Node begin with it; the middle can go."""
    lines = [line[:300] for line in _NODES_OWN.sub("", errors).splitlines() if line.strip()]
    half = _ERROR_LINES // 2
    return "\n".join(
        lines if len(lines) <= _ERROR_LINES else [*lines[:half], "...", *lines[-half:]]
    )
