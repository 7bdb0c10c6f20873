"""How Python, JavaScript and Java spell their calls to the recorder."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from webapp.judge.languages.javascript import module_statements
from webapp.judge.languages.language import text_of
from webapp.judge.recording.declarations import Variable
from webapp.judge.recording.expressions import parts_of

RECORDERS = Path(__file__).with_name("recorders")

Around = tuple[str, str]  # the text to put before a node, and after it


class Visible(NamedTuple):
    """A variable as a site sees it."""

    id: int
    variable: Variable
    owner: str  # "global", "static", "field", "parameter" or "local"


Scope = Sequence[Visible]


def recorder(name: str) -> str:
    """The text of a file in `recorders/`."""
    return (RECORDERS / name).read_text(encoding="utf-8")


class Dialect(ABC):
    """The calls of one language. An instance serves one source."""

    printers: frozenset[str]  # a statement that mentions one of these names prints
    prompters: frozenset[str] = frozenset()  # one of these may print as it reads
    runs_top_level = False

    @abstractmethod
    def look(self, site: int, scope: Scope) -> str:
        """A statement that shows the recorder every variable in scope."""

    @abstractmethod
    def condition(self, site: int, scope: Scope) -> Around:
        """What makes a step of a condition, and keeps its truth."""

    @abstractmethod
    def package(
        self, text: str, root: Node, scopes: Mapping[int, Scope]
    ) -> tuple[str, dict[str, str]]:
        """The finished copy of a rewritten text, and the files that go beside it."""

    def begin(self, site: int) -> str:
        """A statement that starts a step."""
        return f"babyshark_recording.begin({site});"

    def probe(self, probe: int) -> Around:
        """What reports the value of an expression, and keeps that value."""
        return f"babyshark_recording.probe({probe},", ")"

    def marks(self, statement: Node) -> Around:
        """The statements that mark the output before and after a statement that prints."""
        return "babyshark_recording.mark(0);", "babyshark_recording.mark(1);"

    def additions(self, root: Node) -> Iterator[tuple[Node, Around]]:
        """Whatever else the language needs to be added to the source."""
        yield from ()


class PythonDialect(Dialect):
    """The recorder reads variables from the caller's frame, by a table of names."""

    printers = frozenset({"print", "stdout"})
    prompters = frozenset({"input"})
    runs_top_level = True

    def look(self, site: int, scope: Scope) -> str:
        return f"babyshark_recording.look({site});"

    def condition(self, site: int, scope: Scope) -> Around:
        return f" babyshark_recording.look({site},babyshark_recording.begin({site}) or (", "))"

    def package(
        self, text: str, root: Node, scopes: Mapping[int, Scope]
    ) -> tuple[str, dict[str, str]]:
        # The first line may be a `def`, before which no import fits, so the text is run by `exec`.
        names = {
            site: [(seen.id, seen.variable.name) for seen in scope]
            for site, scope in scopes.items()
        }
        launcher = (
            "import babyshark_recorder\n"
            f"babyshark_recording = babyshark_recorder.Recorder({names!r})\n"
            f"exec(compile({text!r}, 'solution.py', 'exec'))\n"
        )
        return launcher, {"babyshark_recorder.py": recorder("babyshark_recorder.py")}


class JavaScriptDialect(Dialect):
    """Variables are passed as functions, since reading one before its `let` throws."""

    printers = frozenset({"console", "stdout"})
    prompters = frozenset({"question", "prompt"})
    runs_top_level = True

    def look(self, site: int, scope: Scope) -> str:
        return self._looking(site, scope) + ";"

    def _looking(self, site: int, scope: Scope) -> str:
        readers = ",".join(f"[{seen.id},()=>{seen.variable.name}]" for seen in scope)
        return f"babyshark_recording.looks({site})&&babyshark_recording.see([{readers}])"

    def condition(self, site: int, scope: Scope) -> Around:
        return (
            f"babyshark_recording.first((babyshark_recording.begin({site}),",
            f"),{self._looking(site, scope)})",
        )

    def package(
        self, text: str, root: Node, scopes: Mapping[int, Scope]
    ) -> tuple[str, dict[str, str]]:
        statements = parts_of(root)
        is_module = bool(module_statements(root))
        is_strict = any(text_of(node)[1:11] == "use strict" for node in statements[:2])
        script = json.dumps(recorder("recorder.js") + "\nreturn recorder(fs, process);")
        head = '"use strict";' if is_strict else ""
        head += 'import babysharkFs from "fs";' if is_module else 'const babysharkFs=require("fs");'
        head += (
            f'const babyshark_recording=new Function("fs","process",{script})(babysharkFs,process);'
        )
        return head + ("//" if text.startswith("#!") else "") + text, {}


class JavaDialect(Dialect):
    """The recorder is in a package of its own, so that a source in any package can call it."""

    printers = frozenset({"print", "println", "printf", "write", "append", "flush", "close"})
    _RECORDER = "babyshark_recording.BabysharkRecorder"

    def begin(self, site: int) -> str:
        return f"{self._RECORDER}.begin({site});"

    def look(self, site: int, scope: Scope) -> str:
        return f"if({self._looking(site, scope)}){{}}"

    def _looking(self, site: int, scope: Scope) -> str:
        seen = "".join(f".see({each.id},{each.variable.name})" for each in scope)
        return f"{self._RECORDER}.looks({site})&&{self._RECORDER}.IT{seen}.done()"

    def condition(self, site: int, scope: Scope) -> Around:
        before = f"{self._RECORDER}.second({self._RECORDER}.begin({site}),("
        return before, f"),{self._looking(site, scope)})"

    def probe(self, probe: int) -> Around:
        return f"{self._RECORDER}.probe({probe},", ")"

    def marks(self, statement: Node) -> Around:
        return f"{self._RECORDER}.mark(0);", f"{self._RECORDER}.mark(1);"

    def package(
        self, text: str, root: Node, scopes: Mapping[int, Scope]
    ) -> tuple[str, dict[str, str]]:
        return text, {"BabysharkRecorder.java": recorder("BabysharkRecorder.java")}
