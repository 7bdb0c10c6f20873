"""Walks a source, and puts a call to the recorder around each statement and condition."""

from itertools import count
from typing import NamedTuple

from tree_sitter import Node

from solver.judge.recording.outline import MOST_IDS, CellWrite, OperandProbe, Outline, Site
from webapp.judge.languages.language import descendants, line_of, text_of
from webapp.judge.languages.recognizing import BY_ID
from webapp.judge.recording import expressions
from webapp.judge.recording.c_dialects import CDialect, CppDialect
from webapp.judge.recording.declarations import DECLARATIONS, Variable, declared_by, function_name
from webapp.judge.recording.dialects import (
    Around,
    Dialect,
    JavaDialect,
    JavaScriptDialect,
    PythonDialect,
    Scope,
)
from webapp.judge.recording.expressions import names_in, parts_of
from webapp.judge.recording.scopes import Place, Scopes

_DIALECTS: dict[str, type[Dialect]] = {
    "python": PythonDialect,
    "cpp": CppDialect,
    "c": CDialect,
    "java": JavaDialect,
    "javascript": JavaScriptDialect,
}
_FUNCTIONS = {
    "function_definition",
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "arrow_function",
    "lambda_expression",
    "method_declaration",
    "method_definition",
    "constructor_declaration",
}
_CLASS_BODIES = {"class_body", "enum_body_declarations", "interface_body", "field_declaration_list"}
_LOOPS = {
    "while_statement",
    "do_statement",
    "for_statement",
    "for_range_loop",
    "for_in_statement",
    "enhanced_for_statement",
}
_JUMPS = {"return_statement", "break_statement", "continue_statement", "goto_statement"}
_ALWAYS = {"true", "1", ";"}
_LONGEST, _DEEPEST = 40_000, 100  # characters, and levels of the syntax tree
_LONGEST_COPY = 2_000_000  # characters; each statement repeats the names that it can see


class CannotRecord(Exception):
    """The source is too big or too deeply nested to be rewritten."""


class RecordedCopy(NamedTuple):
    """The text that takes the source's place, the files beside it, and what its ids stand for."""

    text: str
    files: dict[str, str]
    outline: Outline


def rewrite(text: str, language_id: str) -> RecordedCopy:
    """The recorded copy of a source. Its lines keep their numbers. Raises CannotRecord."""
    if len(text) > _LONGEST or _is_too_deep(root := BY_ID[language_id].parse(text)):
        raise CannotRecord
    return _Rewriter(text, root, _DIALECTS[language_id]()).copy()


def _is_too_deep(root: Node) -> bool:
    level = [root]
    for _depth in range(_DEEPEST):
        level = [child for node in level for child in node.named_children]
    return bool(level)


class _Rewriter:
    def __init__(self, text: str, root: Node, dialect: Dialect) -> None:
        self.source, self.root, self.dialect = text.encode(), root, dialect
        self.is_python = isinstance(dialect, PythonDialect)
        self.ids = count()
        self.scopes = Scopes(self.root, self.new_id, dialect.runs_top_level)
        self.copied_cells = expressions.copied_cells(self.root)
        self.sites: dict[int, Site] = {}
        self.site_scopes: dict[int, Scope] = {}
        self.comparisons: dict[int, OperandProbe] = {}
        self.wraps: list[tuple[Node, Around]] = list(dialect.additions(self.root))

    def new_id(self) -> int:
        if (new := next(self.ids)) >= MOST_IDS:
            raise CannotRecord
        return new

    def copy(self) -> RecordedCopy:
        place = Place(function="" if self.dialect.runs_top_level else None)
        if self.dialect.runs_top_level:
            self.scopes.hoist(place, self.root)
        self.walk_parts(self.root, place)
        text, files = self.dialect.package(self.wrapped(), self.root, self.site_scopes)
        if len(text) > _LONGEST_COPY:
            raise CannotRecord
        tested = frozenset(expressions.tested_names(self.root))
        return RecordedCopy(
            text, files, Outline(self.sites, self.scopes.variables, self.comparisons, tested)
        )

    def wrapped(self) -> str:
        """The source with every wrap in place. Of two around one node, the earlier is outside."""
        insertions = []
        for order, (node, (before, after)) in enumerate(self.wraps):
            length = node.end_byte - node.start_byte
            insertions.append((node.start_byte, 1, -length, order, before))
            insertions.append((node.end_byte, 0, length, -order, after))
        pieces, done = [], 0
        for at, _opens, _length, _order, inserted in sorted(insertions):
            pieces += [self.source[done:at].decode(), inserted]
            done = at
        return "".join(pieces) + self.source[done:].decode()

    def walk_parts(self, node: Node, place: Place) -> None:
        for part in parts_of(node):
            self.walk(part, place)

    def walk(self, node: Node, place: Place) -> None:
        body = node.child_by_field_name("body")
        if node.type in _FUNCTIONS and body:
            self.function(node, body, place)
        elif node.type in _CLASS_BODIES:
            self.walk_parts(node, self.scopes.in_class(place, node))
        elif node.type == "class_definition" and body:
            self.walk_parts(body, self.scopes.in_class(place, body))
        elif node.type in _LOOPS and body and place.function is not None:
            self.loop(node, body, place.inner())
        elif node.type in DECLARATIONS:
            self.declaration(node, place)
        elif node.type == "expression_statement" or node.type in _JUMPS:
            self.scopes.assign(place, node)
            self.statement(node, place)
            self.walk_parts(node, place)
        else:
            if node.type in ("if_statement", "elif_clause") and place.function is not None:
                self.condition(node, place)
            inside = place.inner()
            inside.in_handler |= node.type in ("except_clause", "catch_clause")
            if node.type == "statement_block":
                self.scopes.hoist(inside, node)
            self.walk_parts(node, inside)

    def function(self, node: Node, body: Node, place: Place) -> None:
        is_c = isinstance(self.dialect, CDialect)
        if is_c and node.type == "function_definition" and place.function is not None:
            self.walk(body, place)  # this is a macro with a block, such as `FOR(i, n) { … }`
        elif _has_steps(node, body, place):
            self.walk(body, self.scopes.in_function(place, node, body))

    def declaration(self, node: Node, place: Place) -> None:
        self.walk_parts(node, place)
        self.scopes.declare_statement(place, node)
        if node.parent and node.parent.type not in ("init_statement", "condition_clause"):
            self.statement(node, place)

    def statement(self, node: Node, place: Place) -> None:
        if place.function is None or node.has_error or _must_stay_bare(node):
            return
        site = self.new_id()
        before, after = self.dialect.begin(site), ""
        self.add_site(site, node, [node], place)
        if node.type not in _JUMPS:
            may_print = self.sites[site].prints or self.sites[site].prompts
            marks = self.dialect.marks(node) if may_print else ("", "")
            before += marks[0]
            after = ";" + self.dialect.look(site, place.scope) + marks[1]
        if self.is_python:
            after = after.removesuffix(";")
        elif node.type not in DECLARATIONS:  # braces keep the calls under the same `if` or loop
            before, after = "{" + before, after + "}"
        self.wraps.append((node, (before, after)))

    def condition(self, node: Node, place: Place) -> None:
        if test := _test_of(node):
            site = self.new_id()
            self.wraps.append((test, self.dialect.condition(site, place.scope)))
            self.add_site(site, test, [test], place)

    def loop(self, node: Node, body: Node, place: Place) -> None:
        """Makes a step of each test of the loop or, if it has none, of the start of each round."""
        site, test = self.new_id(), _test_of(node)
        head = [part for part in parts_of(node) if part != body]
        if not self.is_python:
            self.scopes.declare(place, _loop_variables(node))
        if test and (self.is_python or text_of(test) not in _ALWAYS):
            self.wraps.append((test, self.dialect.condition(site, place.scope)))
        elif self.is_python and len(head) > 1:  # a `while` whose test is broken has no second part
            # A block may start with a compound statement, so the step is made by a second target.
            self.wraps.append((head[0], ("(", f"),babyshark_recording[{site}]")))
            self.wraps.append((head[1], (" babyshark_recording.rounds((", "))")))
        elif not self.is_python and not any(part.has_error for part in head):
            calls = self.dialect.begin(site) + self.dialect.look(site, place.scope)
            self.wraps.append((body, ("{" + calls, "}")))
        self.add_site(site, test or node, [test] if test else [], place, node.end_point.row + 1)
        if otherwise := node.child_by_field_name("alternative"):
            self.walk(otherwise, place)
        place.loop = site
        self.walk(body, place)

    def add_site(
        self, site: int, at: Node, code: list[Node], place: Place, last_line: int | None = None
    ) -> None:
        """Describes a site, and puts probes in the code that it runs."""
        names = frozenset(name for node in code for name in names_in(node))
        self.site_scopes[site] = place.scope
        self.sites[site] = Site(
            line=line_of(at),
            scope=tuple(seen.id for seen in place.scope),
            function=place.function or "",
            loop=place.loop,
            last_line=last_line,
            names=names,
            writes=tuple(write for node in code for write in expressions.writes_in(node)),
            cell_writes=tuple(write for node in code for write in self.probe_writes(node)),
            indexes=tuple(pair for node in code for pair in expressions.index_pairs(node)),
            prints=at.type == "expression_statement" and bool(names & self.dialect.printers),
            prompts=at.type == "expression_statement" and bool(names & self.dialect.prompters),
            handles=place.in_handler,
            returns=at.type == "return_statement",
        )
        for node in code:
            self.probe_comparisons(node, site)

    def probe(self, node: Node) -> int:
        probe = self.new_id()
        self.wraps.append((node, self.dialect.probe(probe)))
        return probe

    def probe_writes(self, code: Node) -> list[CellWrite]:
        writes = []
        for target, _operator, _value in expressions.assignments(code):
            found = expressions.varying_element(target)
            if found and all(index.type != "initializer_list" for index in found[1]):
                writes.append(CellWrite(found[0], tuple(map(self.probe, found[1]))))
        return writes

    def probe_comparisons(self, code: Node, site: int) -> None:
        for sides in expressions.compared_pairs(code, {"<", "<=", ">", ">="}, into_blocks=False):
            for cell, operand in (sides, sides[::-1]):
                found = expressions.varying_element(cell)
                array = found[0] if found else self.copied_cells.get(text_of(cell))
                if array and expressions.is_plain(operand) and (names := names_in(operand)):
                    comparison = OperandProbe(array, text_of(operand), names[-1], site)
                    self.comparisons[self.probe(operand)] = comparison


def _must_stay_bare(statement: Node) -> bool:
    """Whether this statement is empty, a docstring, a directive, or a value after `case … ->`."""
    if statement.type != "expression_statement":
        return False
    is_arm = statement.parent is not None and statement.parent.type == "switch_rule"
    return is_arm or all(part.type == "string" for part in parts_of(statement))


def _has_steps(function: Node, body: Node, place: Place) -> bool:
    """Whether to step into a function. A constructor with no loop only copies its arguments."""
    head = text_of(function)[: body.start_byte - function.start_byte]
    if "constexpr" in head or (function.type == "lambda_expression" and place.function is None):
        return False
    is_constructor = (
        function.type == "constructor_declaration"
        or function_name(function) in ("__init__", "constructor")
        or (
            body.type == "compound_statement"
            and place.owner == "field"
            and not function.child_by_field_name("type")
        )
    )
    return not is_constructor or any(node.type in _LOOPS for node in descendants(body))


def _test_of(node: Node) -> Node | None:
    """The expression that an `if` or a loop tests, if it is one that can be wrapped."""
    test = node.child_by_field_name("condition")
    if test and test.type == "condition_clause":
        test = test.child_by_field_name("value")
    elif test and test.type == "parenthesized_expression" and parts_of(test):
        test = parts_of(test)[0]
    is_constexpr = any(child.type == "constexpr" for child in node.children)
    if test is None or test.has_error or test.type == "declaration" or is_constexpr:
        return None
    return test


def _loop_variables(loop: Node) -> list[Variable]:
    """The variables that the head of a loop declares."""
    if loop.type in ("for_range_loop", "enhanced_for_statement"):
        return list(declared_by(loop))
    if loop.type == "for_in_statement":
        return list(declared_by(loop.child_by_field_name("left")))
    declarations = (part for part in parts_of(loop)[:1] if part.type in DECLARATIONS)
    return [variable for part in declarations for variable in declared_by(part)]
