"""Java. It is tested whatever its class and package are called, and told what they must be."""

from collections.abc import Sequence

import tree_sitter_java
from tree_sitter import Node

from solver.judge.runs import MB
from solver.judge.subject import TIME_LIMIT, Caveat
from webapp.judge.languages.language import MEMORY_LIMIT, Language, descendants, line_of, text_of

_MAIN_CLASS = "Main"  # the real judge compiles Main.java and runs this class
_LONGEST_NAME = 60  # characters, which any file system takes
_TYPES = {f"{kind}_declaration" for kind in ("class", "interface", "enum", "record")}


class Java(Language):
    id, name, suffixes = "java", "Java", (".java",)
    signs = (r"^import java\.", r"\bvoid main ?\( ?(?:final )?String", r"\bSystem\.(?:out|in)\b")
    time_limit = 2 * TIME_LIMIT + 1  # "Java 11" on the real judge's language page: ×2+1 s
    memory = 2 * MEMORY_LIMIT + 16 * MB  # the same: ×2+16 MB
    error_line = r"(?:^\tat (?!java\.|jdk\.).*\(|^)[^\s(]+\.java:(\d{1,9})"
    error_message = (
        r'(?:^Exception in thread "[\w-]+" |: error: |^Error: '
        r"|^(?=java\.[\w.]+(?:Exception|Error)))(.*)"  # the last is from printStackTrace
    )

    def grammar(self) -> object:
        return tree_sitter_java.language()

    def file_name(self, root: Node) -> str:
        """javac wants the file to have the name of its public class."""
        public = _public_class(root)
        name = text_of(public) if public else _MAIN_CLASS
        return f"{name[:_LONGEST_NAME]}.java"

    def notes(self, root: Node) -> Sequence[Caveat]:
        notes = [Caveat("package", line_of(node)) for node in _package(root)]
        names = [*_classes_around_main(root), _public_class(root)]
        misnamed = [name for name in names if name and text_of(name) != _MAIN_CLASS]
        if misnamed:
            notes.append(Caveat("class-name", line_of(misnamed[0]), text_of(misnamed[0])))
        return notes

    def main_class(self, root: Node) -> str:
        """The name that `java` needs, such as "study.Outer$Inner"."""
        packages = [text_of(node.named_children[-1]) for node in _package(root)]
        nested = "$".join(map(text_of, _classes_around_main(root))) or _MAIN_CLASS
        return ".".join([*packages, nested])


def _package(root: Node) -> list[Node]:
    declarations = [node for node in root.named_children if node.type == "package_declaration"]
    return [node for node in declarations if node.named_children][:1]


def _public_class(root: Node) -> Node | None:
    """The name of the public class at the top level."""
    for node in root.named_children:
        if node.type in _TYPES and "public" in (each.type for each in node.children[0].children):
            return node.child_by_field_name("name")
    return None


def _classes_around_main(root: Node) -> list[Node]:
    """The names of the class with `main` and of those around it, outermost first.

    Of several such classes, Main is taken, or else the public one.
    """
    candidates = []
    for node in descendants(root):
        name = node.child_by_field_name("name") if node.type == "method_declaration" else None
        if name and text_of(name) == "main":
            candidates.append(_enclosing_names(node))
    public = _public_class(root)

    def rank(names: list[Node]) -> tuple[bool, bool]:
        return [text_of(name) for name in names] == [_MAIN_CLASS], names == [public]

    return max(candidates, key=rank, default=[])


def _enclosing_names(node: Node) -> list[Node]:
    names = list[Node]()
    while node.parent:
        node = node.parent
        if node.type in _TYPES and (name := node.child_by_field_name("name")):
            names.insert(0, name)
    return names
