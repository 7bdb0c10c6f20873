"""What each cell shows. Tables, step data and pictures all draw these looks and nothing else."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from solver.engine.cells import Cells, grid
from solver.engine.hunts import Hunt, Outcome
from solver.engine.sea import Board
from solver.puzzle import BIGGEST_FISH, SHARK, WATER, Cell, Puzzle, every_cell
from solver.replay.timeline import Direction, RouteStep, Scene, Snapshot

SHADES = 6

Status = Literal["edible", "equal", "blocked", "uneaten", "eaten"]
Role = Literal["chosen", "tied", "walled", "mistaken"]


class Look(NamedTuple):
    """One cell's contents and marks."""

    fish: int = WATER  # in the shark's cell, the fish that it is swimming through
    shark: int = 0  # its size, if it is here
    facing: Direction | None = None
    status: Status | None = None  # what the fish is to the shark; one that is blocked is a wall
    role: Role | None = None  # its part in the choice of a meal
    distance: int | None = None  # where the search has come
    shade: int = 0  # of the water, 1 to SHADES, by distance or by meal number; 0 for none
    ahead: tuple[Direction, ...] = ()  # the sides of the cell that the route has yet to cross
    swum: tuple[Direction, ...] = ()  # and those that it has crossed
    number: int = 0  # in the eating order: a meal, or its time
    is_wrong_route: bool = False
    has_mother: bool = False

    @property
    def value(self) -> int:
        """The cell as an input writes it."""
        return SHARK if self.shark else self.fish

    @property
    def note(self) -> int:
        """The number in the cell's corner, or 0 for none."""
        if self.shark:
            return 0
        return self.number or self.distance or 0


Changes = dict[int, Look]  # by the cell's index, row by row

_OFF_ROUTE = RouteStep(0, (), ())


def fish_status(fish: int, size: int) -> Status | None:
    """Returns what a fish is to a shark of this size, or None for water."""
    if fish == WATER:
        return None
    if fish < size:
        return "edible"
    return "equal" if fish == size else "blocked"


@cache
def plain_look(fish: int, size: int) -> Look:
    """Returns a fish or water with no mark, except that a fish too big to pass is a wall."""
    return Look(fish, status="blocked" if fish > size else None)


def shade(distance: int | None, depth: int) -> int:
    """Returns the shade of a distance, from 1 to SHADES, in a search that goes `depth` far."""
    if distance is None:
        return 0
    if depth <= SHADES:
        return max(distance, 1)
    return 1 + distance * (SHADES - 1) // depth


def role(scene: Scene, cell: Cell) -> Role | None:
    """Returns the part that a cell plays in the choice of the next meal, if it plays one."""
    if scene.meal:
        if cell == scene.meal.cell:
            return "chosen"
        return "tied" if cell in scene.meal.tied else None
    walled = scene.hunt.ending == "walled-off" and WATER < scene.fish_at(cell) < scene.size
    return "walled" if walled else None


def look_at(snapshot: Snapshot, cell: Cell) -> Look:
    """Returns what one cell shows at one second."""
    scene = snapshot.scene
    fish, distance = scene.fish_at(cell), scene.distances.get(cell)
    step, way_in, way_out = scene.route.get(cell, _OFF_ROUTE)
    ahead: tuple[Direction, ...]
    if not scene.meal:
        ahead, swum = (), scene.whole_route.get(cell, ())
    elif step == snapshot.step:
        ahead, swum = way_out, way_in
    elif step > snapshot.step:
        ahead, swum = way_in + way_out, ()
    else:
        ahead, swum = (), way_in + way_out
    has_shark = cell == snapshot.shark
    status = "eaten" if cell in scene.bones else fish_status(fish, scene.size)
    return Look(
        fish=fish,
        shark=scene.size if has_shark else 0,
        facing=snapshot.facing if has_shark else None,
        status=None if has_shark else status,
        role=None if has_shark else role(scene, cell),
        distance=distance,
        shade=shade(distance, scene.depth),
        ahead=ahead,
        swum=swum,
        has_mother=has_shark and scene.calls_mother,
    )


def looks(snapshot: Snapshot) -> list[Look]:
    """Returns what every cell shows at one second, row by row."""
    return [look_at(snapshot, cell) for cell in every_cell(snapshot.scene.n)]


def with_mistake(board: list[Look], puzzle: Puzzle, cell: Cell | None) -> list[Look]:
    """Returns the same looks with a wrong pick marked, if it is on the board."""
    if cell is None or not puzzle.holds(cell):
        return board
    at = puzzle.index(cell)
    return [*board[:at], board[at]._replace(role="mistaken"), *board[at + 1 :]]


def changes(snapshots: Iterable[Snapshot]) -> Iterator[tuple[Snapshot, Changes]]:
    """Yields each snapshot with the cells that differ from the one before; at first, all cells."""
    shown: Changes = {}
    before = None
    for after in snapshots:
        n = after.scene.n
        changed = {}
        for cell in _cells_that_may_differ(before, after):
            look, index = look_at(after, cell), cell[0] * n + cell[1]
            if shown.get(index) != look:
                changed[index] = shown[index] = look
        yield after, changed
        before = after


def _cells_that_may_differ(before: Snapshot | None, after: Snapshot) -> Iterable[Cell]:
    """Returns the cells worth comparing. Asking only these keeps a replay linear in its length."""
    new = after.scene
    if before is None or not (new.meal and before.scene.meal):
        return every_cell(new.n)
    has_grown = before.size != new.size
    if has_grown and min(before.size, new.size) <= BIGGEST_FISH:
        return every_cell(new.n)  # any fish may have become passable or edible
    old = before.scene
    if old is new and after.time == before.time + 1:
        return before.shark, after.shark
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
    meals_between = new.hunt.meals[old.meals_done : new.meals_done + 1]
    return sorted(cells.union(meal.cell for meal in meals_between))


def puzzle_look(puzzle: Puzzle, cell: Cell, end: Outcome) -> Look:
    """Returns one cell as the editor draws it. Its walls are those that the shark never passes."""
    if cell == puzzle.shark:
        return Look(shark=puzzle.size)
    look = plain_look(puzzle.fish_at(cell), end.size)
    is_left = not look.status and end.uneaten & grid(puzzle.n).only(cell)
    return look._replace(status="uneaten") if is_left else look


def puzzle_looks(puzzle: Puzzle, end: Outcome | None = None) -> list[Look]:
    """Returns the puzzle as the editor draws it or, without the `end`, with nothing given away."""
    size = end.size if end else puzzle.size
    plain = [plain_look(fish, size) for fish in range(BIGGEST_FISH + 1)]
    board = [plain[fish] for fish in puzzle.fish]
    if end:
        for cell in grid(puzzle.n).cells(end.uneaten & ~_walls(puzzle, end)):
            board[puzzle.index(cell)] = puzzle_look(puzzle, cell, end)
    board[puzzle.index(puzzle.shark)] = Look(shark=puzzle.size)
    return board


def _walls(puzzle: Puzzle, end: Outcome) -> Cells:
    return Board(puzzle).bigger_than(end.size)


def cells_to_redraw(before: Puzzle, after: Puzzle, old_end: Outcome, end: Outcome) -> list[Cell]:
    """Returns the cells that the editor draws differently in two puzzles of one size."""
    geometry = grid(after.n)
    changed = geometry.only(before.shark) ^ geometry.only(after.shark)
    changed |= (old_end.uneaten ^ end.uneaten) | (_walls(before, old_end) ^ _walls(after, end))
    old_fish, new_fish = geometry.bigger_fish(before.fish), geometry.bigger_fish(after.fish)
    for old, new in zip(old_fish, new_fish, strict=True):
        changed |= old ^ new
    return geometry.cells(changed)


def question_looks(scene: Scene) -> list[Look]:
    """Returns the sea before a meal, showing the trip just made and no hint of the next."""
    cells = zip(every_cell(scene.n), scene.fish, strict=True)
    sides = {cell: step.way_in + step.way_out for cell, step in scene.previous_route.items()}
    board = [
        plain_look(fish, scene.size)._replace(swum=sides.get(cell, ())) for cell, fish in cells
    ]
    at = scene.hunt.puzzle.index(scene.start)
    board[at] = board[at]._replace(shark=scene.size)
    return board


def order_looks(hunt: Hunt, by_time: bool = False) -> list[Look]:
    """Returns the starting board with each fish's meal number, or else its arrival time."""
    puzzle = hunt.puzzle
    all_fish = Board(puzzle).bigger_than(WATER)
    _, size, _ = hunt.shark_after(len(hunt.meals))
    # Every fish is marked as left, and the loop then replaces those that are eaten.
    board = puzzle_looks(puzzle, Outcome(hunt.answer, len(hunt.meals), size, all_fish))
    for number, meal in enumerate(hunt.meals, 1):
        board[puzzle.index(meal.cell)] = Look(
            meal.fish, shade=shade(number, len(hunt.meals)), number=meal.time if by_time else number
        )
    return board
