"""One search in full, in the ways that published solutions do it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal

from solver.engine.cells import grid
from solver.engine.hunts import Hunt
from solver.puzzle import BIGGEST_FISH, WATER, Cell
from solver.replay.marks import Look, role, shade, standing
from solver.replay.timeline import Scene

Fault = Literal[
    "outside", "no-fish", "too-big", "same-size", "unreachable", "farther", "lower", "further-right"
]


@dataclass(frozen=True)
class Visits:
    """The cells that a search visits, the shark's own included."""

    full: int
    early: int  # when it stops after the first ring with food


class FullSearch:
    """The search at the start of a scene, carried on over every cell in reach."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.distances = scene.full_search()
        self.depth = max(self.distances.values())
        self.stop = scene.meal.distance if scene.meal else self.depth

    @cached_property
    def ranking(self) -> list[tuple[int, int, int]]:
        """(distance, row, column) of each edible fish in reach, best first."""
        found = self.distances.items()
        return [
            (far, *cell)
            for cell, far in found
            if WATER < self.scene.fish_at(cell) < self.scene.size
        ]

    @property
    def visits(self) -> Visits:
        return Visits(len(self.distances), sum(far <= self.stop for far in self.distances.values()))

    @property
    def map_text(self) -> str:
        """The distances as a program would print them, with -1 out of reach."""
        span, width = range(self.scene.n), max(2, len(str(self.depth)))
        rows = ([f"{self.distances.get((r, c), -1):{width}}" for c in span] for r in span)
        return "".join(" ".join(row) + "\n" for row in rows)

    @property
    def ranking_text(self) -> str:
        return "".join(f"{far} {row} {col}\n" for far, row, col in self.ranking)

    def fault(self, pick: Cell) -> Fault | None:
        """Why the shark does not eat `pick` next; None if it does."""
        if not self.scene.hunt.puzzle.holds(pick):
            return "outside"
        fish = self.scene.fish_at(pick)
        if fish == WATER:
            return "no-fish"
        if fish >= self.scene.size:
            return "too-big" if fish > self.scene.size else "same-size"
        if pick not in self.distances:
            return "unreachable"
        distance, row, col = self.ranking[0]
        if self.distances[pick] > distance:
            return "farther"
        return "lower" if pick[0] > row else "further-right" if pick[1] > col else None

    def looks(self, depth: int) -> list[Look]:
        """The board when the search has spread `depth` rings."""
        cells = (divmod(index, self.scene.n) for index in range(len(self.scene.fish)))
        return [self.look_at(cell, depth) for cell in cells]

    def look_at(self, cell: Cell, depth: int) -> Look:
        scene = self.scene
        if cell == scene.start:
            return Look(shark=scene.size, distance=0, shade=1)
        fish, distance = scene.fish_at(cell), self.distances.get(cell, 0)
        look = Look(fish, standing=standing(fish, scene.size))
        if 0 < distance <= depth:
            return look._replace(
                role=role(scene, cell), distance=distance, shade=shade(distance, self.depth)
            )
        return look


def total_visits(hunt: Hunt) -> Visits:
    """The visits of all the hunt's searches, the last and fruitless one included."""
    geometry = grid(hunt.puzzle.n)
    bigger = geometry.bigger_fish(hunt.puzzle.fish)
    full = early = 0
    walls, in_reach = -1, 0
    for done in range(len(hunt.meals) + 1):
        cell, size, _ = hunt.shark_after(done)
        start, blocked = geometry.only(cell), bigger[min(size, BIGGEST_FISH)]
        if blocked != walls:
            walls, in_reach = blocked, geometry.reach(start, blocked).bit_count()
        stop = hunt.meals[done].distance + 1 if done < len(hunt.meals) else None
        full += in_reach
        early += sum(islice(geometry.rings(start, blocked), stop)).bit_count()
    return Visits(full, early)
