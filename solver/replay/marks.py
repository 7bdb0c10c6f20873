"""What each cell shows. Tables, step data and pictures all draw these looks and nothing else."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Literal, NamedTuple

from solver.engine.cells import Cells, grid
from solver.engine.hunts import Hunt
from solver.puzzle import BIGGEST_FISH, SHARK, WATER, Cell, Puzzle
from solver.replay.timeline import Direction, Scene, Snapshot, Stop

SHADES = 6

Standing = Literal["edible", "equal", "blocked", "uneaten"]
Role = Literal["chosen", "tied", "walled", "mistaken"]


class Look(NamedTuple):
    """One cell's contents and marks."""

    fish: int = WATER  # under the shark, one that it is swimming through
    shark: int = 0  # its size, if it is here
    facing: Direction | None = None
    standing: Standing | None = None  # what the fish is to the shark
    role: Role | None = None  # its part in the choice of a meal
    distance: int | None = None  # where the search has come
    shade: int = 0  # that distance again, from 1 for the nearest cells to SHADES for the farthest
    ahead: tuple[Direction, ...] = ()  # the sides of the cell that the route has yet to cross
    swum: tuple[Direction, ...] = ()  # and those that it has crossed
    number: int = 0  # in the eating order: a meal, or its time
    astray: bool = False  # the route is a wrong shark's

    @property
    def value(self) -> int:
        """The cell as an input writes it."""
        return SHARK if self.shark else self.fish

    @property
    def note(self) -> int:
        """The number in the corner, if not 0."""
        return 0 if self.shark else self.number or self.distance or 0


Changes = dict[int, Look]  # by the cell's index, row by row

_OFF_ROUTE = Stop(0, (), ())
PLAIN = [Look(fish) for fish in range(BIGGEST_FISH + 1)]


def standing(fish: int, size: int) -> Standing | None:
    """What a fish is to a shark of this size."""
    if fish == WATER:
        return None
    return "edible" if fish < size else "equal" if fish == size else "blocked"


def shade(distance: int | None, depth: int) -> int:
    """A search that goes `depth` far is spread over the shades."""
    if distance is None:
        return 0
    return max(distance, 1) if depth <= SHADES else 1 + distance * (SHADES - 1) // depth


def role(scene: Scene, cell: Cell) -> Role | None:
    if scene.meal:
        return "chosen" if cell == scene.meal.cell else "tied" if cell in scene.meal.tied else None
    walled = scene.hunt.ending == "walled-off" and WATER < scene.fish_at(cell) < scene.size
    return "walled" if walled else None


def look_at(snapshot: Snapshot, cell: Cell) -> Look:
    """One cell at one second."""
    scene = snapshot.scene
    fish, distance = scene.fish_at(cell), scene.distances.get(cell)
    step, way_in, way_out = scene.route.get(cell, _OFF_ROUTE)
    if step == snapshot.step:
        ahead, swum = way_out, way_in
    else:
        ahead, swum = (way_in + way_out, ()) if step > snapshot.step else ((), way_in + way_out)
    marks = distance, shade(distance, scene.depth), ahead, swum
    if cell == snapshot.shark:
        return Look(fish, scene.size, snapshot.facing, None, None, *marks)
    return Look(fish, 0, None, standing(fish, scene.size), role(scene, cell), *marks)


def looks(snapshot: Snapshot) -> list[Look]:
    """Every cell at one second, row by row."""
    return [look_at(snapshot, cell) for cell in _every_cell(snapshot.scene.n)]


def with_mistake(board: list[Look], puzzle: Puzzle, cell: Cell | None) -> list[Look]:
    """The same looks with a wrong pick marked, if it is on the board."""
    if cell is None or not puzzle.holds(cell):
        return board
    at = puzzle.index(cell)
    return [*board[:at], board[at]._replace(role="mistaken"), *board[at + 1 :]]


def changes(snapshots: Iterable[Snapshot]) -> Iterator[tuple[Snapshot, Changes]]:
    """Each snapshot with the cells that differ from the one before; for the first, all of them."""
    shown: Changes = {}
    before = None
    for after in snapshots:
        n = after.scene.n
        changed = {}
        for cell in _touched(before, after):
            look, index = look_at(after, cell), cell[0] * n + cell[1]
            if shown.get(index) != look:
                changed[index] = shown[index] = look
        yield after, changed
        before = after


def _touched(before: Snapshot | None, after: Snapshot) -> Iterable[Cell]:
    """Every cell that may have changed: asking only these keeps a replay linear in its length."""
    new = after.scene
    if before is None or new.meal is None or min(before.size, 7) != min(new.size, 7):
        return _every_cell(new.n)
    old = before.scene
    if old is new and after.time == before.time + 1:
        return (
            before.shark,
            after.shark,
        )
    cells = {
        *old.distances,
        *new.distances,
        *old.route,
        *new.route,
        old.start,
        new.start,
        *before.tied,
        *after.tied,
    }
    return sorted(cells.union(m.cell for m in new.hunt.meals[old.meals_done : new.meals_done + 1]))


def _every_cell(n: int) -> Iterator[Cell]:
    return product(range(n), range(n))


def puzzle_look(puzzle: Puzzle, cell: Cell, uneaten: Cells) -> Look:
    """One cell as drawn in the editor."""
    if cell == puzzle.shark:
        return Look(shark=puzzle.size)
    left = uneaten & grid(puzzle.n).only(cell)
    return Look(puzzle.fish_at(cell), standing="uneaten" if left else None)


def puzzle_looks(puzzle: Puzzle, uneaten: Cells = 0) -> list[Look]:
    """The puzzle as drawn in the editor, with `uneaten` fish marked."""
    board = [PLAIN[fish] for fish in puzzle.fish]
    for cell in [*grid(puzzle.n).cells(uneaten), puzzle.shark]:
        board[puzzle.index(cell)] = puzzle_look(puzzle, cell, uneaten)
    return board


def repainted(before: Puzzle, after: Puzzle, were_uneaten: Cells, uneaten: Cells) -> list[Cell]:
    """The cells that the editor draws differently in two puzzles of one size."""
    geometry = grid(after.n)
    changed = were_uneaten ^ uneaten | geometry.only(before.shark) ^ geometry.only(after.shark)
    for old, new in zip(*(geometry.bigger_fish(p.fish) for p in (before, after)), strict=True):
        changed |= old ^ new
    return geometry.cells(changed)


def unsolved_looks(scene: Scene) -> list[Look]:
    """The sea before a meal, showing the trip just made and no hint of the next."""
    cells = zip(_every_cell(scene.n), scene.fish, strict=True)
    sides = {cell: stop.way_in + stop.way_out for cell, stop in scene.wake.items()}
    board = [Look(fish, swum=sides.get(cell, ())) for cell, fish in cells]
    at = scene.hunt.puzzle.index(scene.start)
    board[at] = board[at]._replace(shark=scene.size)
    return board


def order_looks(hunt: Hunt, by_time: bool = False) -> list[Look]:
    """The starting board with each fish's meal number, or its arrival time."""
    puzzle = hunt.puzzle
    board = puzzle_looks(puzzle, grid(puzzle.n).bigger_fish(puzzle.fish)[WATER])
    for number, meal in enumerate(hunt.meals, 1):
        board[puzzle.index(meal.cell)] = Look(
            meal.fish, shade=shade(number, len(hunt.meals)), number=meal.time if by_time else number
        )
    return board
