"""babyshark runtimes"""

import shutil

import click

from webapp.cli.terminal import Refusal
from webapp.core.i18n import _
from webapp.judge.local.npm import NpmFailed, pack_files


@click.command("runtimes", help=_("Install what a browser needs to run Python, C++ and C."))
def install_runtimes() -> None:
    # Imported here, so that the other commands start without Flask.
    from webapp.judge.browser import runtimes

    if not all(map(runtimes.is_installed, runtimes.PACKAGE_FILES)):
        npm = shutil.which("npm")
        if npm is None:
            raise Refusal(_("npm was not found. Install Node.js, which includes it."))
        click.echo(_("Downloading the runtimes…"), err=True)
        names = [name for names in runtimes.PACKAGE_FILES.values() for name in names]
        try:
            pack_files(npm, runtimes.PINS, {name: runtimes.packed_path(name) for name in names})
        except NpmFailed as error:
            raise Refusal(_("npm could not download them:") + f"\n{error}") from error
    click.echo(_("The runtimes are installed in %(path)s.", path=runtimes.folder()), err=True)
