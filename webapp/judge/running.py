"""Running programs under limits, and ending them with everything that they started.

Time is CPU time, so that a busy machine gives the verdict of an idle one.
"""

import math
import os
import secrets
import signal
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
from typing import IO, Literal

import psutil

from webapp.decoding import output_text
from webapp.words.i18n import _

MB = 1024 * 1024
MAX_OUTPUT, MAX_MEMORY, STACK = 32 * MB, 512 * MB, 256 * MB
CORES = len(psutil.Process().cpu_affinity()) if sys.platform == "linux" else os.cpu_count() or 1

_KEPT = 128 * 1024  # of the end of each stream
_POLL = 0.02
_SHORTEST_STALL = 2.0  # a starved process may get no CPU for a moment
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)
_MARKER = "BABYSHARK_JUDGE_RUN"

Limit = Literal["time", "memory", "output"]


class CannotJudge(Exception):
    """A tool or a file is missing. The argument says which."""


class Cancelled(Exception):
    """The runner was told to stop."""


@dataclass(frozen=True)
class Run:
    status: int | None  # None if it passed a limit
    output: str
    errors: str
    seconds: float
    limit: float
    passed: Limit | None = None


@dataclass(eq=False)
class _Child:
    pid: int
    streams: Sequence[IO[bytes]]
    limit: float
    memory: int
    passed: Limit | None = None
    seconds: float = 0.0
    last_worked: float = field(default_factory=time.monotonic)

    @cached_property
    def process(self) -> psutil.Process:
        """Looked up late, since most runs are over before anyone watches them."""
        return psutil.Process(self.pid)

    def kill(self) -> None:
        with suppress(psutil.Error):
            self.process.kill()

    def check(self) -> None:
        family = [self.process, *(self.process.children(recursive=True) if self._is_old() else ())]
        seconds = _cpu_seconds(family)
        if seconds > self.seconds:  # it is less when the children were not listed
            self.seconds, self.last_worked = seconds, time.monotonic()
        stalled = time.monotonic() - self.last_worked > max(self.limit, _SHORTEST_STALL)
        if sum(member.memory_info().rss for member in family) > self.memory:
            self.passed = "memory"
        elif self.has_flooded():
            self.passed = "output"
        elif seconds > self.limit or stalled:
            self.passed = "time"
        if self.passed:
            _kill(family)

    def has_flooded(self) -> bool:
        return sum(map(_size, self.streams)) > MAX_OUTPUT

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
        _set_what_programs_inherit()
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

    def hurry(self, limit: float) -> None:
        """Lowers the time limit of the runs that are under way."""
        with self._lock:
            for child in self._children:
                child.limit = min(child.limit, limit)

    def run(
        self,
        command: Sequence[str],
        given: str,
        limit: float,
        folder: Path | None = None,
        memory: int = MAX_MEMORY,
        environment: Mapping[str, str] | None = None,
    ) -> Run:
        # Files, not pipes: a child that outlives the program cannot keep us waiting on one.
        with ExitStack() as stack:
            source, output, errors = (stack.enter_context(_scratch()) for _each in range(3))
            source.write(given.encode())
            source.seek(0)
            if self._over.is_set():
                raise Cancelled
            variables = {**self._environment, **environment} if environment else self._environment
            process = _start(command, folder, variables, source, output, errors)
            child = _Child(process.pid, (output, errors), limit, memory)
            with self._lock:
                self._children.add(child)
                if self._over.is_set():  # while it was starting
                    child.kill()
            if self._yielding:
                with suppress(psutil.Error):
                    child.process.nice(_LOW_PRIORITY)
            try:
                _wait(process, child)
            finally:
                with self._lock:
                    self._children.remove(child)
            if self._over.is_set():
                raise Cancelled
            if not child.passed and child.has_flooded():  # since the last look
                child.passed = "output"
            status = None if child.passed else process.returncode
            return Run(
                status, _tail(output), _tail(errors), child.seconds, child.limit, child.passed
            )

    def _watch(self) -> None:
        """Checks the runs that last from one look to the next. Most are over by then."""
        before = set[_Child]()
        while not self._over.wait(_POLL):
            with self._lock:
                for child in self._children & before:
                    with suppress(psutil.Error, OSError):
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
        message = _("Cannot run %(command)s: %(reason)s", command=command[0], reason=error.strerror)
        raise CannotJudge(message) from error


if sys.platform == "win32":
    import ctypes
    import msvcrt

    _IS_WINE = hasattr(ctypes.windll.ntdll, "wine_get_version")

    def _cpu_seconds(family: Sequence[psutil.Process]) -> float:
        if _IS_WINE:  # it gives our own CPU time as that of every process
            return time.time() - family[0].create_time()
        return sum(sum(member.cpu_times()[:2]) for member in family)

    def _set_what_programs_inherit() -> None:
        """No dialog on a crash, which would wait for a click and so look like a hang."""
        msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)

    def _wait(process: subprocess.Popen[bytes], child: _Child) -> None:
        started = time.monotonic()
        process.wait()
        child.seconds = child.seconds or time.monotonic() - started

else:
    import resource

    def _cpu_seconds(family: Sequence[psutil.Process]) -> float:
        return sum(sum(member.cpu_times()[:4]) for member in family)

    def _set_what_programs_inherit() -> None:
        """A large stack. A system that allows less keeps its own limit."""
        with suppress(ValueError, OSError):
            hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
            resource.setrlimit(resource.RLIMIT_STACK, (STACK, hard))

    def _wait(process: subprocess.Popen[bytes], child: _Child) -> None:
        if sys.platform == "linux":  # so that an endless loop ends even if we are killed
            with suppress(OSError):
                resource.prlimit(
                    process.pid, resource.RLIMIT_CPU, (math.ceil(child.limit) + 5,) * 2
                )
        _pid, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        child.seconds = max(child.seconds, usage.ru_utime + usage.ru_stime)
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)


def _kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _kill_marked(token: str) -> None:
    """An orphan is nobody's child, but it still has our token in its environment."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(_MARKER) == token:
                process.kill()


def _scratch() -> IO[bytes]:
    """A file without a name. On disk, three of them cost a sixth of a run of a C++ program."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("run"), "r+b", buffering=0)
    return TemporaryFile()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _tail(file: IO[bytes]) -> str:
    if not (size := min(_size(file), _KEPT)):
        return ""
    file.seek(-size, os.SEEK_END)
    data = file.read(size)
    return data.decode() if data.isascii() else output_text(data)  # which costs more
