"""The verdict on a log: given only where every reading that the evidence leaves open agrees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import nlargest

from solver.debugging.comparing import Parting, first_wrong
from solver.debugging.logs.doubts import Doubt, doubt_of
from solver.debugging.logs.evidence import MARGIN, weighed
from solver.debugging.logs.labels import is_labelled
from solver.debugging.logs.readings import SIZES, Reading, Spine, chosen_reading
from solver.debugging.logs.shapes import Shape, shapes_of
from solver.engine.given import hunt_from
from solver.engine.hunts import Hunt
from solver.errors import PuzzleError
from solver.formats.paste.reader import check_length

_MOST_READINGS = 24


@dataclass(frozen=True)
class Verdict:
    """What a log shows under one reading."""

    reading: Reading
    hunt: Hunt
    parting: Parting | None
    lines: Sequence[int]  # of each meal
    has_start: bool
    printed: int | None  # the number alone on the last line, if it belongs to no meal
    of_seas: bool  # the cells are those that prints of the sea lose

    @property
    def line(self) -> int | None:
        """That of the first wrong meal, if the log has it."""
        lines = self.lines[self.parting.number - 1 :] if self.parting else []
        return lines[0] if lines else None

    @property
    def prints_wrongly(self) -> bool:
        """Whether its meals are right, and the number after them is not."""
        return not self.parting and self.printed not in (None, self.hunt.answer)

    @property
    def gist(self) -> tuple[int, str] | None:
        return (self.parting.number, self.parting.reason) if self.parting else None


@dataclass(frozen=True)
class LogCheck:
    shapes: Sequence[Shape]
    verdicts: Sequence[Verdict]  # one if it is decided, several to choose from, or none
    is_cut: bool  # the log is longer than what was read
    earlier: Verdict | None = None  # a fault before the verdict's, if a bare number is the size
    error: PuzzleError | None = None  # the choices make no reading
    doubted: Verdict | None = None  # held back until the learner says that the log is whole
    doubt: Doubt | None = None

    @property
    def decided(self) -> Verdict | None:
        return self.verdicts[0] if len(self.verdicts) == 1 else None


def check_log(right: Hunt, text: str, choices: Sequence[str] = ()) -> LogCheck:
    """With `choices`, under the reading that they make."""
    check_length(text)
    shapes, is_cut = shapes_of(text, right.puzzle)
    end = text.rstrip().count("\n") + 1
    judge = partial(_verdict, shapes=shapes, right=right, is_cut=is_cut, end=end)
    if choices:
        try:
            return LogCheck(shapes, [judge(chosen_reading(choices, shapes))], is_cut)
        except PuzzleError as error:
            return LogCheck(shapes, [], is_cut, error=error)
    weight, readings = _left_open(shapes, right)
    whole = _distinct(map(judge, readings))
    if whole and whole[0].parting and (doubt := doubt_of(readings[0], weight, shapes, right)):
        return LogCheck(shapes, [], is_cut, doubted=whole[0], doubt=doubt)
    plain = _distinct(judge(_without_bare_size(reading, shapes)) for reading in readings)
    if len(plain) == 1 and plain[0].parting:
        earlier = whole[0] if whole[0].gist != plain[0].gist else None
        return LogCheck(shapes, plain, is_cut, earlier)
    return LogCheck(shapes, whole, is_cut)


def _distinct(verdicts: Iterable[Verdict]) -> list[Verdict]:
    found: dict[object, Verdict] = {}
    for verdict in verdicts:
        found.setdefault(verdict.gist, verdict)
    return [*found.values()]


def _without_bare_size(reading: Reading, shapes: Sequence[Shape]) -> Reading:
    """A size with no label is the weakest evidence, so a wrong cell or time is told before it."""
    roles = {
        role: at
        for role, at in reading.roles.items()
        if role not in SIZES or is_labelled(shapes, at, role)
    }
    return Reading(roles, reading.base)


def _left_open(shapes: Sequence[Shape], right: Hunt) -> tuple[float, list[Reading]]:
    """The greatest weight, and the readings that come near it."""
    best = nlargest(_MOST_READINGS, weighed(shapes, right), key=lambda pair: pair[0])
    if not best or best[0][0] <= 0:
        return 0, []
    return best[0][0], [reading for weight, reading in best if weight > best[0][0] - MARGIN]


def _verdict(
    reading: Reading, shapes: Sequence[Shape], right: Hunt, is_cut: bool, end: int
) -> Verdict:
    """`end` is the number of the log's last line."""
    spine = Spine(reading, shapes, right.puzzle)
    meals = spine.meals(reading)
    logged = hunt_from(right.puzzle, meals[: len(right.meals) + 1], "cut" if is_cut else None)
    last = (
        shape.columns[0][-1]
        for shape in shapes
        if shape.kind == "lines" and shape.lines[-1] == end and shape.sample.isdecimal()
        if len(shape.lines) == 1 < spine.logged or len(shape.lines) > spine.count + spine.has_start
    )
    return Verdict(
        reading,
        logged,
        first_wrong(right, logged),
        spine.lines,
        spine.has_start,
        next(last, None),
        any(shapes[field.shape].kind == "seas" for field in reading.roles.values()),
    )
