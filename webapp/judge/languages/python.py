"""Python, run by our own interpreter."""

import re
import sys
from collections.abc import Iterator

import tree_sitter_python
from tree_sitter import Node

from webapp.judge.languages.language import TIME_LIMIT, Insertion, Language, Variant, Workbench

_PYTHON = [sys.executable, "-X", "utf8"]


class Python(Language):
    id, name, suffixes = "python", "Python", (".py",)
    time_limit = 3 * TIME_LIMIT + 2
    error_line = r'solution\.py"?, line (\d+)'
    error_message = r"^(?:Sorry: )?([\w.]+(?:Error|Exception|Iteration|Exit)\b.*)"
    error_comes_last = True

    def grammar(self) -> object:
        return tree_sitter_python.language()

    def build(self, text: str, bench: Workbench, variant: Variant) -> list[str]:
        # The copy is UTF-8, whatever a coding line says.
        text = re.sub(r"(?m)^([ \t]*#.*coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
        name = bench.save("solution.py", text)
        bench.compile(*_PYTHON, "-m", "py_compile", name)
        first = [bench.copy("run_tapped.py")] if variant == "tapped" else []
        return [*_PYTHON, *(str(bench.folder / each) for each in (*first, name))]

    def call(self, tap: str, *arguments: object) -> str:
        return f"babyshark_{tap}({', '.join(map(str, arguments))});"

    def after(self, statement: Node, calls: str) -> Iterator[Insertion]:
        yield statement.end_byte, f";{calls.removesuffix(';')}"

    def around(self, loop: Node, body: Node, entering: str, each: str) -> Iterator[Insertion]:
        first = next(node for node in body.named_children if node.type != "comment")
        for node, call in ((loop, entering), (first, each)):
            lead = _before_on_its_line(node)
            yield node.start_byte, call if lead.strip() else f"{call}\n{lead}"


def _before_on_its_line(node: Node) -> str:
    root = node
    while root.parent:
        root = root.parent
    before = (root.text or b"")[: node.start_byte - root.start_byte]
    return before.rpartition(b"\n")[2].decode()
