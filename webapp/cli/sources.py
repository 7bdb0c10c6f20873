"""What `babyshark judge` is given: one source, a group's sources, and boards of their own."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from solver import PuzzleError
from solver.puzzle import JUDGE_MAX_N, Puzzle
from webapp.cli.report import as_row, plain
from webapp.cli.terminal import Refusal, cannot_use, read_input
from webapp.decoding import text_of
from webapp.judge.examining import Progress, Stage
from webapp.judge.judging import Settings, judge_source
from webapp.judge.languages import BY_SUFFIX
from webapp.judge.report import Report
from webapp.judge.running import CannotJudge, Runner
from webapp.judge.solution import Source
from webapp.words import reports
from webapp.words.errors import explain
from webapp.words.i18n import _

# Such a source in a folder gets a row that says why it was not judged, so that nobody is missed.
_OTHER_LANGUAGES = (".kt", ".swift", ".go", ".rs", ".cs", ".rb", ".ts", ".scala", ".dart", ".php")


def judge_file(path: Path, settings: Settings) -> tuple[str, Report]:
    """The source as it was written, and its report."""
    if not (language := BY_SUFFIX.get(path.suffix.lower())):
        message = _(
            "The source must end in one of %(known)s. For anything else: babyshark judge -- "
            "COMMAND",
            known=", ".join(BY_SUFFIX),
        )
        raise Refusal(message)
    try:
        text = text_of(path.read_bytes())
    except OSError as error:
        raise cannot_use(path, error) from error
    with Runner() as runner, progress_line() as progress:
        return text, judge_source(Source.of(text, language), runner, settings, progress)


def judge_group(targets: Sequence[str], settings: Settings, as_json: bool, base: str) -> int:
    """Prints a line for each program, and gives the exit status: 2 if any could not be judged."""
    paths, status = [path for target in targets for path in _sources(Path(target))], 0
    width = max(len(str(path)) for path in paths)
    for path in paths:
        try:
            report = judge_file(path, settings)[1]
        except (Refusal, CannotJudge, PuzzleError) as error:
            why = explain(error) if isinstance(error, PuzzleError) else str(error)
            data: dict[str, object] = {"verdict": None, "problem": why}
            row, status = why, 2
        else:
            data, row = report.as_json(base), as_row(report, base)
            status = max(status, report.verdict != "accepted")
        click.echo(
            json.dumps({"source": str(path), **data})
            if as_json
            else f"{plain(str(path)):{width}}  {row}"
        )
    return int(status)


def _sources(target: Path) -> list[Path]:
    if not target.is_dir():
        return [target]
    found = [
        path
        for path in sorted(target.rglob("*"))
        if path.suffix.lower() in {*BY_SUFFIX, *_OTHER_LANGUAGES} and path.is_file()
        if not any(
            part.startswith(".") or part in ("node_modules", "venv")
            for part in path.relative_to(target).parts
        )
    ]
    if not found:
        raise Refusal(_("There is no source in %(path)s.", path=target))
    return found


def read_cases(places: Sequence[str]) -> list[Puzzle]:
    boards = list[Puzzle]()
    for place in places:
        files = sorted(map(str, Path(place).glob("*.in"))) if os.path.isdir(place) else [place]
        if not files:
            raise Refusal(_("There is no .in file in %(path)s.", path=place))
        for file in files:
            try:
                boards += _for_the_judge(read_input(file))
            except PuzzleError as cause:
                raise PuzzleError("in-file", name=plain(file[-60:]), cause=cause) from cause
    return boards


def _for_the_judge(boards: list[Puzzle]) -> list[Puzzle]:
    for number, board in enumerate(boards, 1):
        if board.n > JUDGE_MAX_N or board.mid_hunt:
            raise PuzzleError("not-for-judge", number=number)
    return boards


@contextmanager
def progress_line() -> Iterator[Progress]:
    """One line on a terminal that is written over, and gone at the end."""

    def write(line: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            click.echo(f"\r{' ' * 60}\r{line}", nl=False, err=True)

    def show(stage: Stage, done: int, total: int) -> None:
        write(f"{reports.stage(stage)}... {f'{done}/{total}' if total else done or ''}")

    try:
        yield show
    finally:
        write("")
