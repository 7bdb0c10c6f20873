"""What `babyshark judge` is given: a command, a source, a group's sources, and boards."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from solver import PuzzleError
from solver.judge.judging import Settings, judge
from solver.judge.report import Report
from solver.judge.runs import Batch
from solver.puzzle import JUDGE_MAX_N, Puzzle
from webapp.cli.folders import sources_in
from webapp.cli.report import as_row
from webapp.cli.terminal import Refusal, cannot_use, printable, read_input
from webapp.core.decoding import text_of
from webapp.core.i18n import _
from webapp.core.words.errors import explain
from webapp.judge.languages import BY_SUFFIX
from webapp.judge.local.errors import CannotJudge
from webapp.judge.local.judging import Progress, drive_command, drive_source
from webapp.judge.local.parsing import read_source
from webapp.judge.local.running import Runner
from webapp.judge.local.words import why_not_judged
from webapp.judge.report_data import report_json
from webapp.judge.source import MAX_SOURCE, check_source_length
from webapp.judge.words import reports

_PROGRESS_WIDTH = 72


def judge_command(command: Sequence[str], settings: Settings) -> Report:
    with Runner() as runner, _progress_line() as progress:
        return drive_command(command, partial(judge, settings), runner, progress)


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
        with path.open("rb") as file:
            data = file.read(MAX_SOURCE + 1)
    except OSError as error:
        raise cannot_use(path, error) from error
    check_source_length(len(data))
    text = text_of(data)
    source = read_source(text, language)
    with Runner() as runner, _progress_line() as progress:
        return text, drive_source(source, partial(judge, settings), runner, progress)


def judge_group(targets: Sequence[str], settings: Settings, as_json: bool, base: str) -> int:
    """Prints a line for each program, and gives the exit status: 2 if any could not be judged."""
    paths = _announced_sources(targets)
    width = max(len(printable(str(path))) for path in paths)
    status = 0
    for path in paths:
        try:
            report = judge_file(path, settings)[1]
        except (Refusal, CannotJudge, PuzzleError) as error:
            why = _problem(error)
            data: dict[str, object] = {"verdict": None, "problem": why}
            row, status = printable(why), 2
        else:
            data, row = report_json(report, base), as_row(report, base)
            if not report.is_right:
                status = max(status, 1)
        if as_json:
            click.echo(json.dumps({"source": str(path), **data}))
        else:
            click.echo(f"{printable(str(path)):{width}}  {row}")
    return status


def _problem(error: Refusal | CannotJudge | PuzzleError) -> str:
    if isinstance(error, PuzzleError):
        return explain(error)
    return why_not_judged(error) if isinstance(error, CannotJudge) else error.message


def _announced_sources(targets: Sequence[str]) -> list[Path]:
    """The files to judge. Those that were found in a folder are named before any of them runs."""
    paths = []
    for target in map(Path, targets):
        if not target.is_dir():
            paths.append(target)
            continue
        found, left_out = sources_in(target)
        _list(_("Left out, as environments or build output:"), left_out)
        if not found:
            raise Refusal(_("There is no source in %(path)s.", path=target))
        _list(_("These files will run:"), [p for p in found if p.suffix.lower() in BY_SUFFIX])
        paths += found
    return paths


def _list(heading: str, paths: Sequence[Path]) -> None:
    if paths:
        click.echo("\n  ".join([heading, *(printable(str(path)) for path in paths)]), err=True)


def read_cases(places: Sequence[str]) -> list[Puzzle]:
    """The boards in these files, folders of .in files and links."""
    boards = list[Puzzle]()
    for place in places:
        files = sorted(map(str, Path(place).glob("*.in"))) if os.path.isdir(place) else [place]
        if not files:
            raise Refusal(_("There is no .in file in %(path)s.", path=place))
        for file in files:
            try:
                boards += _for_the_judge(read_input(file))
            except PuzzleError as cause:
                raise PuzzleError("in-file", name=file[-60:], cause=cause) from cause
    return boards


def _for_the_judge(boards: list[Puzzle]) -> list[Puzzle]:
    for number, board in enumerate(boards, 1):
        if board.n > JUDGE_MAX_N or board.mid_hunt:
            raise PuzzleError("not-for-judge", number=number)
    return boards


@contextmanager
def _progress_line() -> Iterator[Progress]:
    """One line on a terminal that is written over, and gone at the end."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda batch: None
        return

    def write(line: str) -> None:
        click.echo(f"\r{' ' * _PROGRESS_WIDTH}\r{line}", nl=False, err=True)

    def show(batch: Batch) -> None:
        count = f"{batch.done}/{batch.total}" if batch.total else ""
        write(f"{reports.activity(batch)}... {count}")

    try:
        yield show
    finally:
        write("")
