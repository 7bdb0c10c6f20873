"""What the judge must know of a language."""

import os
import re
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import tree_sitter
from tree_sitter import Node

from webapp.judge.running import MAX_MEMORY, CannotJudge, Runner
from webapp.words.i18n import _

TIME_LIMIT = 2.0
TAPS = Path(__file__).with_name("taps")

Variant = Literal["plain", "tapped", "checked"]
Insertion = tuple[int, str]  # text for the source, at a byte

_COMPILE_SECONDS, _COMPILE_MEMORY = 120.0, 4 * MAX_MEMORY


class CompileError(Exception):
    """The argument is the compiler's output."""


class OldCompilerError(CompileError):
    """From a compiler that lacks the real judge's standard, so the source may be right."""


class Located(NamedTuple):
    """An error's own words, and its line in the source."""

    message: str
    line: int | None


@dataclass(frozen=True)
class Workbench:
    """A folder to compile in. Names are relative: MinGW fails on a path that is not ASCII."""

    folder: Path
    runner: Runner

    def save(self, name: str, text: str) -> str:
        (self.folder / name).write_bytes(text.encode())
        return name

    def copy(self, tap: str) -> str:
        shutil.copy(TAPS / tap, self.folder)
        return tap

    def compile(self, *command: str) -> None:
        run = self.runner.run(command, "", _COMPILE_SECONDS, self.folder, _COMPILE_MEMORY)
        if run.status != 0:
            raise CompileError(run.output + run.errors)


class Language(ABC):
    id: str  # also the name of its Pygments lexer
    name: str
    suffixes: tuple[str, ...]
    time_limit = TIME_LIMIT
    memory = MAX_MEMORY
    has_sanitizers = False
    error_line: str  # a pattern of where a crash or a compiler points into the source
    error_message: str
    error_comes_last = False

    @abstractmethod
    def grammar(self) -> object:
        """Its tree-sitter language."""

    @abstractmethod
    def build(self, text: str, bench: Workbench, variant: Variant) -> list[str]:
        """The command that runs this source. Raises CompileError."""

    @abstractmethod
    def call(self, tap: str, *arguments: object) -> str:
        """A statement that calls one of the functions in `taps/`."""

    def after(self, statement: Node, calls: str) -> Iterator[Insertion]:
        """Puts calls after a statement. Braces keep them under the same `if` or loop."""
        if statement.type == "expression_statement":
            yield from ((statement.start_byte, "{"), (statement.end_byte, f";{calls}}}"))
        else:
            yield statement.end_byte, f";{calls}"

    def around(self, loop: Node, body: Node, entering: str, each: str) -> Iterator[Insertion]:
        """Puts one call before a loop, and one at the start of each round."""
        while loop.parent and loop.parent.type == "labeled_statement":
            loop = loop.parent
        yield from ((loop.start_byte, "{" + entering), (body.start_byte, "{" + each))
        yield from ((body.end_byte, "}"), (loop.end_byte, "}"))

    def parse(self, text: str) -> Node:
        parser = tree_sitter.Parser(tree_sitter.Language(self.grammar()))
        return parser.parse(text.encode()).root_node

    def locate(self, errors: str) -> Located:
        """The error in what a crash or a compiler printed."""
        at = -self.error_comes_last
        lines, messages = (
            re.findall(p, errors, re.M) for p in (self.error_line, self.error_message)
        )
        return Located(
            messages[at].strip()[:300] if messages else "", int(lines[at]) if lines else None
        )


def tool(names: Iterable[str], installers: dict[str, str], folders: Iterable[Path] = ()) -> str:
    """The path of the first of these programs on PATH, or else in one of `folders`."""
    names = list(names)
    paths = [None, *map(str, folders)]
    found = next(filter(None, (shutil.which(n, path=p) for p in paths for n in names)), None)
    if found is None:
        command = installers.get(sys.platform, installers["linux"])
        message = _(
            "%(tool)s was not found. To install it: %(command)s", tool=names[0], command=command
        )
        raise CannotJudge(message)
    return os.path.abspath(found)


def descendants(root: Node) -> Iterator[Node]:
    """The named nodes in the order of the source."""
    stack = [root]
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.named_children)


def text_of(node: Node) -> str:
    return (node.text or b"").decode()
