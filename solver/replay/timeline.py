"""A hunt second by second."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple, overload

from solver.engine.cells import Cells, grid
from solver.engine.hunts import Ending, Hunt, Meal
from solver.puzzle import BIGGEST_FISH, WATER, Cell, Puzzle

Direction = Literal["up", "left", "right", "down"]


def direction(start: Cell, end: Cell) -> Direction:
    """The way from one cell to the next."""
    if start[1] != end[1]:
        return "left" if end[1] < start[1] else "right"
    return "up" if end[0] < start[0] else "down"


class Stop(NamedTuple):
    """One cell of a route, with the sides that the route comes in and goes out by."""

    step: int
    way_in: tuple[Direction, ...]  # none at the start
    way_out: tuple[Direction, ...]  # none at the fish


def _stops(start: Cell, meal: Meal) -> dict[Cell, Stop]:
    cells = () if meal.jumps else (start, *meal.path)
    return {
        cell: Stop(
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
        """The rings out to the chosen fish, or at the end over all that is in reach."""
        if self.meal:
            return self._spread(self.meal.blocked, 1 if self.meal.jumps else self.meal.distance + 1)
        return self.full_search() if self.hunt.ending == "walled-off" else {}

    @cached_property
    def depth(self) -> int:
        return max(self.distances.values(), default=0)

    def full_search(self) -> dict[Cell, int]:
        """The distance of every cell in reach, nearest first."""
        return self._spread(grid(self.n).bigger_fish(self.fish)[min(self.size, BIGGEST_FISH)])

    def _spread(self, blocked: Cells, most_rings: int | None = None) -> dict[Cell, int]:
        geometry = grid(self.n)
        rings = islice(geometry.rings(geometry.only(self.start), blocked), most_rings)
        return {cell: far for far, ring in enumerate(rings) for cell in geometry.cells(ring)}

    @cached_property
    def route(self) -> dict[Cell, Stop]:
        """Each cell of this trip, from the shark's to the fish's."""
        return _stops(self.start, self.meal) if self.meal else {}

    @cached_property
    def wake(self) -> dict[Cell, Stop]:
        """The same for the trip that has just ended."""
        if not self.meals_done:
            return {}
        before = self.meals_done - 1
        return _stops(self.hunt.shark_after(before)[0], self.hunt.meals[before])

    def puzzle(self, shark: Cell | None = None) -> Puzzle:
        """The rest of the hunt as a puzzle, from the start of this trip or from `shark`."""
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
        meal = self.scene.meal
        return (
            meal.path[self.step - 1] if meal and self.step and not meal.jumps else self.scene.start
        )

    @property
    def facing(self) -> Direction:
        scene = self.scene
        if self.shark in scene.route:
            return scene.route[self.shark].way_out[0]
        return [*scene.wake.values()][-2].way_out[0] if scene.wake else "left"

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
        """This moment as a puzzle; the start of the trip if the shark is inside a fish."""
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
        return next(self.at([times])) if isinstance(times, int) else [self[t] for t in times]

    def __iter__(self) -> Iterator[Snapshot]:
        return self.at(range(len(self)))

    def at(self, times: Iterable[int]) -> Iterator[Snapshot]:
        """The snapshots of some seconds, in rising order, sharing the work between them."""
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
        return self[self.hunt.time_after(meals_done)].scene


def snapshots(hunt: Hunt) -> Timeline:
    """The hunt's snapshots, as a lazy sequence indexed by the second."""
    return Timeline(hunt)
