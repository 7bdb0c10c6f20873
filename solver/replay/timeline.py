"""A hunt second by second."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Literal, NamedTuple, overload

from solver.engine.cells import Cells, grid
from solver.engine.hunts import Ending, Hunt, Meal
from solver.puzzle import BIGGEST_FISH, WATER, Cell, Puzzle

Direction = Literal["up", "left", "right", "down"]


def direction(start: Cell, end: Cell) -> Direction:
    """Returns the way from one cell to the next."""
    if start[1] != end[1]:
        return "left" if end[1] < start[1] else "right"
    return "up" if end[0] < start[0] else "down"


class RouteStep(NamedTuple):
    """One cell of a route, with the sides that the route comes in and goes out by."""

    step: int
    way_in: tuple[Direction, ...]  # none at the start
    way_out: tuple[Direction, ...]  # none at the fish


def _route_steps(start: Cell, meal: Meal) -> dict[Cell, RouteStep]:
    """Returns each cell of the trip to a meal, `start` included. A jump has none."""
    cells = () if meal.jumps else (start, *meal.path)
    return {
        cell: RouteStep(
            step,
            (direction(cell, cells[step - 1]),) if step else (),
            tuple(direction(cell, onward) for onward in cells[step + 1 : step + 2]),
        )
        for step, cell in enumerate(cells)
    }


class Scene:
    """What stays the same from one meal to the next. After the last one, `meal` is None."""

    def __init__(self, hunt: Hunt, meals_done: int, fish: bytes) -> None:
        self.hunt = hunt
        self.n = hunt.puzzle.n
        self.meals_done = meals_done
        self.fish = fish
        self.start, self.size, self.eaten = hunt.shark_after(meals_done)
        self.departure = hunt.time_after(meals_done)
        self.meal: Meal | None = hunt.meals[meals_done] if meals_done < len(hunt.meals) else None

    def fish_at(self, cell: Cell) -> int:
        return self.fish[cell[0] * self.n + cell[1]]

    @cached_property
    def distances(self) -> dict[Cell, int]:
        """The distance of each cell out to the chosen fish, or of all in reach if walled off."""
        if self.meal:
            return self._spread(self.meal.blocked, most_rings=len(self.meal.path) + 1)
        return self.full_search() if self.hunt.ending == "walled-off" else {}

    @cached_property
    def depth(self) -> int:
        return max(self.distances.values(), default=0)

    def full_search(self) -> dict[Cell, int]:
        """Returns the distance of every cell in reach, nearest first."""
        blocked = grid(self.n).bigger_fish(self.fish)[min(self.size, BIGGEST_FISH)]
        return self._spread(blocked)

    def _spread(self, blocked: Cells, most_rings: int | None = None) -> dict[Cell, int]:
        geometry = grid(self.n)
        rings = islice(geometry.rings(geometry.only(self.start), blocked), most_rings)
        return {
            cell: distance for distance, ring in enumerate(rings) for cell in geometry.cells(ring)
        }

    @cached_property
    def route(self) -> dict[Cell, RouteStep]:
        """Each cell of this trip, from the shark's to the fish's."""
        return _route_steps(self.start, self.meal) if self.meal else {}

    @cached_property
    def previous_route(self) -> dict[Cell, RouteStep]:
        """Each cell of the trip that has just ended."""
        if not self.meals_done:
            return {}
        before = self.meals_done - 1
        return _route_steps(self.hunt.shark_after(before)[0], self.hunt.meals[before])

    @cached_property
    def whole_route(self) -> dict[Cell, tuple[Direction, ...]]:
        """The sides of each cell that any trip of the hunt crosses."""
        sides = defaultdict[Cell, set[Direction]](set)
        for done, meal in enumerate(self.hunt.meals):
            for here, there in pairwise((self.hunt.shark_after(done)[0], *meal.path)):
                sides[here].add(direction(here, there))
                sides[there].add(direction(there, here))
        return {cell: tuple(sorted(crossed)) for cell, crossed in sides.items()}

    @cached_property
    def bones(self) -> set[Cell]:
        """Where the last fish was eaten or, once the hunt is over, where every fish was."""
        first = max(self.meals_done - 1, 0) if self.meal else 0
        return {meal.cell for meal in self.hunt.meals[first : self.meals_done] if meal.fish}

    @property
    def has_grown(self) -> bool:
        """Whether the last meal made the shark grow."""
        return self.meals_done > 0 and self.hunt.meals[self.meals_done - 1].grew

    @property
    def calls_mother(self) -> bool:
        return not self.meal and self.hunt.ending in ("empty", "too-big", "walled-off")

    def doors(self) -> list[Cell]:
        """Returns the fish on this trip that were walls one size ago, if no way led round them."""
        if not self.meal or not self.hunt.puzzle.size < self.size <= BIGGEST_FISH:
            return []
        passed = [cell for cell in self.meal.path if self.fish_at(cell) == self.size]
        if not passed:
            return []
        geometry = grid(self.n)
        old_walls = geometry.bigger_fish(self.fish)[self.size - 1]
        was_in_reach = geometry.reach(geometry.only(self.start), old_walls)
        return [] if was_in_reach & geometry.only(self.meal.cell) else passed

    def puzzle(self, shark: Cell | None = None) -> Puzzle:
        """Returns the rest of the hunt as a puzzle, from this trip's start or from `shark`."""
        return Puzzle(self.n, self.fish, shark or self.start, self.size, self.eaten)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The sea at one second.

    At the second of a meal the fish is gone, growth is applied and the next search is shown.
    """

    time: int
    scene: Scene

    @property
    def step(self) -> int:
        """Seconds since the last meal."""
        return self.time - self.scene.departure

    @property
    def shark(self) -> Cell:
        """The shark's cell. One that jumps waits at its start until it arrives."""
        meal = self.scene.meal
        if not meal or meal.jumps or self.step == 0:
            return self.scene.start
        return meal.path[self.step - 1]

    @property
    def facing(self) -> Direction:
        """The way that the shark goes next or, with nowhere to go, the way that it last went."""
        scene = self.scene
        if self.shark in scene.route:
            return scene.route[self.shark].way_out[0]
        if scene.previous_route:
            *_, before_the_fish, _ = scene.previous_route.values()
            return before_the_fish.way_out[0]
        return "left"

    @property
    def size(self) -> int:
        return self.scene.size

    @property
    def eaten(self) -> int:
        return self.scene.eaten

    @property
    def tied(self) -> tuple[Cell, ...]:
        return self.scene.meal.tied if self.scene.meal else ()

    @property
    def chosen(self) -> Cell | None:
        return self.scene.meal.cell if self.scene.meal else None

    @property
    def ending(self) -> Ending | None:
        return None if self.scene.meal else self.scene.hunt.ending

    def as_puzzle(self) -> Puzzle:
        """Returns this moment as a puzzle, or the trip's start if the shark is inside a fish."""
        return self.scene.puzzle(None if self.inside_fish else self.shark)

    @property
    def inside_fish(self) -> bool:
        return self.scene.fish_at(self.shark) != WATER


class Timeline(Sequence[Snapshot]):
    """One snapshot for each second from 0 to the answer, made when asked for."""

    def __init__(self, hunt: Hunt) -> None:
        self.hunt = hunt

    def __len__(self) -> int:
        return self.hunt.answer + 1

    @overload
    def __getitem__(self, time: int) -> Snapshot: ...
    @overload
    def __getitem__(self, time: slice) -> list[Snapshot]: ...
    def __getitem__(self, time: int | slice) -> Snapshot | list[Snapshot]:
        times = range(len(self))[time]
        if isinstance(times, int):
            return next(self.at([times]))
        return [self[each] for each in times]

    def __iter__(self) -> Iterator[Snapshot]:
        return self.at(range(len(self)))

    def at(self, times: Iterable[int]) -> Iterator[Snapshot]:
        """Yields the snapshots of some rising seconds, sharing the work between them."""
        hunt = self.hunt
        fish = bytearray(hunt.puzzle.fish)
        scene = Scene(hunt, 0, hunt.puzzle.fish)
        for time in times:
            if scene.meal and time >= scene.meal.time:
                done = hunt.meals_by(time)
                for meal in hunt.meals[scene.meals_done : done]:
                    fish[hunt.puzzle.index(meal.cell)] = WATER
                scene = Scene(hunt, done, bytes(fish))
            yield Snapshot(time, scene)

    def scene(self, meals_done: int) -> Scene:
        """Returns the scene that begins once this many meals are over."""
        return self[self.hunt.time_after(meals_done)].scene


def snapshots(hunt: Hunt) -> Timeline:
    """Returns the hunt's snapshots, as a lazy sequence indexed by the second."""
    return Timeline(hunt)
