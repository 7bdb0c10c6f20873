"""What a route costs, and so which of the throttle's lanes it waits in. Every view must say.

@blueprint.get("/p/<code>/steps")
@heavy_if(large_board)
def steps(code): ...
"""

from collections.abc import Callable
from typing import Literal

from flask import request

from solver import decode
from solver.formats.set_codes import unpack_set
from solver.puzzle import JUDGE_MAX_N, MAX_N
from webapp.core.headers import View

Lane = Literal["light", "heavy", "judging"]

# For each view, what gives the present request's lane. None is a view that never waits.
LANE_OF: dict[object, Callable[[], Lane] | None] = {}

_LONG_TEXT = 4 * 1024  # bytes; any 20×20 is shorter
_MANY_CELLS = 8 * JUDGE_MAX_N**2


def _costs(lane: Callable[[], Lane] | None) -> Callable[[View], View]:
    def mark(view: View) -> View:
        LANE_OF[view] = lane
        return view

    return mark


quick = _costs(None)  # it is as cheap as an edit, or bounds itself
light = _costs(lambda: "light")
heavy = _costs(lambda: "heavy")
judging = _costs(lambda: "judging")  # it waits for the parser, and no page may wait for that


def heavy_if(*tests: Callable[[], bool]) -> Callable[[View], View]:
    """Marks a view that is light unless one of the tests holds for its request."""
    return _costs(lambda: "heavy" if any(test() for test in tests) else "light")


def large_board() -> bool:
    """Whether the address has a board past 20×20, however few fish it has."""
    code = (request.view_args or {}).get("code")
    return code is not None and decode(code).n > JUDGE_MAX_N


def large_member() -> bool:
    """Whether the set in the address has a board past 20×20."""
    return max(_sides(), default=0) > JUDGE_MAX_N


def many_cells() -> bool:
    """Whether the set in the address has more cells than eight 20×20 boards."""
    return sum(n * n for n in _sides()) > _MANY_CELLS


def long_text() -> bool:
    return (request.content_length or 0) > _LONG_TEXT


def _sides() -> list[int]:
    """A posted set is not read before its turn has come, so it counts as the largest."""
    if codes := (request.view_args or {}).get("codes"):
        return [entry.item.n for entry in unpack_set(codes).entries]
    return [MAX_N] if request.method == "POST" else []
