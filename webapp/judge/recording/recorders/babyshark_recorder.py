"""The recorder of a Python program. solver/judge/recording/tape.py describes what it writes."""

import itertools
import json
import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from types import FrameType, ModuleType

MOST_BYTES = 1_000_000
MOST_TEXT = 16_000  # of one value
HEARTBEAT = 4096


def shared_start(one: str, other: str) -> int:
    """How many characters the two texts have in common at their start."""
    differing = itertools.compress(itertools.count(), map(str.__ne__, one, other))
    return next(differing, min(len(one), len(other)))


class Recorder:
    """What the rewritten source calls `babyshark_recording`."""

    def __init__(self, scopes: dict[int, list[tuple[int, str]]]) -> None:
        with open("setting.txt", encoding="ascii") as setting:
            n, self.first, self.last, self.stop, *watched = map(int, setting.read().split())
        self.watched = set(watched)
        self.most_items = (n + 2) ** 2
        self.scopes = {
            site: [(variable, compile(name, "", "eval")) for variable, name in scope]
            for site, scope in scopes.items()
        }
        self.watched_scopes = {
            site: [pair for pair in scope if pair[0] in self.watched]
            for site, scope in self.scopes.items()
        }
        self.file = os.open("recording.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        self.encode = json.JSONEncoder(separators=(",", ":"), default=self.plain).encode
        self.steps = self.written_step = self.size = 0
        self.site = -1
        self.in_window = self.stopped = False
        self.last_runs: dict[int, int] = {}
        self.texts: dict[int, str] = {}
        self.probed: dict[int, tuple[int, int]] = {}

    def write(self, line: str) -> None:
        self.size += os.write(self.file, line.encode() + b"\n")

    def begin(self, site: int) -> None:
        """Starts a step."""
        steps = self.steps = self.steps + 1
        if steps > self.stop or self.size > MOST_BYTES:
            self.end()
        self.site = site
        self.last_runs[site] = steps
        self.in_window = self.first <= steps <= self.last
        if self.in_window or site in self.watched:
            self.written_step = steps
            self.write(f"s {site} {steps}")
        elif steps % HEARTBEAT == 0:
            self.write(f"t {steps}")

    def end(self) -> None:
        """Stops the program. If it catches SystemExit, its next step raises that again."""
        if not self.stopped:
            self.stopped = True
            for site, step in self.last_runs.items():
                self.write(f"l {site} {step}")
            self.write(f"x {self.steps - 1}")
        raise SystemExit(0)

    def look(self, site: int, result: object = None) -> object:
        """Writes the variables that have changed, and passes on the result of a condition."""
        if site != self.site:
            self.begin(site)
        if self.in_window or site in self.watched:
            self.see(site, sys._getframe(1))
        return result

    def rounds(self, items: Iterable[object]) -> Iterator[tuple[object, None]]:
        """The items of a `for`, each with a value to assign to `babyshark_recording[site]`."""
        return zip(items, itertools.repeat(None))

    def __setitem__(self, site: int, _nothing: None) -> None:
        self.begin(site)
        if self.in_window or site in self.watched:
            self.see(site, sys._getframe(1))

    def see(self, site: int, frame: FrameType) -> None:
        names = frame.f_locals
        for variable, code in (self.scopes if self.in_window else self.watched_scopes)[site]:
            try:
                text = self.text_of(eval(code, frame.f_globals, names))
            except (NameError, AttributeError, TypeError, ValueError, RecursionError):
                text = "null"
            old = self.texts.get(variable, "null")
            if text != old:
                self.texts[variable] = text
                front = shared_start(old, text)
                back = shared_start(old[front:][::-1], text[front:][::-1])
                self.write(f"v {variable} {front} {back} {text[front : len(text) - back]}")

    def text_of(self, value: object) -> str:
        if type(value) is int:
            return str(value)
        if isinstance(value, dict) and not all(isinstance(key, str) for key in value):
            value = self.clipped(value.items(), len(value))
        elif isinstance(value, list):
            value = self.clipped(value, len(value))
        text = self.encode(value)
        return text if len(text) <= MOST_TEXT else "null"

    def clipped(self, items: Iterable[object], length: int) -> list[object]:
        shown = list(itertools.islice(items, self.most_items))
        return shown if len(shown) == length else [*shown, {"...": length}]

    def plain(self, value: object) -> object:
        """Something that JSON can hold in place of a queue, a set or an object."""
        if isinstance(value, deque | set | frozenset | bytearray):
            return self.clipped(value, len(value))
        if callable(value) or isinstance(value, ModuleType):
            return None
        if type(value).__module__ == "queue":
            return getattr(value, "queue", None)
        if type(value).__module__ == "__main__":
            return getattr(value, "__dict__", None)
        return None

    def probe(self, probe: int, value: object) -> object:
        """Writes an index or an operand, once for each step that is written, and passes it on."""
        if (self.in_window or probe in self.watched) and type(value) is int:
            report = value, self.written_step
            if self.probed.get(probe) != report:
                self.probed[probe] = report
                self.write(f"p {probe} {value}")
        return value

    def mark(self, is_after: int) -> None:
        """Marks the output before or after a statement that prints."""
        if self.in_window:
            sys.stdout.write(f"\x1e{self.steps * is_after}\x1f")
