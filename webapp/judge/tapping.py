"""A copy of a source that reports its assignments.

Each tap appends `SITE TICK INTEGER…` to taps.txt, where TICK counts the rounds of all loops so far.
A site falls silent after $BABYSHARK_CAP reports. A loop reports when one stay in it reaches 256
rounds, then 512, and so on, so the last loop to report in a hang is the one that spins.
"""

import re
from collections.abc import Iterator

from tree_sitter import Node

from solver.debugging.following import Site
from webapp.judge.languages.language import Insertion, Language, descendants, text_of

MAX_SITES = 4096  # the size of the tables in taps/

# The four grammars use different names for the same things, and no name for two things.
_ASSIGNMENTS = {
    *("assignment", "augmented_assignment", "assignment_expression", "update_expression"),
    *("augmented_assignment_expression", "init_declarator", "variable_declarator"),
}
_STATEMENTS = {
    *("expression_statement", "declaration", "local_variable_declaration"),
    *("lexical_declaration", "variable_declaration"),
}
_SEQUENCES = {"comma_expression", "sequence_expression", "parenthesized_expression"}
_PATTERNS = {
    *("pattern_list", "tuple_pattern", "list_pattern", "array_pattern", "object_pattern"),
    *("structured_binding_declarator", "reference_declarator", "argument_list"),
}
_NAMES = {
    *("identifier", "shorthand_property_identifier_pattern", "pointer_expression"),
    *("attribute", "field_expression", "field_access", "member_expression"),
}
_SUBSCRIPTS = {"subscript", "subscript_expression", "array_access"}
_LOOPS = {
    *("while_statement", "for_statement", "do_statement"),
    *("for_range_loop", "enhanced_for_statement", "for_in_statement"),
}
_BLOCKS = {"block", "compound_statement", "statement_block", "program", "constructor_body"}
_CALLS = {"call", "call_expression", "method_invocation"}
_ONLY_LOOKS = re.compile(
    r"\b(?:get\w*|peek\w*|front|back|top|at|begin|first|second|size|len)(?:<\d>)?\([^()]*\)$"
)


def tapped(text: str, language: Language) -> tuple[str, list[Site]]:
    """The copy, and its sites by their numbers."""
    sites, insertions = list[Site](), list[tuple[int, bool, int, str]]()

    def numbered(site: Site) -> int:
        sites.append(site)
        return len(sites) - 1

    for order, node in enumerate(descendants(language.parse(text))):
        new = list[Insertion]()
        if node.type in _LOOPS and (body := node.child_by_field_name("body")):
            number = numbered(Site("loop", node.start_point.row + 1))
            calls = (language.call(tap, number) for tap in ("enter", "tick"))
            new += language.around(node, body, *calls)
        elif _can_be_tapped(node):
            seen = [pair for write in _writes(node) for pair in _sites(write)]
            if text_of_calls := "".join(language.call("value", numbered(s), e) for s, e in seen):
                new += language.after(node, text_of_calls)
        # At one byte, what closes goes before what opens, and the inner closes first.
        for at, inserted in new:
            opens = at < node.end_byte and inserted != "}"
            insertions.append((at, opens, order if opens else -order, inserted))
    source, pieces, done = text.encode(), [], 0
    for at, _opens, _order, inserted in sorted(insertions):
        pieces += [source[done:at].decode(), inserted]
        done = at
    return "".join([*pieces, source[done:].decode()]), sites


def _can_be_tapped(node: Node) -> bool:
    """A statement, but no declaration outside a function or in a loop's head."""
    if node.type not in _STATEMENTS or node.has_error or not (parent := node.parent):
        return False
    if parent.type in _LOOPS and node != parent.child_by_field_name("body"):
        return False
    return node.type == "expression_statement" or parent.type in _BLOCKS


def _writes(node: Node) -> Iterator[Node]:
    """The assignments that a statement surely makes."""
    for child in node.named_children:
        if child.type in _ASSIGNMENTS:
            yield child
        if child.type in _ASSIGNMENTS | _SEQUENCES and node.type not in ("update_expression",):
            yield from _writes(child)


def _sites(write: Node) -> Iterator[tuple[Site, str]]:
    """What to report after an assignment, each with the expression that gives it."""
    source = write.child_by_field_name("right") or write.child_by_field_name("value")
    if source is None and write.type != "update_expression":
        return
    adds = any(part.type in ("+=", "++") for part in write.children)
    line = write.start_point.row + 1
    for target, value in _targets(write.named_children[0], source):
        if not _has_no_effect(target):
            continue
        name, indexes = "".join(text_of(target).split()), _indexes(target)
        if not all(index.isdecimal() for index in indexes):
            array, empties = name.partition("[")[0], value in ("0", "9")
            if len(indexes) == 1:
                yield Site("index", line, array, empties), indexes[0]
            else:
                yield Site("row", line, array, empties), indexes[0]
                yield Site("col", line, array, empties), indexes[1]
        else:
            adds_itself = name in "".join(value.split()).split("+") and "+" in value
            yield Site("value", line, name, adds=adds or adds_itself), text_of(target)


def _targets(target: Node, source: Node | None) -> Iterator[tuple[Node, str]]:
    """Each thing that is written, and the text of its new value where that can be told."""
    if target.type == "call_expression" and re.match(r"(std::)?tie\b", text_of(target)):
        target = target.named_children[-1]
    if target.type in _PATTERNS:
        parts, values = target.named_children, source.named_children if source else []
        for at, part in enumerate(parts):
            yield from _targets(part, values[at] if len(values) == len(parts) > 1 else None)
    elif target.type in _NAMES | _SUBSCRIPTS:
        while source and source.type in _ASSIGNMENTS:  # a = b = 0
            source = source.named_children[-1]
        yield target, text_of(source) if source else ""


def _indexes(target: Node) -> list[str]:
    """Those of `a[i][j]`, `a[i, j]` or `a[i][j].size`."""
    found = list[str]()
    while target.named_children and target.type in _SUBSCRIPTS | _NAMES:
        if target.type in _SUBSCRIPTS:
            parts = target.named_children[1:]
            if parts and parts[0].type in ("subscript_argument_list", "tuple"):
                parts = parts[0].named_children
            found[:0] = map(text_of, parts)
        target = target.named_children[0]
    return found


def _has_no_effect(target: Node) -> bool:
    """Whether it is safe to evaluate once more."""
    return not any(
        node.type in _ASSIGNMENTS | {"slice", "named_expression", "comment"}
        or (node.type in _CALLS and not _ONLY_LOOKS.search(text_of(node)))
        for node in descendants(target)
    )
