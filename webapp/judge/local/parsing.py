"""Parsing and rewriting sources in a child process, under limits.

A few kilobytes can crash tree-sitter, or keep it busy for minutes with the interpreter's lock held.
"""

import multiprocessing
import os
import signal
import sys
import sysconfig
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import psutil

from solver import PuzzleError
from solver.judge.runs import MB
from webapp.judge.languages.language import Language
from webapp.judge.recording import CannotRecord, RecordedCopy, rewrite
from webapp.judge.source import Source, parse

Result = TypeVar("Result")

SECONDS = 1.5  # of CPU time, so that a slow host refuses no more than a quick one
MEMORY = 100 * MB
_POLL = 0.01
_PYTHON = Path(sys.prefix, "bin", f"python{sysconfig.get_python_version()}")


def read_source(text: str, language: Language) -> Source:
    """The source, ready for a driver. Parsing or rewriting it raises PuzzleError at a limit."""
    parsed = _parser.call(partial(parse, text, language))
    return Source(language, parsed, cache(partial(_recorded_copy, parsed.text, language)))


def _recorded_copy(text: str, language: Language) -> RecordedCopy | None:
    with suppress(CannotRecord):
        return _parser.call(partial(rewrite, text, language.id))
    return None


class _OneProcessPool:
    """A pool of one process. The pool has no limits of its own, so the caller watches it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        if _PYTHON.exists():  # a server that embeds Python, as uWSGI does, is `sys.executable`
            context.set_executable(str(_PYTHON))
        self._pool = ProcessPoolExecutor(1, context, _follow_parent)
        self._process = psutil.Process(self._pool.submit(os.getpid).result())

    @property
    def is_fresh(self) -> bool:
        """Whether it is alive, and an earlier task has not used up the memory of the next."""
        with suppress(psutil.Error):
            return 0 < self._process.memory_info().rss < MEMORY * 2 // 3
        return False

    def call(self, task: Callable[[], Result]) -> Result:
        """The task's result. Raises PuzzleError if it crashes the process or passes a limit."""
        try:
            deadline = self._seconds() + SECONDS
            return self._watch(self._pool.submit(task), deadline)
        except (BrokenProcessPool, psutil.NoSuchProcess):
            raise PuzzleError("parser-crashed") from None

    def end(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
        self._pool.shutdown(wait=False)

    def _watch(self, running: Future[Result], deadline: float) -> Result:
        while wait([running], _POLL).not_done:
            if self._seconds() > deadline:
                raise PuzzleError("parser-too-slow", limit=SECONDS)
            if self._process.memory_info().rss > MEMORY:
                raise PuzzleError("parser-too-big", limit=MEMORY // MB)
        return running.result()

    def _seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])


def _follow_parent() -> None:
    """Leaves Ctrl+C to the parent, and ends this process if the parent is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


class _Parser:
    """Runs one task at a time, in a child that is started when needed and replaced if it fails."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._child: _OneProcessPool | None = None

    def call(self, task: Callable[[], Result]) -> Result:
        with self._turn:
            if self._child and not self._child.is_fresh:
                self._end_child()
            self._child = self._child or _OneProcessPool()
            try:
                return self._child.call(task)
            except (PuzzleError, KeyboardInterrupt):
                self._end_child()
                raise

    def _end_child(self) -> None:
        if self._child:
            self._child.end()
        self._child = None


_parser = _Parser()
