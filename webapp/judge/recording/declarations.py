"""Finding the variables that a statement, a function or a class declares."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from webapp.judge.languages.language import descendants, text_of
from webapp.judge.recording.expressions import assignments, parts_of

DECLARATIONS = {
    "declaration",
    "local_variable_declaration",
    "lexical_declaration",
    "variable_declaration",
}

_NAMES = {"identifier", "field_identifier", "shorthand_property_identifier_pattern"}
_SEVERAL_NAMES = {
    "array_pattern",
    "object_pattern",
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "structured_binding_declarator",
    "parameters",
    "formal_parameters",
    "inferred_parameters",
    "parameter_list",
}
_FIRST_PART_NAMES = {
    "reference_declarator",
    "parenthesized_declarator",
    "rest_pattern",
    "assignment_pattern",
    "object_assignment_pattern",
    "typed_parameter",
    "list_splat_pattern",
}


class Variable(NamedTuple):
    """A declared name. The last three fields matter to C and C++ alone."""

    name: str
    type: str = ""
    rank: int = 0  # the pairs of brackets in its declaration
    stars: int = 0


def declared_by(node: Node | None, of: Variable | None = None) -> Iterator[Variable]:
    """The variables of a declaration, a list of parameters, or the pattern of a loop."""
    if node is None:
        return
    of = of or Variable("")
    if declared_type := node.child_by_field_name("type"):
        of = of._replace(type=type_name(declared_type))
    if node.type in _NAMES:
        yield of._replace(name=text_of(node))
        return
    if node.type == "array_declarator":
        of = of._replace(rank=of.rank + 1)
    elif node.type == "pointer_declarator":
        of = of._replace(stars=of.stars + 1)
    for part in _naming_parts(node):
        yield from declared_by(part, of)


def _naming_parts(node: Node) -> list[Node]:
    if node.type in _SEVERAL_NAMES or node.type in ("lexical_declaration", "variable_declaration"):
        return parts_of(node)
    if node.type in _FIRST_PART_NAMES:
        return parts_of(node)[:1]
    if node.type == "pair_pattern":
        return parts_of(node)[-1:]
    if node.type == "function_declarator" and not _constructs_container(node):
        return []
    return node.children_by_field_name("declarator") or node.children_by_field_name("name")


def _constructs_container(declarator: Node) -> bool:
    """Whether this is as in `vector<int> row(n);`, which the grammar takes for a function."""
    declaration = declarator.parent
    if declaration is None or declaration.type != "declaration":
        return False
    if any(
        node.type == "primitive_type"
        for part in parts_of(parts_of(declarator)[-1])
        for node in parts_of(part)
    ):
        return False
    declared_type = declaration.child_by_field_name("type")
    return declared_type is not None and "<" in text_of(declared_type)


def type_name(node: Node) -> str:
    """What a C type is known by: "Fish" for `struct Fish`, and its place if it has no name."""
    if node.type != "struct_specifier":
        return text_of(node)
    name = node.child_by_field_name("name")
    return text_of(name) if name else f"@{node.start_byte}"


def parameters_of(function: Node) -> list[Variable]:
    """The parameters of a function, a method or a lambda."""
    node: Node | None = function
    while node is not None:
        found = node.child_by_field_name("parameters") or node.child_by_field_name("parameter")
        if found:
            return list(declared_by(found))
        inner = parts_of(node)[0] if node.type == "reference_declarator" else None
        node = node.child_by_field_name("declarator") or inner
    return []


def function_name(function: Node) -> str:
    """The function's own name, or that of the variable that it is given to."""
    named = function.child_by_field_name("name") or function.child_by_field_name("declarator")
    if function.type.startswith(("lambda", "arrow")) or named is None:
        named = parts_of(function.parent)[0] if function.parent else function
    return next((text_of(node) for node in descendants(named) if node.type in _NAMES), "")


def python_locals(body: Node) -> Iterator[Variable]:
    """The names that a Python function or module binds, less those that it declares global."""
    bound, outer = list[Variable](), set[str]()
    stack = [body]
    while stack:
        node = stack.pop()
        if node.type in ("global_statement", "nonlocal_statement"):
            outer.update(text_of(name) for name in parts_of(node))
        elif node.type in ("assignment", "augmented_assignment", "for_statement"):
            bound += declared_by(node.child_by_field_name("left"))
        elif node.type == "named_expression":
            bound += declared_by(node.child_by_field_name("name"))
        if node.type not in ("function_definition", "class_definition"):
            stack += reversed(node.named_children)
    if body.type != "module":
        return (variable for variable in bound if variable.name not in outer)
    shared = (node for node in descendants(body) if node.type == "global_statement")
    return iter(bound + [Variable(text_of(name)) for node in shared for name in parts_of(node)])


def attributes_of(class_body: Node) -> Iterator[Variable]:
    """Each `self.name` or `this.name` that a Python or JavaScript class assigns to."""
    for node in descendants(class_body):
        if node.type == "expression_statement":
            for target, _operator, _value in assignments(node):
                owner, _dot, name = text_of(target).partition(".")
                if owner in ("self", "this") and name.isidentifier():
                    yield Variable(text_of(target))


def is_static(member: Node) -> bool:
    """Whether a field or a method of a Java or C++ class is static."""
    modifiers = (part for part in member.children if part.type in _MODIFIERS)
    return any("static" in text_of(part).split() for part in modifiers)


_MODIFIERS = ("modifiers", "storage_class_specifier")
