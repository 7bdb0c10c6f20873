"""Which variables can be read at each place in a source."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from tree_sitter import Node

from solver.judge.recording.outline import Declared
from webapp.judge.languages.language import BLOCKS, descendants, text_of
from webapp.judge.recording.declarations import (
    DECLARATIONS,
    Variable,
    attributes_of,
    declared_by,
    function_name,
    is_static,
    parameters_of,
    python_locals,
)
from webapp.judge.recording.dialects import Visible
from webapp.judge.recording.expressions import names_in, parts_of

_MOST_VISIBLE = 60
_LASTING = ("global", "static")


@dataclass
class Place:
    """Where the rewriter is: what it can see, and in which function and loop."""

    visible: dict[str, Visible] = field(default_factory=dict)
    function: str | None = None
    loop: int | None = None
    owner: str = "global"  # of a variable that is declared here
    unassigned: dict[str, Visible] = field(default_factory=dict)  # Java lets no one read these
    in_handler: bool = False  # of an exception

    def inner(self) -> "Place":
        """A place inside this one, whose variables this one will not see."""
        return replace(
            self, visible=dict(self.visible), unassigned=dict(self.unassigned), owner="local"
        )

    @property
    def scope(self) -> list[Visible]:
        """The variables to report: the latest ones, where there are very many."""
        return list(self.visible.values())[-_MOST_VISIBLE:]


class Scopes:
    """Declares variables, and gives the place inside a block, a function or a class.

    In Python and JavaScript a variable is visible in its whole function or block, and the recorder
    finds out whether it has a value yet. Elsewhere it is visible from its declaration on.
    """

    def __init__(self, root: Node, new_id: Callable[[], int], is_script: bool) -> None:
        self.variables: dict[int, Declared] = {}
        self._new_id = new_id
        self._is_script = is_script
        self._is_python = root.type == "module"
        definitions = (node for node in descendants(root) if node.type == "function_definition")
        self._functions = set() if self._is_python else set(map(function_name, definitions))

    def declare(self, place: Place, variables: Iterable[Variable], owner: str = "") -> None:
        """Makes the variables visible at this place."""
        owner = owner or place.owner
        for variable in dict.fromkeys(variables):
            if owner == "global" and variable.name in self._functions:
                continue
            seen = Visible(self._new_id(), variable, owner)
            self.variables[seen.id] = Declared(variable.name, owner == "parameter")
            place.visible[variable.name] = seen

    def declare_statement(self, place: Place, declaration: Node) -> None:
        """Declares the variables of a statement, unless they are hoisted or `extern`."""
        if self._is_script or declaration.has_error or text_of(declaration).startswith("extern "):
            return
        self.declare(place, declared_by(declaration))
        if declaration.type == "local_variable_declaration":
            for declarator in declaration.children_by_field_name("declarator"):
                if declarator.child_by_field_name("value") is None:
                    name = text_of(parts_of(declarator)[0])
                    place.unassigned[name] = place.visible.pop(name)

    def assign(self, place: Place, statement: Node) -> None:
        """Makes a Java local visible for the rest of the block in which `name = …;` stands."""
        name, operator, _value = text_of(statement).partition("=")
        is_in_block = statement.parent is not None and statement.parent.type in BLOCKS
        if operator and is_in_block and name.strip() in place.unassigned:
            place.visible[name.strip()] = place.unassigned.pop(name.strip())

    def hoist(self, place: Place, block: Node) -> None:
        """Declares all the variables of a Python module or function, or of a JavaScript block."""
        if self._is_python:
            own = {name for name, seen in place.visible.items() if seen.owner == "parameter"}
            self.declare(place, (each for each in python_locals(block) if each.name not in own))
        else:
            statements = [part for part in parts_of(block) if part.type in DECLARATIONS]
            self.declare(place, (each for part in statements for each in declared_by(part)))

    def in_function(self, place: Place, function: Node, body: Node) -> Place:
        """The place inside a function. It sees an outer function's variable only by using it."""
        used = set(names_in(body, into_blocks=True))
        kept = {"global", "static"} if is_static(function) else {"global", "static", "field"}
        if function.type == "lambda_expression":
            kept.discard("field")
        visible = {
            name: seen if seen.owner != "parameter" else seen._replace(owner="captured")
            for name, seen in place.visible.items()
            if seen.owner in kept or (name in used and seen.owner != "field")
        }
        inside = Place(visible, function_name(function), None, "local")
        self.declare(inside, parameters_of(function), "parameter")
        if self._is_python:
            self.hoist(inside, body)
        return inside

    def in_class(self, place: Place, body: Node) -> Place:
        """The place inside a class, where its methods see its fields."""
        lasting = {n: seen for n, seen in place.visible.items() if seen.owner in _LASTING}
        inside = Place(lasting, None, None, "field")
        if self._is_script:
            self.declare(inside, attributes_of(body))
        for member in parts_of(body):
            if member.type == "field_declaration":
                self._declare_fields(inside, member, is_java=body.type != "field_declaration_list")
        return inside

    def _declare_fields(self, place: Place, member: Node, is_java: bool) -> None:
        if not is_static(member):
            self.declare(place, declared_by(member))
        elif is_java:  # a static member in C++ may have no definition to link to
            self.declare(place, declared_by(member), "static")
