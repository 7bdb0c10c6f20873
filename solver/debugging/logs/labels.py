"""What the words beside a log's numbers mean."""

from collections.abc import Sequence

from solver.debugging.logs.readings import SIZES, TIMES, Field, Role
from solver.debugging.logs.shapes import Shape

HANDED_OUT = ["row", "col", "time", "size"]  # the labels of the line that we suggest
LABELS: dict[str, Sequence[str]] = {
    **dict.fromkeys(["row", "r", "nr", "행"], ("row",)),
    **dict.fromkeys(["col", "column", "c", "nc", "열"], ("col",)),
    **dict.fromkeys(["x", "y", "nx", "ny", "sx", "sy", "좌표", "위치", "pos"], ("row", "col")),
    **dict.fromkeys(["time", "t", "total", "sec", "ans", "answer", "result", "초", "시간"], TIMES),
    **dict.fromkeys(["dist", "distance", "d", "steps", "거리", "칸"], TIMES),
    **dict.fromkeys(["size", "sz", "level", "크기", "사이즈"], SIZES),
    **dict.fromkeys(["번째", "마리"], ()),
}
# A number with such a label is checked as a time, however badly it fits.
SURELY_TIME = {"time", "total", "sec", "초", "시간", "dist", "distance", "steps", "거리"}


def is_labelled(shapes: Sequence[Shape], field: Field, role: Role) -> bool:
    return role in LABELS.get(shapes[field.shape].labels[field.column], ())
