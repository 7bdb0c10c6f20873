"""The command group, in which `serve` is the default."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from solver import PuzzleError
from webapp.cli.cases import cases
from webapp.cli.judge import judge
from webapp.cli.link import link
from webapp.cli.make import make
from webapp.cli.runtimes import install_runtimes
from webapp.cli.serve import serve
from webapp.cli.solve import solve
from webapp.cli.terminal import Refusal, printable
from webapp.core.i18n import _
from webapp.core.words.errors import explain
from webapp.judge.local.errors import CannotJudge
from webapp.judge.local.words import why_not_judged


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = args[0] if args else "-"
        if first.startswith("-") and first not in ("-h", "--help", "--version"):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def make_context(self, *args: Any, **options: Any) -> click.Context:
        with _own_statuses():  # --help prints from here
            return super().make_context(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _own_statuses():
            return super().invoke(ctx)


@contextmanager
def _own_statuses() -> Iterator[None]:
    """Click and Python would exit with 1 for these, which here means a wrong program."""
    try:
        yield
    except PuzzleError as error:
        raise Refusal(explain(error)) from error
    except CannotJudge as error:
        raise Refusal(why_not_judged(error)) from error
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # What is left in the buffer would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            sys.exit(141)
        raise Refusal(_("Cannot go on: %(reason)s", reason=error.strerror)) from error
    except click.UsageError as error:
        # The message may quote a file's name, as after `solve *`.
        raise click.UsageError(printable(error.format_message()), error.ctx) from error
    except (click.ClickException, click.exceptions.Exit):
        raise
    except Exception:
        traceback.print_exc()
        sys.exit(2)


babyshark = click.version_option(package_name="babyshark")(
    Commands(
        "babyshark",
        commands=[serve, solve, link, judge, cases, make, install_runtimes],
        help=_("Draw, replay and debug the Baby Shark puzzle. With no command, serves the editor."),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
)
