"""The files that a source names: those it may read its board from, or write its answer to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from webapp.judge.languages.language import descendants, line_of, text_of

_STRINGS = {"string", "string_literal", "template_string", "raw_string_literal"}
_PATH = re.compile(r"(?:\.(?:txt|in|inp|out)|[/\\](?:input\w*|stdin))\W$", re.IGNORECASE)
_WRITING = re.compile(
    r"""stdout|ofstream|Writer|OutputStream|PrintStream|writeFile|["'][wa]["'tb+]"""
)
_JOINING = re.compile(r"(?:os\.)?path\.(?:join|resolve)\(")


class NamedFile(NamedTuple):
    name: str
    line: int
    expression: Node  # all that makes its path, such as `__dirname + "/input.txt"`
    is_written: bool


def named_files(root: Node) -> Iterator[NamedFile]:
    """Each string in the source that ends as the name of a data file does."""
    for node in descendants(root):
        if node.type not in _STRINGS or not _PATH.search(text_of(node)[-60:]):
            continue
        expression = node
        while expression.parent and _builds_a_path(expression.parent):
            expression = expression.parent
        outer = expression.parent
        if outer is None or outer.type in ("expression_statement", "preproc_include"):
            continue  # a docstring or a header
        call = outer.parent if "argument" in outer.type else None
        statement = call.parent if call and call.type == "init_declarator" else call
        is_written = bool(statement and _WRITING.search(text_of(statement)))
        name = text_of(node).strip("rf").strip("'\"`")
        yield NamedFile(name, line_of(node), expression, is_written)


def _builds_a_path(node: Node) -> bool:
    """Whether a node is a `+`, a call of `path.join`, or such a call's list of arguments."""
    call = node.parent if "argument" in node.type else node
    return node.type.startswith("binary_") or bool(call and _JOINING.match(text_of(call)))
