"""Running a program once, and ending it with everything that it started."""

import os
import secrets
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from webapp.cli.terminal import Refusal
from webapp.words.i18n import _

MAX_OUTPUT = 32 * 1024 * 1024
_KEPT = 64 * 1024  # of the end of each stream
_POLL = 0.02
_MARKER = "BABYSHARK_JUDGE_RUN"


@dataclass(frozen=True)
class Run:
    status: int | None  # None if we had to end it
    output: str
    errors: str
    seconds: float
    limit: float
    flooded: bool = False


class Runner:
    """A context in which programs run. Leaving it ends whatever they left behind."""

    def __init__(self) -> None:
        self._token = secrets.token_hex(16)
        self._environment = {**os.environ, _MARKER: self._token}

    def __enter__(self) -> "Runner":
        self._older = set(psutil.pids())
        return self

    def __exit__(self, *exception: object) -> None:
        self._end_strays()

    def run(self, command: list[str], given: str, limit: float, folder: Path | None = None) -> Run:
        # Files, not pipes: a child that outlives the program cannot keep us waiting on one.
        with ExitStack() as stack:
            source, output, errors = (stack.enter_context(TemporaryFile()) for _each in range(3))
            source.write(given.encode())
            source.seek(0)
            started = time.monotonic()
            process = self._start(command, folder, source, output, errors)
            try:
                flooded = False
                while process.poll() is None and not flooded and time.monotonic() - started < limit:
                    time.sleep(min(_POLL, (time.monotonic() - started) / 20))
                    flooded = _size(output) + _size(errors) > MAX_OUTPUT
                status, seconds = process.poll(), time.monotonic() - started
            finally:
                self._end(process)
            return Run(status, _tail(output), _tail(errors), seconds, limit, flooded)

    def _start(
        self, command: list[str], folder: Path | None, *streams: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        source, output, errors = streams
        try:
            return subprocess.Popen(
                command,
                stdin=source,
                stdout=output,
                stderr=errors,
                cwd=folder,
                env=self._environment,
                start_new_session=True,
            )
        except OSError as error:
            message = _(
                "Cannot run %(command)s: %(reason)s", command=command[0], reason=error.strerror
            )
            raise Refusal(message) from error

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        if process.poll() is None:
            with suppress(psutil.Error):
                _kill(psutil.Process(process.pid).children(recursive=True))
            process.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self._end_strays()

    def _end_strays(self) -> None:
        """An orphan is nobody's child, but it still has our token in its environment."""
        strays = []
        alive = set(psutil.pids())
        for pid in alive - self._older:
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                if process.environ().get(_MARKER) == self._token:
                    strays.append(process)
        self._older &= alive  # a freed id may come back as one of ours
        _kill(strays)


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _tail(file: IO[bytes]) -> str:
    file.seek(max(_size(file) - _KEPT, 0))
    return file.read(_KEPT).decode("utf-8-sig", errors="replace")
