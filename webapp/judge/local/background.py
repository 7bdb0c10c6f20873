"""Running a job on a thread of its own, one at a time, for as long as someone is watching."""

import secrets
import threading
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait

from solver.judge.runs import Batch, Finding
from webapp.judge.local.errors import Busy
from webapp.judge.local.judging import COMPILING, JobMaker, drive_source
from webapp.judge.local.running import Runner
from webapp.judge.source import Source

_HEARTBEAT = 0.2
_WAIT_FOR_TURN = 2.0  # a run that was just cancelled takes a moment to end


class BackgroundJudge:
    def __init__(self) -> None:
        self.key = secrets.token_urlsafe(24)
        self._turn = threading.Lock()
        self._runner: Runner | None = None

    def watch(self, source: Source, make_job: JobMaker[Finding]) -> Generator[Batch, None, Finding]:
        """Yields the present batch a few times a second, and returns the job's finding.

        Closing the generator ends the program. Raises Busy while another run is on, and
        Cancelled after `stop`.
        """
        if not self._turn.acquire(timeout=_WAIT_FOR_TURN):
            raise Busy
        present = COMPILING

        def progress(batch: Batch) -> None:
            nonlocal present
            present = batch

        try:
            with ThreadPoolExecutor(1) as thread, Runner(yielding=True) as runner:
                self._runner = runner
                driving = thread.submit(drive_source, source, make_job, runner, progress)
                while not driving.done():
                    yield present
                    wait([driving], _HEARTBEAT)
                return driving.result()
        finally:
            self._runner = None
            self._turn.release()

    def stop(self) -> None:
        """Ends the program that is running, if one is."""
        if runner := self._runner:
            runner.cancel()
