"""Costly work takes turns, and the same result is made once.

Every view goes through here unless it is marked `quick`. Two jobs run at a time, one heavy and one
light, so that a small board never waits behind a GIF. Python runs one thread at a time, so more
would only slow the edits. A waiting request holds a thread, and some are always left.
"""

import gc
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import wraps
from typing import Any, NamedTuple

from cachetools import LRUCache
from flask import Response, current_app, request
from werkzeug.exceptions import TooManyRequests

from webapp.http import headers, memory

THREADS, MAX_WAITING = 120, 100
CACHE_BYTES = 16 * 1024 * 1024

_LARGE_LINK = 300  # characters: past any 20×20
_LARGE_BODY = 32 * 1024
_QUICK: set[object] = set()


class Made(NamedTuple):
    """A response, compressed, in a form that threads can share."""

    body: bytes
    status: int
    headers: list[tuple[str, str]]


def quick(view: headers.View) -> headers.View:
    """Marks a view that never waits: it is cheap, or bounds itself."""
    _QUICK.add(view)
    return view


class Throttle:
    def __init__(self, compress: Callable[[Response], Response]) -> None:
        self._compress = compress
        self._places = threading.BoundedSemaphore(MAX_WAITING)
        self._lanes = {is_heavy: threading.Lock() for is_heavy in (False, True)}
        self._lock = threading.Lock()  # guards the two below
        self._kept = LRUCache[Hashable, Made](CACHE_BYTES, lambda made: len(made.body) + 2000)
        self._making: dict[Hashable, Future[Made]] = {}

    def around(self, view: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(view)
        def throttled(**values: Any) -> Response:
            made = self._result(lambda: view(**values))
            return Response(made.body, made.status, made.headers)

        return view if view in _QUICK else throttled

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

    def _result(self, view: Callable[[], Any]) -> Made:
        key = (headers.etag(), str(request.accept_encodings)) if headers.cacheable() else object()
        with self._lock:
            if key in self._kept:
                return self._kept[key]
            if not self._places.acquire(blocking=False):
                raise TooManyRequests(retry_after=2)
            is_first, making = key not in self._making, self._making.setdefault(key, Future())
        try:
            if is_first:
                self._make(view, key, making)
            return making.result()
        finally:
            self._places.release()

    def _make(self, view: Callable[[], Any], key: Hashable, making: Future[Made]) -> None:
        with self._lanes[_is_heavy()]:
            try:
                response = self._compress(current_app.make_response(view()))
                made = Made(response.get_data(), response.status_code, list(response.headers))
                making.set_result(made)
            except Exception as error:
                memory.drop_locals(error)
                making.set_exception(error)
            if _has_large_body():
                gc.collect()  # reading it leaves cycles, which would pile up between collections
            if _is_heavy():
                memory.trim_heap()
        with self._lock:
            del self._making[key]
            if headers.cacheable() and not making.exception() and len(made.body) < CACHE_BYTES // 2:
                self._kept[key] = made


def _is_heavy() -> bool:
    costly_kind = request.path.endswith((".gif", ".zip", "/order", "/quiz/next"))
    return costly_kind or len(request.path) > _LARGE_LINK or _has_large_body()


def _has_large_body() -> bool:
    return (request.content_length or 0) > _LARGE_BODY
