"""From a source as it was saved to a program that can be run on a board."""

import os
import re
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from webapp.judge.languages.language import (
    TIME_LIMIT,
    CompileError,
    Language,
    Variant,
    Workbench,
    descendants,
    text_of,
)
from webapp.judge.running import MAX_MEMORY, Run, Runner

_OUR_FILE = "input.txt"
_STRINGS = {"string", "string_literal", "template_string", "raw_string_literal"}
_INPUT_PATH = re.compile(r"(?:\.(?:txt|in|inp)|[/\\](?:input\w*|stdin))\W$", re.IGNORECASE)
_WRITING = re.compile(r"""stdout|ofstream|Writer|OutputStream|PrintStream|writeFile|["']w""")
_JOINS = re.compile(r"(?:path\.(?:join|resolve))\(")


class NamedFile(NamedTuple):
    name: str
    line: int


@dataclass(frozen=True)
class Source:
    """A source in which every input file is ours, so that it can be given the board there too."""

    text: str
    language: Language
    files: Sequence[NamedFile]  # those that the real judge does not have
    reads_ours: bool

    @classmethod
    def of(cls, text: str, language: Language) -> "Source":
        text = re.sub("\r\n?", "\n", text)
        data, named = text.encode(), list(_input_paths(language.parse(text)))
        files = [
            NamedFile(text_of(path).strip("rf").strip("'\"`"), path.start_point.row + 1)
            for path, _ in named
        ]
        portable = [file.name == "/dev/stdin" for file in files]
        if sys.platform != "win32":
            named = [pair for pair, keep in zip(named, portable, strict=True) if not keep]
        for whole in sorted({whole for _, whole in named}, key=lambda node: -node.start_byte):
            ours = f'("{_OUR_FILE}"{chr(10) * text_of(whole).count(chr(10))})'
            data = data[: whole.start_byte] + ours.encode() + data[whole.end_byte :]
        # A source that names /dev/stdin chooses it on the real judge.
        return cls(data.decode(), language, [] if any(portable) else files, bool(named))


def _input_paths(root: Node) -> Iterator[tuple[Node, Node]]:
    """Each string that names an input file, with the whole expression that makes its path."""
    for node in descendants(root):
        if node.type in _STRINGS and _INPUT_PATH.search(text_of(node)[-60:]):
            whole = node
            while (outer := whole.parent) and (outer.type.startswith("binary_") or _joins(outer)):
                whole = outer
            if outer and outer.type not in ("expression_statement", "preproc_include"):
                call = outer.parent if "argument" in outer.type else None
                if not (call and _WRITING.search(text_of(call))):
                    yield node, whole


def _joins(node: Node) -> bool:
    call = node.parent if "argument" in node.type else node
    return bool(call and _JOINS.match(text_of(call).removeprefix("os.")))


@dataclass(frozen=True)
class Program:
    runner: Runner
    command: Sequence[str]
    time_limit: float = TIME_LIMIT
    memory: int = MAX_MEMORY
    folder: Path | None = None  # where it was built; a bare command runs where the user stands
    reads_ours: bool = False
    environment: Mapping[str, str] = field(default_factory=dict)
    _own_folders: dict[int, Path] = field(default_factory=dict, init=False)

    @property
    def own_folder(self) -> Path | None:
        """Where this thread runs it, so that runs side by side share no file."""
        thread = threading.get_ident()
        if self.folder and thread not in self._own_folders:
            self._own_folders[thread] = self.folder / f"run-{thread}"
            self._own_folders[thread].mkdir(exist_ok=True)
        return self._own_folders.get(thread)

    def run(self, given: str, limit: float, with_file: bool = True) -> Run:
        if (folder := self.own_folder) and self.reads_ours:
            if with_file:
                (folder / _OUR_FILE).write_bytes(given.encode())
            else:
                (folder / _OUR_FILE).unlink(missing_ok=True)
        return self.runner.run(self.command, given, limit, folder, self.memory, self.environment)

    def hurry(self, limit: float) -> None:
        self.runner.hurry(limit)

    def without_paths(self, errors: str) -> str:
        return _without(self.folder, errors) if self.folder else errors


def build(source: Source, bench: Workbench, variant: Variant = "plain") -> Program:
    """Compiles a copy in UTF-8 under a plain name. Raises CompileError."""
    language, own = source.language, Workbench(bench.folder / variant, bench.runner)
    own.folder.mkdir()
    try:
        command = language.build(source.text, own, variant)
    except CompileError as error:
        raise type(error)(_without(own.folder, str(error))) from None
    return Program(
        own.runner, command, language.time_limit, language.memory, own.folder, source.reads_ours
    )


def _without(folder: Path, text: str) -> str:
    return text.replace(f"{folder.as_uri()}/", "").replace(f"{folder}{os.sep}", "")
