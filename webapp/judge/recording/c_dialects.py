"""How C and C++ spell their calls to the recorder. Neither can list a struct's fields by itself."""

from collections.abc import Iterator, Mapping

from tree_sitter import Node

from webapp.judge.languages.language import descendants, text_of
from webapp.judge.recording.declarations import Variable, declared_by, is_static, type_name
from webapp.judge.recording.dialects import Around, Dialect, Scope, Visible, recorder
from webapp.judge.recording.expressions import names_in, parts_of

_HEADER = "babyshark_recorder.h"
_MOST_FIELDS = 12
_INTEGER_WORDS = frozenset({"bool", "char", "short", "int", "long", "signed", "unsigned"})
_HEAP_FUNCTIONS = {"malloc", "calloc", "realloc", "free"}


def _structs(root: Node) -> Iterator[tuple[Node, Node, list[Variable]]]:
    """Each struct or class that is defined, with its body and its fields."""
    for node in descendants(root):
        body = node.child_by_field_name("body")
        if node.type in ("struct_specifier", "class_specifier") and body and not body.has_error:
            members = [part for part in parts_of(body) if part.type == "field_declaration"]
            fields = [
                field for part in members if not is_static(part) for field in declared_by(part)
            ]
            yield node, body, fields[:_MOST_FIELDS]


def _heap_calls(root: Node) -> Iterator[tuple[Node, Around]]:
    """What turns `malloc(…)` into `babyshark_malloc(…)`, which notes how long the block is.

    A name that the source declares, such as its own `free(row, col)`, is left alone.
    """
    own_names = {text_of(declared) for declared in _parts_named("declarator", root)}
    for called in _parts_named("function", root):
        if text_of(called) in _HEAP_FUNCTIONS and text_of(called) not in own_names:
            yield called, ("babyshark_", "")


def _parts_named(field: str, root: Node) -> Iterator[Node]:
    for node in descendants(root):
        yield from node.children_by_field_name(field)


class CDialect(Dialect):
    """The code that writes an array or a struct is spelled out from its declaration."""

    printers = frozenset({"printf", "puts", "putchar", "cout"})

    def __init__(self) -> None:
        self._fields: dict[str, list[Variable]] = {}

    def additions(self, root: Node) -> Iterator[tuple[Node, Around]]:
        """Sends the calls for memory to the recorder, and learns the fields of each struct."""
        for struct, _body, fields in _structs(root):
            self._fields[type_name(struct)] = fields
            if struct.parent and struct.parent.type == "type_definition":
                alias = parts_of(struct.parent)[-1]
                self._fields[type_name(alias)] = fields
        yield from _heap_calls(root)

    def begin(self, site: int) -> str:
        return f"babyshark_begin({site});"

    def look(self, site: int, scope: Scope) -> str:
        seen = "".join(f"BABYSHARK_SEE({each.id},{self._seeing(each)})" for each in scope)
        return f"if(babyshark_looks({site})){{{seen}babyshark_flush();}}"

    def _seeing(self, seen: Visible) -> str:
        variable, name = seen.variable, self._spelled(seen)
        if variable.stars and not self._is_complete(variable.type):
            return "babyshark_nothing();"
        # A parameter such as `sea[][20]` has lost its number of rows.
        if seen.owner == "parameter" and (variable.rank, variable.stars) == (2, 0):
            return f"BABYSHARK_ROWS({name},{self._writing(f'{name}[babyshark_2]', variable, 1)})"
        return self._writing(name, variable, variable.rank + variable.stars)

    def _is_complete(self, type_name: str) -> bool:
        """Whether a pointer to this type can surely be indexed, as one to `FILE` cannot."""
        return type_name in self._fields or _INTEGER_WORDS.issuperset(type_name.split())

    def _spelled(self, seen: Visible) -> str:
        return seen.variable.name

    def _writing(self, value: str, variable: Variable, levels: int) -> str:
        """Code that writes a value which has this many levels of arrays or pointers."""
        if levels == 0:
            return self._writing_element(value, variable)
        index = f"babyshark_{levels}"
        inner = self._writing(f"{value}[{index}]", variable, levels - 1)
        most = "babyshark_most_rows"
        if variable.rank + variable.stars == 1:
            most = "babyshark_most_items"
        elif levels == 2 == variable.rank:
            most = f"BABYSHARK_MOST_ROWS({value})"
        return f"BABYSHARK_EACH({index},{value},{most},{inner})"

    def _writing_element(self, value: str, variable: Variable) -> str:
        if variable.type not in self._fields:
            return f"BABYSHARK_NUMBER({value});"
        fields = "".join(
            f'babyshark_key("{field.name}");BABYSHARK_NUMBER({value}.{field.name});'
            for field in self._fields[variable.type]
        )
        return f"babyshark_open('{{');{fields}babyshark_close('}}');"

    def condition(self, site: int, scope: Scope) -> Around:
        before = f"(babyshark_begin({site}),babyshark_held=("
        return before, f")?1:0,({{{self.look(site, scope)}}}),babyshark_held!=0)"

    def probe(self, probe: int) -> Around:
        return f"BABYSHARK_PROBE({probe},(", "))"

    def marks(self, statement: Node) -> Around:
        # The mark takes the statement's own way out, since the two ways may be buffered apart.
        if "cout" in names_in(statement):
            return "std::cout<<babyshark_mark(0);", "std::cout<<babyshark_mark(1);"
        return (
            '__builtin_printf("%s",babyshark_mark(0));',
            '__builtin_printf("%s",babyshark_mark(1));',
        )

    def package(
        self, text: str, root: Node, scopes: Mapping[int, Scope]
    ) -> tuple[str, dict[str, str]]:
        return f'#include "{_HEADER}"\n#line 1\n{text}', {_HEADER: recorder(_HEADER)}


class CppDialect(CDialect):
    """Templates write containers, and each struct gains a method that writes its fields."""

    def additions(self, root: Node) -> Iterator[tuple[Node, Around]]:
        for _struct, body, fields in _structs(root):
            writing = "".join(
                f'babyshark_recording::field("{each.name}",{each.name});' for each in fields
            )
            yield body.children[-1], (f"public:void babyshark_fields()const{{{writing}}}", "")
        yield from _heap_calls(root)

    def _spelled(self, seen: Visible) -> str:
        # A global that is called `left` or `size` is ambiguous after `using namespace std`.
        return f"(::{seen.variable.name})" if seen.owner == "global" else seen.variable.name

    def _writing_element(self, value: str, variable: Variable) -> str:
        return f"babyshark_recording::put({value});"
