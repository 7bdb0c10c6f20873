"""Costly work takes turns, and the same result is made once.

Each view names its lane in `costs`. A lane runs one job at a time, so a small board never waits
behind a GIF, a search or the parser. Python runs one thread at a time, so more would only slow the
edits. A waiting request holds a thread, and some are always left.
"""

import gc
import threading
import traceback
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from typing import Any, NamedTuple, get_args

from cachetools import LRUCache
from flask import Response, current_app, request
from werkzeug.exceptions import TooManyRequests

from webapp.core import headers
from webapp.core.costs import LANE_OF, Lane

THREADS, MAX_WAITING = 120, 100
CACHE_BYTES = 16 * 1024 * 1024

_LARGE_BODY = 32 * 1024


class SharedResponse(NamedTuple):
    """A response, compressed, in a form that threads can share."""

    body: bytes
    status: int
    headers: list[tuple[str, str]]


class _Lane:
    """Runs jobs one at a time, all on one thread, so that each reuses the memory of the last.

    On the threads of their requests, each of those would keep as much as its largest job took.
    """

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1)
        # Jobs wait here and not in the worker's queue, which Python would work off before it exits.
        self._turn = threading.Lock()

    def run(self, job: Callable[[], None]) -> None:
        """Runs the job with the caller's request and language, and returns when it is done."""
        with self._turn:
            self._worker.submit(copy_context().run, job).result()


class Throttle:
    def __init__(self, compress: Callable[[Response], Response]) -> None:
        self._compress = compress
        self._places = threading.BoundedSemaphore(MAX_WAITING)
        self._lanes = {name: _Lane() for name in get_args(Lane)}
        self._lock = threading.Lock()  # guards the two below
        self._kept = LRUCache[Hashable, SharedResponse](
            CACHE_BYTES, lambda shared: len(shared.body) + 2000
        )
        self._pending: dict[Hashable, Future[SharedResponse]] = {}

    def around(self, view: Callable[..., Any]) -> Callable[..., Any]:
        """Returns the view made to wait for its turn, or itself if it is marked `quick`."""
        if view not in LANE_OF:
            raise TypeError(f"{view.__name__} does not say what it costs")
        if (lane := LANE_OF[view]) is None:
            return view

        @wraps(view)
        def throttled(**values: Any) -> Response:
            shared = self._result(lambda: view(**values), lane())
            return Response(shared.body, shared.status, shared.headers)

        return throttled

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

    def _result(self, view: Callable[[], Any], lane: Lane) -> SharedResponse:
        """Returns the response from the cache, from an equal request under way, or from the view.

        Raises TooManyRequests if every place to wait is taken.
        """
        key = (headers.etag(), str(request.accept_encodings)) if headers.cacheable() else object()
        with self._lock:
            if key in self._kept:
                return self._kept[key]
            if not self._places.acquire(blocking=False):
                raise TooManyRequests(retry_after=2)
            is_first = key not in self._pending
            pending = self._pending.setdefault(key, Future())
        try:
            if is_first:
                self._lanes[lane].run(lambda: self._make(view, key, pending))
            return pending.result()
        finally:
            self._places.release()

    def _make(
        self, view: Callable[[], Any], key: Hashable, pending: Future[SharedResponse]
    ) -> None:
        """Gives `pending` the view's response or error, and keeps a response that may be kept."""
        shared = None
        try:
            response = self._compress(current_app.make_response(view()))
            body = response.get_data()
            shared = SharedResponse(body, response.status_code, list(response.headers))
            pending.set_result(shared)
        except Exception as error:
            _drop_locals(error)
            pending.set_exception(error)
        if (request.content_length or 0) > _LARGE_BODY:
            gc.collect()  # reading it leaves cycles, which would pile up between collections
        with self._lock:
            del self._pending[key]
            if shared and headers.cacheable() and len(shared.body) < CACHE_BYTES // 2:
                self._kept[key] = shared


def _drop_locals(error: BaseException | None) -> None:
    """Frees the variables of the calls that an error ended, such as a paste's rows."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__
