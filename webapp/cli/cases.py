"""babyshark cases"""

from pathlib import Path

import click

from solver.design.cases import case_files
from solver.design.stages.ladder import named_cases
from webapp.cli.terminal import cannot_use, printable
from webapp.core.i18n import _


@click.command(help=_("Write the judge’s fixed cases into DIR as NAME.in and NAME.out."))
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def cases(folder: Path) -> None:
    boards = named_cases()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in case_files(boards):
            (folder / name).write_bytes(text.encode())
    except OSError as error:
        raise cannot_use(folder, error) from error
    done = _("Wrote %(count)s cases to %(path)s.", count=len(boards), path=folder)
    click.echo(printable(done), err=True)
