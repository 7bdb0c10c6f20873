"""Keeping the server's memory near what its current jobs need."""

import ctypes
import platform
import traceback

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """By default each thread keeps a heap as big as its worst request."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def trim_heap() -> None:
    """Python's small objects cannot reuse what a picture freed, so the system gets it back."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def drop_locals(error: BaseException | None) -> None:
    """An error holds every variable of the calls that it ended, such as a paste's rows."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__
