"""The command group, in which `serve` is the default."""

from typing import Any

import click

from solver import PuzzleError
from webapp.cli.cases import cases
from webapp.cli.judge import judge
from webapp.cli.link import link
from webapp.cli.serve import serve
from webapp.cli.solve import solve
from webapp.cli.terminal import Refusal
from webapp.words.errors import explain
from webapp.words.i18n import _


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # --public-url may stand before the command's name too.
        first = args[0] if args else "-"
        lead = 2 if first == "--public-url" else int(first.startswith("--public-url="))
        if lead and args[lead:] and args[lead] in self.commands:
            args = [args[lead], *args[:lead], *args[lead + 1 :]]
        elif first.startswith("-") and first not in ("-h", "--help", "--version"):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PuzzleError as error:
            raise Refusal(explain(error)) from error
        except KeyboardInterrupt:
            ctx.exit(130)  # Click would say 1, which means a wrong program here


babyshark = click.version_option(package_name="babyshark")(
    Commands(
        "babyshark",
        commands=[serve, solve, link, judge, cases],
        help=_("Draw, replay and debug the Baby Shark puzzle. With no command, serves the editor."),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
)
