"""Reading assignments, subscripts and comparisons from a syntax tree.

The four grammars use different names for the same things and no name for two things, so one set of
names serves them all.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from tree_sitter import Node

from solver.judge.recording.outline import Write
from webapp.judge.languages.language import descendants, text_of

_NAMES = {"identifier", "field_identifier", "property_identifier", "shorthand_property_identifier"}
_FIELDS = {"attribute", "field_expression", "field_access", "member_expression"}
_SUBSCRIPTS = {"subscript", "subscript_expression", "array_access"}
_NUMBERS = {"integer", "number", "number_literal", "decimal_integer_literal"}
_CALLS = {"call", "call_expression", "method_invocation"}
_ASSIGNMENTS = {
    "assignment",
    "assignment_expression",
    "augmented_assignment",
    "augmented_assignment_expression",
}
_DECLARATORS = {"init_declarator", "variable_declarator"}
_PATTERNS = {"pattern_list", "tuple_pattern", "list_pattern", "array_pattern"}
_COMPARISONS = {"comparison_operator", "binary_expression"}


def parts_of(node: Node) -> list[Node]:
    """The named children, without comments."""
    return [child for child in node.named_children if not child.is_extra]


def names_in(root: Node, into_blocks: bool = False) -> list[str]:
    """The names of the variables, fields and functions that a node mentions, in order."""
    return [text_of(node) for node in descendants(root, into_blocks) if node.type in _NAMES]


def element(node: Node) -> tuple[str, list[Node]] | None:
    """The array's name and the indexes of `a[i][j]` or `a[i, j]`. None for anything else."""
    indexes: list[Node] = []
    while node.type in _SUBSCRIPTS:
        node, *inner = parts_of(node)
        if inner and inner[0].type in ("subscript_argument_list", "tuple"):
            inner = parts_of(inner[0])
        indexes = inner + indexes
    names = names_in(node)
    if not indexes or not names or any(index.type == "slice" for index in indexes):
        return None
    return names[-1], indexes


def varying_element(node: Node) -> tuple[str, list[Node]] | None:
    """The same as `element`, but None where every index is a literal, as in `shark[2]`."""
    found = element(node)
    if found and any(index.type not in _NUMBERS for index in found[1]):
        return found
    return None


def is_plain(node: Node) -> bool:
    """Whether this only fetches a value, as `size`, `*size`, `shark[2]` and `getSize()` do."""
    if node.type == "pointer_expression":
        return is_plain(parts_of(node)[0])
    if node.type in _CALLS:
        return text_of(node).endswith("()")
    if node.type in _SUBSCRIPTS:
        return varying_element(node) is None
    return node.type == "identifier" or node.type in _FIELDS


def assignments(root: Node) -> Iterator[tuple[Node, str, Node | None]]:
    """The target, the operator and the value of each assignment in a statement."""
    for node in descendants(root, into_blocks=False):
        if node.type == "update_expression":
            yield parts_of(node)[0], "++", None
        elif node.type in _ASSIGNMENTS:
            operator = node.child_by_field_name("operator")
            value = node.child_by_field_name("right")
            for target, part in _unpacked(parts_of(node)[0], value):
                yield target, text_of(operator) if operator else "=", part


def _unpacked(target: Node, value: Node | None) -> Iterator[tuple[Node, Node | None]]:
    """Each target of `a, b = x, y` with its own value, where that can be told."""
    if target.type not in _PATTERNS:
        yield target, value
        return
    targets = parts_of(target)
    is_sequence = value is not None and value.type in ("expression_list", "tuple", "array")
    values = parts_of(value) if value and is_sequence else []
    for at, part in enumerate(targets):
        yield from _unpacked(part, values[at] if len(values) == len(targets) else None)


def writes_in(root: Node) -> Iterator[Write]:
    """What a statement assigns to."""
    for target, operator, value in assignments(root):
        if names := names_in(target):
            array = element(target)
            name = array[0] if array else names[-1]
            is_literal = value is not None and value.type in _NUMBERS
            yield Write(names[0], name, _how(target, operator, value), is_literal)


def _how(target: Node, operator: str, value: Node | None) -> Literal["sets", "adds", "counts"]:
    if operator == "++":
        return "counts"
    if value is None:
        return "sets"
    if operator in ("+=", "-="):
        return "counts" if value.type in _NUMBERS else "adds"
    terms = ["".join(term.split()) for term in text_of(value).split("+")]
    own = "".join(text_of(target).split())
    if len(terms) < 2 or own not in terms:
        return "sets"
    return "counts" if all(term == own or term.isdecimal() for term in terms) else "adds"


def compared_pairs(root: Node, operators: set[str], into_blocks: bool) -> Iterator[list[Node]]:
    """The two sides of each comparison by one of these operators. `a < b < c` has two."""
    for node in descendants(root, into_blocks):
        if node.type in _COMPARISONS:
            signs = [child.type for child in node.children if not child.is_named]
            for sides, sign in zip(pairwise(parts_of(node)), signs, strict=False):
                if sign in operators:
                    yield list(sides)


def tested_names(root: Node) -> Iterator[tuple[str, str]]:
    """The last names on the two sides of each test such as `eaten == size`, both ways round."""
    for sides in compared_pairs(root, {"==", "===", ">=", "<="}, into_blocks=True):
        left, right = map(names_in, sides)
        if left and right:
            yield from ((left[-1], right[-1]), (right[-1], left[-1]))


def copied_cells(root: Node) -> dict[str, str]:
    """The array behind each name that is given an element of one, as in `fish = sea[r][c]`."""
    arrays = {}
    for node in descendants(root):
        if node.type in _ASSIGNMENTS | _DECLARATORS:
            parts = parts_of(node)
            if parts[0].type == "identifier" and (found := varying_element(parts[-1])):
                arrays[text_of(parts[0])] = found[0]
    return arrays


def index_pairs(root: Node) -> Iterator[tuple[str, str]]:
    """("r", "c") for each `grid[r][c]` in a statement."""
    for node in descendants(root, into_blocks=False):
        found = element(node)
        if found and [index.type for index in found[1]] == ["identifier", "identifier"]:
            yield text_of(found[1][0]), text_of(found[1][1])
