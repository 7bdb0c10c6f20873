"""babyshark judge"""

import json
import math
import signal
import socket
import webbrowser
from pathlib import Path

import click

from solver.design.stages import STAGES
from solver.judge.judging import SEED, Settings
from webapp.cli.report import as_text
from webapp.cli.serve import is_serving, listen, run_server
from webapp.cli.sources import judge_command, judge_file, judge_group, read_cases
from webapp.cli.terminal import (
    DEFAULT_URL,
    HOST,
    PORT,
    Refusal,
    on_interrupt,
    public_url_option,
)
from webapp.core.i18n import _
from webapp.judge.report_data import report_json, result_path


class JudgeCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["any_command"] = "--" in args  # Click drops the separator itself
        return super().parse_args(ctx, args)


@click.command(
    cls=JudgeCommand,
    short_help=_("Test a solution and shrink the board that it fails on."),
    help=_(
        "Test a solution: a .py, .cpp, .c, .java or .js SOURCE, or any COMMAND after --. It runs "
        "with your rights; this is no sandbox."
    ),
)
@click.argument("target", nargs=-1, required=True, metavar="SOURCE... | FOLDER | -- COMMAND...")
@click.option("--json", "as_json", is_flag=True, help=_("Print the verdict as JSON."))
@click.option("--seed", default=SEED, help=_("The seed of the random boards."))
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 3600, min_open=True),
    metavar="SECONDS",
    help=_("For one board: 2 by default, 5 for Java, 8 for Python and JavaScript."),
)
@click.option(
    "--cases",
    "extra",
    multiple=True,
    metavar="BOARDS",
    help=_("Boards of your own to try too: a file, a folder of .in files or a link to a set."),
)
@click.option(
    "--stage",
    type=click.IntRange(1, len(STAGES)),
    default=len(STAGES),
    metavar="N",
    help=_("Test only stages 1 to N, as step N of the course does."),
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
    extra: tuple[str, ...],
    stage: int,
    open_page: bool,
    public_url: str | None,
) -> None:
    if time_limit is not None and math.isnan(time_limit):
        raise click.BadParameter("nan", param_hint="--time-limit")
    if extra and stage < len(STAGES):
        raise Refusal(_("Boards from --cases belong to the last stage, which --stage leaves out."))
    on_interrupt(signal.default_int_handler)
    settings = Settings(seed, time_limit, read_cases(extra), STAGES[stage - 1])
    if context.meta["any_command"]:
        text, report = "", judge_command(target, settings)
    elif len(target) > 1 or Path(target[0]).is_dir():
        if open_page:
            raise Refusal(_("--open takes one source."))
        context.exit(judge_group(target, settings, as_json, public_url or DEFAULT_URL))
    else:
        text, report = judge_file(Path(target[0]), settings)
    wants_page = open_page and report.evidence
    is_served = wants_page and is_serving(HOST, PORT)
    listener = _listen_or_explain() if wants_page and not is_served else None
    base = public_url or DEFAULT_URL
    click.echo(json.dumps(report_json(report, base)) if as_json else as_text(report, text, base))
    if report.evidence and is_served:
        webbrowser.open(DEFAULT_URL + result_path(report.evidence))
    elif report.evidence and listener:
        run_server(listener, DEFAULT_URL + result_path(report.evidence), True, public_url)
    context.exit(0 if report.is_right else 1)


def _listen_or_explain() -> socket.socket | None:
    """Listens on the usual port and no other, since a browser keeps a person's work by address."""
    try:
        return listen(HOST, PORT)
    except Refusal:
        message = _(
            "Another program is using port %(port)s, so nothing was opened. Serve with --port, and "
            "put that port into the link.",
            port=PORT,
        )
        Refusal(message).show()
        return None
