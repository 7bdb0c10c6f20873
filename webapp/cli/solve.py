"""babyshark solve"""

import json

import click

from solver import answer, hunt
from webapp.cli.terminal import public_url_option, read_input
from webapp.core.i18n import _


@click.command(help=_("Print the answer of each board in FILE, a link, or standard input."))
@click.argument("file", default="-")
@click.option("--json", "as_json", is_flag=True, help=_("Print each whole hunt as JSON."))
@public_url_option
def solve(file: str, as_json: bool, public_url: str | None) -> None:
    for puzzle in read_input(file):
        click.echo(json.dumps(hunt(puzzle).as_json()) if as_json else answer(puzzle))
