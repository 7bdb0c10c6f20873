"""babyshark judge"""

import json
import math
import signal
import sys
from pathlib import Path

import click

from webapp.cli.report import as_text
from webapp.cli.serve import listen, run_server, url_of
from webapp.cli.terminal import (
    DEFAULT_URL,
    HOST,
    PORT,
    Refusal,
    cannot_use,
    on_interrupt,
    public_url_option,
)
from webapp.decoding import text_of
from webapp.judge.examining import Stage
from webapp.judge.judging import SEED, Settings, judge_command, judge_source
from webapp.judge.languages import BY_SUFFIX
from webapp.judge.report import Report
from webapp.judge.running import Runner
from webapp.judge.solution import Source
from webapp.words import reports
from webapp.words.i18n import _


class JudgeCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["any_command"] = "--" in args  # Click drops the separator itself
        return super().parse_args(ctx, args)


@click.command(
    cls=JudgeCommand,
    short_help=_("Test a solution and shrink the board that it fails on."),
    help=_(
        "Test a solution: a .py, .cpp, .c, .java or .js SOURCE, or any COMMAND after --. It runs "
        "with "
        "your rights; this is no sandbox."
    ),
)
@click.argument("target", nargs=-1, required=True, metavar="SOURCE | -- COMMAND...")
@click.option("--json", "as_json", is_flag=True, help=_("Print the verdict as JSON."))
@click.option("--seed", default=SEED, help=_("The seed of the random boards."))
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 3600, min_open=True),
    metavar="SECONDS",
    help=_("For one board: 2 by default, 5 for Java, 8 for Python."),
)
@click.option("--open", "open_page", is_flag=True, help=_("Serve the failing board and open it."))
@public_url_option
@click.pass_context
def judge(
    context: click.Context,
    target: tuple[str, ...],
    as_json: bool,
    seed: int,
    time_limit: float | None,
    open_page: bool,
    public_url: str | None,
) -> None:
    if time_limit is not None and math.isnan(time_limit):
        raise click.BadParameter("nan", param_hint="--time-limit")
    if len(target) > 1 and not context.meta["any_command"]:
        raise Refusal(_("Give one source file, or a command after --."))
    on_interrupt(signal.default_int_handler)
    settings, text = Settings(seed, time_limit), ""
    with Runner() as runner:
        if context.meta["any_command"]:
            report = judge_command(target, runner, settings, _show_progress)
        else:
            text, source = _read(Path(target[0]))
            report = judge_source(source, runner, settings, _show_progress)
    _clear_progress()
    _deliver(report, text, as_json, open_page, public_url)
    context.exit(0 if report.verdict == "accepted" else 1)


def _read(path: Path) -> tuple[str, Source]:
    """A source as it was written, and as it is run."""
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
    return text, Source.of(text, language)


def _show_progress(stage: Stage, done: int, total: int) -> None:
    count = f"{done}/{total}" if total else done or ""
    _overwrite(f"{reports.stage(stage)}... {count}")


def _clear_progress() -> None:
    _overwrite("")


def _overwrite(line: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        click.echo(f"\r{' ' * 60}\r{line}", nl=False, err=True)


def _deliver(
    report: Report, source: str, as_json: bool, open_page: bool, public_url: str | None
) -> None:
    listener, local_url = None, DEFAULT_URL
    if report.failure and open_page:
        try:
            listener = listen(HOST, PORT)
        except Refusal:
            listener = listen(HOST, 0)
        local_url = url_of(listener)
    base = public_url or local_url
    click.echo(json.dumps(report.as_json(base)) if as_json else as_text(report, source, base))
    if listener and report.failure:
        run_server(listener, local_url + report.failure.path, True, public_url)
