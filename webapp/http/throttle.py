"""Costly work takes turns, which bounds the server's memory and keeps editing quick."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from flask import request
from werkzeug.exceptions import TooManyRequests

PICTURES_AT_ONCE = 2
_LONG_TEXT = 32 * 1024

_easels = threading.BoundedSemaphore(PICTURES_AT_ONCE)
_desk = threading.Lock()


@contextmanager
def easel() -> Iterator[None]:
    """A turn to draw. Nobody queues for one: a waiting request would hold a thread from editors."""
    if not _easels.acquire(blocking=False):
        raise TooManyRequests(retry_after=2)
    try:
        yield
    finally:
        _easels.release()


def desk() -> AbstractContextManager[object]:
    """A turn to read a long text. It is waited for, since someone who types overtakes themself."""
    return _desk if (request.content_length or 0) > _LONG_TEXT else nullcontext()
