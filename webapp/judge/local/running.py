"""Running programs under limits, and ending them with everything that they started.

Time is CPU time, so that a busy machine gives the verdict of an idle one.
"""

import os
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import psutil

from solver.judge.runs import KEPT_OUTPUT, MAX_OUTPUT, Limit, Run
from webapp.judge.local import system
from webapp.judge.local.errors import Cancelled, CannotStart

CORES = len(psutil.Process().cpu_affinity()) if sys.platform == "linux" else os.cpu_count() or 1

_POLL = 0.02
_SHORTEST_STALL = 2.0  # a starved process may get no CPU for a moment
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)
_MARKER = "BABYSHARK_JUDGE_RUN"
# On macOS, psutil raises SystemError for a process that ends while it is being read.
_UNREADABLE = (psutil.Error, OSError, SystemError)


class Limits(NamedTuple):
    seconds: float
    memory: int
    # A compiler's files are not its output, and its first words matter more than its last.
    is_compiler: bool = False


@dataclass(eq=False)
class _Child:
    pid: int
    streams: Sequence[IO[bytes]]
    limits: Limits
    folder: Path | None
    abandoned: threading.Event | None
    exceeded: Limit | None = None
    seconds: float = 0.0
    last_worked: float = field(default_factory=time.monotonic)

    @cached_property
    def process(self) -> psutil.Process:
        """Looked up late, since most runs are over before anyone watches them."""
        return psutil.Process(self.pid)

    def kill(self) -> None:
        with suppress(*_UNREADABLE):
            self.process.kill()

    def check(self) -> None:
        """Ends the program and its children if they are past a limit, or no longer wanted."""
        family, memory = [], 0
        with suppress(*_UNREADABLE):
            family = [self.process]
            if self._is_old():
                family += self.process.children(recursive=True)
            seconds = system.cpu_seconds(family)
            if seconds > self.seconds:  # it is less when the children were not listed
                self.seconds, self.last_worked = seconds, time.monotonic()
            memory = sum(member.memory_info().rss for member in family)
        self.note_limits(memory)
        if time.monotonic() - self.last_worked > max(self.limits.seconds, _SHORTEST_STALL):
            self.exceeded = self.exceeded or "time"
        if self.exceeded or (self.abandoned and self.abandoned.is_set()):
            _kill(family)

    def note_limits(self, memory: int) -> None:
        """Sets `exceeded` to the limit that the program is past, unless it is set already."""
        if self.exceeded:
            return
        if memory > self.limits.memory:
            self.exceeded = "memory"
        elif self._bytes_written() >= MAX_OUTPUT:
            self.exceeded = "output"
        elif self.seconds > self.limits.seconds:
            self.exceeded = "time"

    def _bytes_written(self) -> int:
        written = sum(map(_size, self.streams))
        if self.folder and not self.limits.is_compiler:
            with suppress(OSError):  # a file may go while it is looked at
                for folder, _folders, names in os.walk(self.folder):
                    written += sum(os.lstat(os.path.join(folder, name)).st_size for name in names)
        return written

    def _is_old(self) -> bool:
        """Listing a process's children is costly, and most runs are over before it matters."""
        return self.seconds > 0.2 or time.monotonic() - self.last_worked > 0.1


class Runner:
    """A context in which programs run, from any thread. Leaving it ends whatever they left."""

    def __init__(self, yielding: bool = False) -> None:
        """`yielding` runs programs at a low priority, so that a server beside them stays quick."""
        self._yielding = yielding
        self._token = secrets.token_hex(16)
        self._environment = {**os.environ, _MARKER: self._token}
        self._children: set[_Child] = set()
        self._lock, self._over = threading.Lock(), threading.Event()
        self._is_swept = False

    def __enter__(self) -> "Runner":
        system.set_what_programs_inherit()
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.cancel()

    def cancel(self) -> None:
        """Ends every program. From now on `run` raises Cancelled."""
        with self._lock:
            self._over.set()
            for child in self._children:
                child.kill()
        if not self._is_swept:
            _kill_marked(self._token)
            self._is_swept = True

    def run(
        self,
        command: Sequence[str],
        given: str,
        limits: Limits,
        folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
        abandoned: threading.Event | None = None,
        encoding: str = "utf-8",
    ) -> Run:
        """Runs a command on the given input, in `folder` or else where the user stands."""
        # Files, not pipes: a child that outlives the program cannot keep us waiting on one.
        with ExitStack() as stack:
            source, output, errors = (stack.enter_context(_scratch()) for _each in range(3))
            source.write(given.encode())
            source.seek(0)
            if self._over.is_set():
                raise Cancelled
            variables = {**self._environment, **environment} if environment else self._environment
            process = _start(command, folder, variables, source, output, errors)
            child = _Child(process.pid, (output, errors), limits, folder, abandoned)
            self._wait(process, child)
            if self._over.is_set():
                raise Cancelled
            status = None if child.exceeded else process.returncode
            printed, complaints = (_kept(each, limits, encoding) for each in (output, errors))
            cut = _size(output) > KEPT_OUTPUT
            return Run(status, printed, complaints, child.seconds, child.exceeded, cut=cut)

    def _wait(self, process: subprocess.Popen[bytes], child: _Child) -> None:
        system.limit(
            process, child.limits.seconds, None if child.limits.is_compiler else MAX_OUTPUT
        )
        with self._lock:
            self._children.add(child)
            if self._over.is_set():  # while it was starting
                child.kill()
        if self._yielding:
            with suppress(*_UNREADABLE):
                child.process.nice(_LOW_PRIORITY)
        try:
            usage = system.wait(process)
        finally:
            with self._lock:
                self._children.remove(child)
        child.seconds = max(child.seconds, usage.seconds)
        if usage.wrote_too_big_a_file:
            child.exceeded = "output"
        child.note_limits(usage.memory)  # a short run ends between two looks

    def _watch(self) -> None:
        """Checks the runs that last from one look to the next. Most are over by then."""
        before = set[_Child]()
        while not self._over.wait(_POLL):
            with self._lock:
                for child in self._children & before:
                    child.check()
                before = set(self._children)


def _start(
    command: Sequence[str], folder: Path | None, environment: dict[str, str], *streams: IO[bytes]
) -> subprocess.Popen[bytes]:
    source, output, errors = streams
    try:
        return subprocess.Popen(
            command,
            stdin=source,
            stdout=output,
            stderr=errors,
            cwd=folder,
            env=environment,
            process_group=0,  # in a session of its own, Linux may schedule it apart and ignore nice
        )
    except OSError as error:
        raise CannotStart(command[0], str(error.strerror)) from error


def _kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(*_UNREADABLE):
            process.kill()


def _kill_marked(token: str) -> None:
    """An orphan is nobody's child, but it still has our token in its environment."""
    for pid in psutil.pids():
        with suppress(*_UNREADABLE):
            process = psutil.Process(pid)
            if process.environ().get(_MARKER) == token:
                process.kill()


def _scratch() -> IO[bytes]:
    """A file without a name. On disk, three of them cost a sixth of a run of a C++ program."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("run"), "r+b", buffering=0)
    return TemporaryFile()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _kept(file: IO[bytes], limits: Limits, encoding: str) -> str:
    """What is kept of a stream. Where it is cut inside a character, that character is left out."""
    excess = max(0, _size(file) - KEPT_OUTPUT)
    file.seek(0 if limits.is_compiler else excess)
    return file.read(KEPT_OUTPUT).decode(encoding, "ignore" if excess else "replace")
