"""Judging on a thread of its own, one source at a time, for as long as someone is watching."""

import secrets
import threading
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import NamedTuple

from webapp.judge.examining import Stage
from webapp.judge.judging import Settings, judge_source
from webapp.judge.report import Report
from webapp.judge.running import CannotJudge, Runner
from webapp.judge.solution import Source
from webapp.words.i18n import _

_HEARTBEAT = 0.2
_WAIT_FOR_TURN = 2.0  # a run that was just cancelled takes a moment to end


class Status(NamedTuple):
    stage: Stage
    done: int
    total: int


class BackgroundJudge:
    def __init__(self) -> None:
        self.key = secrets.token_urlsafe(24)
        self._turn = threading.Lock()
        self._runner: Runner | None = None

    def watch(self, source: Source, settings: Settings) -> Generator[Status | Report, None, None]:
        """The status a few times a second, then the report. Closing this ends the program.

        Raises CannotJudge while another run is on, and Cancelled after `stop`.
        """
        if not self._turn.acquire(timeout=_WAIT_FOR_TURN):
            raise CannotJudge(_("Another program is being tested. Wait for it, or cancel it."))
        status = Status("compiling", 0, 0)

        def progress(stage: Stage, done: int, total: int) -> None:
            nonlocal status
            status = Status(stage, done, total)

        try:
            with ThreadPoolExecutor(1) as thread, Runner(yielding=True) as runner:
                self._runner = runner
                judging: Future[Report] = thread.submit(
                    copy_context().run, judge_source, source, runner, settings, progress
                )
                while not judging.done():
                    yield status
                    wait([judging], _HEARTBEAT)
                yield judging.result()
        finally:
            self._runner = None
            self._turn.release()

    def stop(self) -> None:
        """Ends the program that is running, if one is."""
        if runner := self._runner:
            runner.cancel()
