"""Fetching pinned npm packages."""

import gzip
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory


class NpmFailed(Exception):
    """The argument is what npm printed."""


def pack_files(npm: str, pins: Path, targets: Mapping[str, Path]) -> None:
    """Installs the packages that the folder `pins` locks, and gzips some of their files.

    `targets` maps a path under node_modules to the file to write, which appears whole or not at
    all. No script of a package is run. Raises NpmFailed.
    """
    with TemporaryDirectory() as name:
        project = Path(name)
        for pin in ("package.json", "package-lock.json"):
            shutil.copy(pins / pin, project)
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=project, capture_output=True, errors="replace")
        if done.returncode != 0:
            raise NpmFailed(done.stderr.strip())
        for source, target in targets.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            partial = target.with_suffix(f".{project.name}")
            with (
                (project / "node_modules" / source).open("rb") as plain,
                gzip.open(partial, "wb", compresslevel=6) as packed,
            ):
                shutil.copyfileobj(plain, packed)
            partial.replace(target)
