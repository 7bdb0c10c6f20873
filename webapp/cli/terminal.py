"""What the commands share: the user's language, options, and reading boards."""

import ctypes
import itertools
import locale
import os
import re
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

from solver import PuzzleError
from solver.formats.paste.exports import link_in_start, set_in
from solver.formats.paste.reader import MAX_TEXT, check_length, read_paste
from solver.puzzle import Puzzle
from webapp.core.decoding import text_of
from webapp.core.i18n import _
from webapp.core.words.errors import remarks

Command = TypeVar("Command", bound=Callable[..., Any])

HOST, PORT = "127.0.0.1", 16236
DEFAULT_URL = f"http://{HOST}:{PORT}"

_LINK = re.compile(r"://|/(?:p|set)/Z|^(?:Z0|[A-Z][0-9A-Za-z]{10})[0-9A-Za-z]*$")
_STD_OUTPUT_HANDLE, _ENABLE_VIRTUAL_TERMINAL_PROCESSING = -11, 4  # from Windows' headers


class Refusal(click.ClickException):
    """Bad input or a missing tool: one line on standard error, and exit status 2."""

    exit_code = 2

    def show(self, file: Any = None) -> None:
        click.echo(f"babyshark: {printable(self.message)}", err=True)


def printable(text: str) -> str:
    """One line of a user's text, in which whatever could drive the terminal is spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of those, and calls its locale "Korean_Korea".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if name.lower().startswith("ko") else "en"


def enable_colour() -> bool:
    """Whether the terminal takes escape codes. A Windows console must be asked; Click does not."""
    if sys.platform == "win32":
        kernel, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        kernel.GetStdHandle.restype = ctypes.c_void_p
        console = ctypes.c_void_p(kernel.GetStdHandle(_STD_OUTPUT_HANDLE))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def public_url_option(command: Command) -> Command:
    return click.option(
        "--public-url",
        envvar="BABYSHARK_PUBLIC_URL",
        metavar="URL",
        callback=_checked_url,
        help=_("The base of every link that is written (or BABYSHARK_PUBLIC_URL)."),
    )(command)


def _checked_url(context: click.Context, option: click.Parameter, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or set(url) & set('?# "<>\n'):
        raise Refusal(_("The public URL must look like https://example.org/shark."))
    return url.rstrip("/")


def read_input(source: str) -> list[Puzzle]:
    """The boards in a file, on standard input for "-", or in a link or code given directly."""
    return boards_in(input_text(source))


def input_text(source: str) -> str:
    """The text of such a source. For one of our own files, it is the link that the file names."""
    if _LINK.search(source) and not os.path.exists(source):
        return source
    try:
        with click.open_file(source, "rb") as file:
            data = file.read(MAX_TEXT + 1)
    except OSError as error:
        raise cannot_use(source, error) from error
    if link := link_in_start(data):
        return link
    check_length(data)
    return text_of(data)


def boards_in(text: str) -> list[Puzzle]:
    if board_set := set_in(text):
        if not board_set.boards:
            raise PuzzleError("no-plain-board")
        return list(board_set.boards.values())
    paste = read_paste(text)
    puzzles = paste.whole()
    for remark in remarks(paste):
        click.echo(f"babyshark: {printable(remark)}", err=True)
    return puzzles


def cannot_use(path: str | Path, error: OSError) -> Refusal:
    return Refusal(_("Cannot use %(path)s: %(reason)s", path=path, reason=error.strerror))


def on_interrupt(handler: Callable[[int, FrameType | None], object]) -> None:
    """Calls `handler` on Ctrl+C, a kill or a closed terminal, so that each cleans up.

    Only the first signal counts, since a second would interrupt the cleaning.
    """
    count = itertools.count()

    def once(number: int, frame: FrameType | None) -> None:
        if next(count) == 0:
            handler(number, frame)

    for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"} & set(dir(signal)):
        signal.signal(getattr(signal, name), once)
