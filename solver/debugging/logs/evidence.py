"""How well each reading accounts for a log, in bits.

A number that no reading explains costs the bits to write it down. A reading explains a number when
the rules predict it from the log's own earlier meals, so a wrong program's log still fits its true
reading: only the wrong steps cost. A reading's weight is the bits that it saves, with those that
its labels and its conventions are worth. One more bit makes a reading twice as likely.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise, product
from math import log2

from solver.debugging.logs.counting import WEIGHED, spines
from solver.debugging.logs.labels import HANDED_OUT, LABELS, SURELY_TIME
from solver.debugging.logs.readings import SIZES, TIMES, Field, Reading, Role, Spine
from solver.debugging.logs.shapes import Shape
from solver.debugging.mistakes import count_not_reset, size_cap
from solver.engine.given import GivenMeal, hunt_from
from solver.engine.hunts import Hunt, Meal
from solver.engine.rules import grow

Growth = Callable[[int, int], tuple[int, int]]

MARGIN = 8.0  # bits: a reading is ruled out when another is 256 times as likely

_INFINITY = 99_999  # from here on, a number stands for "no fish was found"
_LABEL, _AGAINST_LABEL, _UNLIKELY, _WRONG_LENGTH = 6.0, 12.0, 7.0, 3.0
_UNUSUAL: dict[str, float] = {"time-before": 3, "size-before": 0.5, "alternate": 3, "list": 1}
# A program grows by one rule throughout. These are the usual ones, each with its cost.
_GROWTH: list[tuple[float, Growth]] = [
    (0, grow),
    (2, count_not_reset),
    (3, size_cap),
    (4, lambda size, eaten: (size + 1, 1) if eaten == size else (size, eaten)),
    (4, lambda size, eaten: (size + 1, 0) if eaten > size else (size, eaten)),
    (4, lambda size, eaten: (size + 1, 0) if eaten == size - 1 else (size, eaten)),
]


class Surprise:
    """The cost of right and wrong steps. A bug repeats itself, so each makes its like cheaper."""

    def __init__(self) -> None:
        self.counts = {True: 1.0, False: 0.15}

    def __call__(self, right: bool) -> float:
        bits = log2(sum(self.counts.values()) / self.counts[right])
        self.counts[right] += 1
        return bits


def weighed(shapes: Sequence[Shape], right: Hunt) -> Iterator[tuple[float, Reading]]:
    """Every reading worth a thought, with its weight."""
    fields = [
        Field(at, column) for at, shape in enumerate(shapes) for column in range(len(shape.columns))
    ]
    for core, spine in spines(shapes, fields, right.puzzle):
        yield from _Weighing(core, spine, right).readings(fields)


def _never_falls(values: Sequence[int]) -> bool:
    return all(before <= after for before, after in pairwise(values))


class _Weighing:
    """The readings that share one way to count the meals."""

    def __init__(self, core: Reading, spine: Spine, right: Hunt) -> None:
        self.core, self.spine, self.puzzle = core, spine, right.puzzle
        self._weighed = WEIGHED // 2 if self._kind() == "alternate" else WEIGHED  # as many lines
        self._start = self.puzzle.size, self.puzzle.eaten
        given = [GivenMeal(cell) for cell in spine.cells[: self._weighed]]
        own = hunt_from(self.puzzle, given) if given else right
        self.meals = own.meals[: self._weighed]
        ends_rightly = spine.count == len(right.meals) or (given and own.ending != "gave-up")
        self.weight = -_WRONG_LENGTH * (not ends_rightly) - _UNUSUAL.get(self._kind(), 0)
        self.weight -= 2 * spine.has_start + 2 * (not given)
        if given:
            cells = [core.roles["row"], core.roles["col"]]
            self.weight += sum(self._plain(spine.beside(field) or []) for field in cells)
            self.weight += self._label(cells[0], "row") + self._label(cells[1], "col")
            self.weight -= self._cell_bits(len(given)) + 1.5 * core.base + core.column_first

    def _kind(self) -> str:
        return self.spine.shapes[next(iter(self.core.roles.values())).shape].kind

    def readings(self, fields: Sequence[Field]) -> Iterator[tuple[float, Reading]]:
        lead = next(iter(self.core.roles.values()))
        columns = {
            field: values[: self._weighed]
            for field in fields
            if (values := self.spine.beside(field)) and self._may_join(field, lead)
        }
        idle = {field: self._saved_otherwise(values) for field, values in columns.items()}
        # What else would stand beside a bare time, if not something that we can tell?
        is_bare = not self.spine.cells and not self._label(lead, "time") > 0
        unexplained = {
            at for at, saved in idle.items() if is_bare and not saved and at.shape == lead.shape
        }
        base = self.weight + sum(idle.values())

        def gain(way: dict[Role, Field]) -> float:
            return sum(self._saved(at, role, columns[at]) - idle[at] for role, at in way.items())

        times, sizes = (
            [(gain(way), way) for way in self._ways(family, columns)] for family in (TIMES, SIZES)
        )
        for (for_time, time), (for_size, size) in product(times, sizes):
            timed, sized = {*time.values()}, {*size.values()}
            if not timed & sized and unexplained <= timed | sized:
                yield (
                    base + for_time + for_size,
                    Reading({**self.core.roles, **time, **size}, self.core.base),
                )

    def _ways(
        self, family: Sequence[Role], columns: Mapping[Field, Sequence[int]]
    ) -> list[dict[Role, Field]]:
        """The ways to read the time or the size. Not to is one, unless a label insists."""
        if role := self.core.among(family):
            return [{role: self.core.roles[role]}] * (self.core.roles[role] in columns)
        ways: list[dict[Role, Field]] = [
            {role: field}
            for field, values in columns.items()
            for role in family
            if role == "trip" or self._label(field, role) > 0 or _never_falls(values)
        ]
        insisted = [way for way in ways if self._insists(*next(iter(way.items())))]
        return insisted or [*ways, {}]

    def _insists(self, role: Role, field: Field) -> bool:
        labels = self.spine.shapes[field.shape].labels
        if labels == HANDED_OUT:
            return role == HANDED_OUT[field.column]
        return role in TIMES and labels[field.column] in SURELY_TIME

    def _may_join(self, field: Field, lead: Field) -> bool:
        """Whether the field is other numbers than those that give the cells."""
        own, other = self.spine.shapes[lead.shape], self.spine.shapes[field.shape]
        if field in (self.core.roles.get("row"), self.core.roles.get("col")):
            return False
        return own is other or (
            other.kind not in ("seas", "grid") and not {*own.lines[:4]} & {*other.lines[:8]}
        )

    def _plain(self, values: Sequence[int]) -> float:
        values = values[: self._weighed]
        usual = [abs(value) for value in values if abs(value) < _INFINITY]
        return len(values) * log2(max([self.puzzle.n, *usual]) + 2)

    def _label(self, field: Field, role: Role) -> float:
        shape = self.spine.shapes[field.shape]
        if shape.labels == HANDED_OUT:
            return 4 * _LABEL if HANDED_OUT[field.column] == role else -4 * _AGAINST_LABEL
        meant = LABELS.get(shape.labels[field.column])
        return 0 if meant is None else _LABEL if role in meant else -_AGAINST_LABEL

    def _cell_bits(self, count: int) -> float:
        surprise, bits = Surprise(), 0.0
        anywhere = log2(self.puzzle.n**2) + _UNLIKELY
        for meal in self.meals:
            right = meal.tied[:1] == (meal.cell,)
            bits += surprise(right)
            if not right:
                bits += (
                    1
                    if meal.cell in meal.tied
                    else 1 + log2(self.puzzle.fish_count)
                    if meal.fish
                    else anywhere
                    if meal.distance
                    else 3
                )
        return bits + anywhere * (count - len(self.meals))

    def _saved(self, field: Field, role: Role, values: Sequence[int]) -> float:
        if role in SIZES:
            early = role == "size-before"
            bits = self._size_bits(values[early:]) + 2 * _UNLIKELY * (
                early and values[0] != self.puzzle.size
            )
        elif role == "trip":
            bits = self._trip_bits(values)
        else:
            totals = values if role == "time-before" else [0, *values]
            bits = self._trip_bits([b - a for a, b in pairwise(totals)]) + 2 * _UNLIKELY * bool(
                totals[0]
            )
        return self._plain(values) - bits - 1 - _UNUSUAL.get(role, 0) + self._label(field, role)

    def _trip_bits(self, trips: Sequence[int]) -> float:
        surprise, bits, last_error = Surprise(), 0.0, 0
        for at, trip in enumerate(trips):
            error = trip - self.meals[at].distance if at < len(self.meals) else trip
            bits += surprise(not error)
            if error:
                unlikely = not 0 < trip < self.puzzle.n**2 + 2
                bits += 0.1 if error == last_error else 1 + log2(self.puzzle.n + abs(trip))
                bits, last_error = bits + _UNLIKELY * unlikely, error
        return bits

    def _size_bits(self, sizes: Sequence[int]) -> float:
        for bits, rule in _GROWTH:
            if all(seen == due for seen, due in zip(sizes, self._sizes_by(rule), strict=False)):
                return bits
        surprise, bits = Surprise(), 6.0
        size, eaten = self._start
        for seen in sizes:
            due = grow(size, eaten + 1)[0]
            if size != due or size != seen:
                bits += surprise(seen == due) + 2 * _UNLIKELY * (seen - size not in (0, 1))
            size, eaten = seen, eaten + 1 if seen == size else 0
        return bits

    def _sizes_by(self, rule: Growth) -> Iterator[int]:
        size, eaten = self._start
        while True:
            size, eaten = rule(size, eaten + 1)
            yield size

    def _saved_otherwise(self, values: Sequence[int]) -> float:
        """By taking it for something that is printed but not checked, such as a count."""
        misses = min(
            sum(a != b for a, b in zip(values, known, strict=False)) + len(values[len(known) :])
            for known in self._known(values[0])
        )
        each = self._plain(values) / len(values)
        return max(0, self._plain(values) - 3 - misses * (each + 3))

    def _known(self, first: int) -> Iterable[Sequence[int]]:
        meals: Sequence[Meal] = self.meals
        before = [self.puzzle.shark, *(meal.cell for meal in meals)]
        eaten = [meal.eaten for meal in meals]
        yield [first] * WEIGHED
        yield from (range(start, start + WEIGHED) for start in (0, 1))
        yield from (
            eaten,
            [self.puzzle.eaten, *eaten],
            [count + 1 for count in (self.puzzle.eaten, *eaten)],
        )
        yield [meal.fish for meal in meals]
        yield from ([cell[axis] + self.core.base for cell in before] for axis in (0, 1))
        yield [meal.distance for meal in meals] if self.spine.cells else []
        yield [*accumulate(meal.distance for meal in meals)] if self.spine.cells else []
