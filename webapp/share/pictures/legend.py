"""The legend of a blog post's pictures, which lists only the marks that they use."""

from collections.abc import Iterable

from solver.replay.marks import Look
from webapp.share.pictures.frames import Frame

SAMPLES = {
    "order": Look(1, number=1, shade=3),
    "uneaten": Look(3, status="uneaten"),
    "eaten": Look(status="eaten"),
    "route": Look(ahead=("left", "right")),
    "chosen": Look(1, role="chosen"),
    "tied": Look(1, role="tied"),
    "distance": Look(distance=3, shade=2),
    "edible": Look(1, status="edible"),
    "equal": Look(2, status="equal"),
    "blocked": Look(3, status="blocked"),
    "walled": Look(1, role="walled"),
}


def used_marks(frames: Iterable[Frame]) -> list[str]:
    """Returns the names of the marks that these frames show, in the order of SAMPLES."""
    looks = {look for frame in frames for look in frame.cells.values()}
    used = {mark for look in looks for mark in _marks_of(look)}
    return [mark for mark in SAMPLES if mark in used]


def _marks_of(look: Look) -> set[str | None]:
    if look.role == "walled":
        return {"walled"}  # its badge takes the place of any other
    marks: set[str | None] = {look.status, look.role}
    if look.number:
        marks.add("order")
    elif look.note:
        marks.add("distance")
    if look.ahead or look.swum:
        marks.add("route")
    return marks
