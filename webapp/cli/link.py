"""babyshark link"""

import click

from solver import encode
from solver.formats.paste.exports import set_in
from solver.formats.set_codes import pack_set
from webapp.cli.terminal import DEFAULT_URL, boards_in, input_text, public_url_option
from webapp.core.i18n import _


@click.command(
    help=_("Print the editor link of each board in FILE or standard input, or a set’s one link.")
)
@click.argument("file", default="-")
@public_url_option
def link(file: str, public_url: str | None) -> None:
    base, text = public_url or DEFAULT_URL, input_text(file)
    if board_set := set_in(text):
        click.echo(f"{base}/set/{pack_set(board_set)}")
        return
    for puzzle in boards_in(text):
        click.echo(f"{base}/p/{encode(puzzle)}")
