"""Costly work takes turns, which bounds the server's memory and keeps editing quick."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from flask import request
from werkzeug.exceptions import TooManyRequests

PICTURES_AT_ONCE = 2
_LONG_TEXT = 32 * 1024

_picture_slots = threading.BoundedSemaphore(PICTURES_AT_ONCE)
_long_texts = threading.Lock()


@contextmanager
def picture_slot() -> Iterator[None]:
    """A slot to draw in. Nobody queues for one: that would hold a thread from editors."""
    if not _picture_slots.acquire(blocking=False):
        raise TooManyRequests(retry_after=2)
    try:
        yield
    finally:
        _picture_slots.release()


def long_text_slot() -> AbstractContextManager[object]:
    """The slot to read a long text in. It is waited for: a typist overtakes themself."""
    return _long_texts if (request.content_length or 0) > _LONG_TEXT else nullcontext()
