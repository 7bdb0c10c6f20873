"""babyshark judge"""

import json
import math
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from solver.debugging.cases import fixed_cases, random_cases
from webapp.cli.serve import listen, run_server, url_of
from webapp.cli.terminal import DEFAULT_URL, HOST, PORT, Refusal, public_url_option
from webapp.judge.building import CompileError, Program, build
from webapp.judge.examining import Examiner
from webapp.judge.report import Report, as_text, failure_report
from webapp.judge.running import Runner
from webapp.words.i18n import _

_COMPILER_LINES = 30


class JudgeCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["any_command"] = "--" in args  # Click drops the separator itself
        return super().parse_args(ctx, args)


@click.command(
    cls=JudgeCommand,
    short_help=_("Test a solution and shrink the board that it fails on."),
    help=_(
        "Test a solution: a .py, .cpp, .java or .js SOURCE, or any COMMAND after --. It runs with "
        "your rights; this is no sandbox."
    ),
)
@click.argument("target", nargs=-1, required=True, metavar="SOURCE | -- COMMAND...")
@click.option("--json", "as_json", is_flag=True, help=_("Print the verdict as JSON."))
@click.option("--seed", default=16236, help=_("The seed of the random boards."))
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
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):  # each cleans up on its way out
        signal.signal(getattr(signal, name), signal.default_int_handler)
    with (
        TemporaryDirectory(prefix="babyshark-", ignore_cleanup_errors=True) as folder,
        Runner() as runner,
    ):
        try:
            if context.meta["any_command"]:
                program = Program(list(target))
            else:
                program = build(Path(target[0]), Path(folder), runner)
        except CompileError as error:
            errors = "\n".join(str(error).splitlines()[:_COMPILER_LINES])
            report: Report = {"verdict": "compile-error", "errors": errors}
        else:
            report = _examine(Examiner(runner, program, time_limit or program.time_limit), seed)
    _deliver(report, as_json, open_page, public_url)
    context.exit(0 if report["verdict"] == "accepted" else 1)


def _examine(examiner: Examiner, seed: int) -> Report:
    cases = list(dict.fromkeys([*fixed_cases().values(), *random_cases(seed)]))
    passed, failure = 0, None
    with click.progressbar(cases, label=_("Testing"), file=sys.stderr, show_pos=True) as bar:
        for puzzle in bar:
            attempt = examiner.attempt(puzzle)
            if attempt.verdict != "accepted":
                failure = attempt
                break
            passed += 1
    report: Report = {"verdict": "accepted"}
    if failure:
        click.echo(_("It failed. Looking for the cause and a smaller board..."), err=True)
        report = failure_report(examiner.investigate(failure))
        report["opens_file"] = examiner.program.opens_file
    return {**report, "passed": passed, "seed": seed, "debug_prints": examiner.chatty}


def _deliver(report: Report, as_json: bool, open_page: bool, public_url: str | None) -> None:
    path, listener, local_url = report.get("link"), None, DEFAULT_URL
    if path and open_page:
        try:
            listener = listen(HOST, PORT)
        except Refusal:
            listener = listen(HOST, 0)
        local_url = url_of(listener)
    if path:
        report["link"] = (public_url or local_url) + path
    click.echo(json.dumps(report) if as_json else "\n".join(as_text(report)))
    if listener:
        run_server(listener, public_url, trust_proxy=False, browse=f"{local_url}{path}#diagnosis")
