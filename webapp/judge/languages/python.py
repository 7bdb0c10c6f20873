"""Python."""

import re
import sys
from collections.abc import Sequence

import tree_sitter_python
from tree_sitter import Node

from solver.judge.runs import MB
from solver.judge.subject import TIME_LIMIT, Caveat
from webapp.judge.languages.language import MEMORY_LIMIT, Language, line_of, text_of

_CODING_LINE = re.compile(r"(?m)^([ \t]*#.{0,80}coding[:=][ \t]*)[-\w.]+")


class Python(Language):
    id, name, suffixes = "python", "Python", (".py",)
    signs = (
        r"^[ \t]{0,40}def \w{1,80}\(",
        r"^from \w{1,80} import |^import [\w, ]{1,80}$",
        r"\bin range ?\(",
        r"(?<![.\w])input\(|\bsys\.stdin\b|\bopen\(0\)",
        r"(?<![.\w])print\(",
    )
    time_limit = 3 * TIME_LIMIT + 2  # "Python 3" on the real judge's language page: ×3+2 s
    memory = 2 * MEMORY_LIMIT + 32 * MB  # the same: ×2+32 MB
    error_line = r'solution\.py"?, line (\d{1,9})'
    error_message = r"^(?:Sorry: )?([\w.]+(?:Error|Exception|Iteration|Exit)\b.*)"
    error_comes_last = True

    def grammar(self) -> object:
        return tree_sitter_python.language()

    def in_utf8(self, text: str) -> str:
        return _CODING_LINE.sub(r"\1utf-8", text)

    def notes(self, root: Node) -> Sequence[Caveat]:
        """The real judge has the standard library alone, and this computer may have more."""
        notes = []
        for statement in root.named_children:
            if statement.type in ("import_statement", "import_from_statement"):
                imported = statement.children_by_field_name("module_name")
                for name in imported or statement.children_by_field_name("name"):
                    module = re.split(r"[.\s]", text_of(name))[0]
                    if module not in sys.stdlib_module_names:
                        notes.append(Caveat("outside-module", line_of(statement), module))
        return notes
