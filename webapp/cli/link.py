"""babyshark link"""

import click

from solver import encode
from webapp.cli.terminal import DEFAULT_URL, public_url_option, read_input
from webapp.core.i18n import _


@click.command(help=_("Print the editor link of each board in FILE or standard input."))
@click.argument("file", default="-")
@public_url_option
def link(file: str, public_url: str | None) -> None:
    for puzzle in read_input(file):
        click.echo(f"{public_url or DEFAULT_URL}/p/{encode(puzzle)}")
