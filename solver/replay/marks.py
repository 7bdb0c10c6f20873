"""What each cell shows. Tables, step data and pictures all draw these looks and nothing else."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from solver.engine.cells import Cells, grid
from solver.engine.hunts import Hunt
from solver.puzzle import SHARK, WATER, Cell, Puzzle
from solver.replay.timeline import Scene, Snapshot


class Look(NamedTuple):
    value: int  # 0–6, or 9 under the shark
    marks: str = ""  # space-separated; the CSS classes of the cell
    note: int = 0  # the number in the corner, if not 0: a distance, a meal or a time
    size: int = 0  # the shark's


Changes = dict[int, Look]  # by the cell's index, row by row

PLAIN = [Look(value) for value in range(SHARK + 1)]


def standing(fish: int, size: int) -> str:
    """What a fish is to a shark of this size."""
    return "edible" if fish < size else "equal" if fish == size else "blocked"


def ring(distance: int) -> str:
    return "ring-odd" if distance % 2 else "ring-even"


def look_at(snapshot: Snapshot, cell: Cell) -> Look:
    """One cell at one second."""
    scene = snapshot.scene
    fish = scene.fish[cell[0] * scene.n + cell[1]]
    distance = scene.distances.get(cell, 0)
    marks = [ring(distance)] if cell in scene.distances else []
    if cell == snapshot.shark:
        marks.append(f"facing-{snapshot.facing}")
        if fish:
            marks.append(f"over-{fish}")
        return Look(SHARK, " ".join(marks), size=scene.size)
    if fish:
        marks.append(standing(fish, scene.size))
    if scene.meal is None:
        if scene.hunt.ending == "walled-off" and WATER < fish < scene.size:
            marks.append("walled")
    elif cell in scene.meal.tied:
        marks.append("chosen" if cell == scene.meal.cell else "tied")
    if cell in scene.moves:
        step, way = scene.moves[cell]
        marks.append(f"ahead-{way}" if step > snapshot.step else "swum")
    elif not snapshot.step and cell in scene.wake_cells:
        marks.append("swum")
    return Look(fish, " ".join(marks), distance)


def looks(snapshot: Snapshot) -> list[Look]:
    """Every cell at one second, row by row."""
    return [look_at(snapshot, cell) for cell in _every_cell(snapshot.scene.n)]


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
    if before is None or new.meal is None or before.size < min(new.size, 7):
        return _every_cell(new.n)
    old = before.scene
    if old is new and after.time == before.time + 1:
        return (before.shark, after.shark, *(() if before.step else old.wake))
    eaten = new.hunt.meals[old.meals_done : new.meals_done]
    cells = {*old.distances, *new.distances, *old.wake, *new.wake, *before.tied, *after.tied}
    return sorted(cells.union(meal.cell for meal in eaten))


def _every_cell(n: int) -> Iterator[Cell]:
    return product(range(n), range(n))


def puzzle_look(puzzle: Puzzle, cell: Cell, uneaten: bool = False) -> Look:
    """One cell as drawn in the editor."""
    if cell == puzzle.shark:
        return Look(SHARK, size=puzzle.size)
    return Look(puzzle.fish_at(cell), "uneaten" if uneaten else "")


def puzzle_looks(puzzle: Puzzle, uneaten: Cells = 0) -> list[Look]:
    """The puzzle as drawn in the editor, with `uneaten` fish marked."""
    board = [PLAIN[fish] for fish in puzzle.fish]
    for cell in [*grid(puzzle.n).cells(uneaten), puzzle.shark]:
        board[puzzle.index(cell)] = puzzle_look(puzzle, cell, uneaten=True)
    return board


def unsolved_looks(scene: Scene) -> list[Look]:
    """The sea before a meal, showing the trip just made and no hint of the next."""
    cells = zip(_every_cell(scene.n), scene.fish, strict=True)
    board = [Look(fish, "swum" if cell in scene.wake_cells else "") for cell, fish in cells]
    board[scene.hunt.puzzle.index(scene.start)] = Look(SHARK, size=scene.size)
    return board


def order_looks(hunt: Hunt, by_time: bool = False) -> list[Look]:
    """The starting board with each fish's meal number, or its arrival time."""
    puzzle = hunt.puzzle
    board = puzzle_looks(puzzle, grid(puzzle.n).bigger_fish(puzzle.fish)[WATER])
    for number, meal in enumerate(hunt.meals, 1):
        board[puzzle.index(meal.cell)] = Look(meal.fish, "order", meal.time if by_time else number)
    return board
