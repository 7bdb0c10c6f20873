"""The puzzle: a square sea, its fish and its one shark."""

from dataclasses import dataclass
from itertools import product

from solver.errors import PuzzleError

Cell = tuple[int, int]  # (row, column), from 0

WATER = 0
BIGGEST_FISH = 6
SHARK = 9
CELL_VALUES = (*range(BIGGEST_FISH + 1), SHARK)

MIN_N, JUDGE_MAX_N, MAX_N = 2, 20, 64
START_SIZE = 2
MAX_SIZE = 650  # what the header of a code has room for

_WATER_AND_FISH = bytes(range(BIGGEST_FISH + 1))


def every_cell(n: int) -> list[Cell]:
    """Returns the cells of an N×N board, row by row."""
    return list(product(range(n), range(n)))


def check_n(n: int) -> None:
    """Raises PuzzleError unless a sea may have this side."""
    if not MIN_N <= n <= MAX_N:
        raise PuzzleError("bad-n", n=n, low=MIN_N, high=MAX_N)


def straight_distance(one: Cell, other: Cell) -> int:
    """Returns the steps between two cells if nothing is in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def meals_to_reach(size: int) -> int:
    """Returns how many fish a shark eats to grow from size 2 to this size: 2 + 3 + …"""
    return size * (size - 1) // 2 - 1


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A sea before the hunt. Always valid: the constructor raises PuzzleError otherwise."""

    n: int
    fish: bytes  # the size of the fish in each cell, row by row; water under the shark
    shark: Cell
    size: int = START_SIZE
    eaten: int = 0  # fish eaten since the shark last grew

    def __post_init__(self) -> None:
        check_n(self.n)
        if len(self.fish) != self.n**2 or self.fish.translate(None, _WATER_AND_FISH):
            raise PuzzleError("bad-sea")
        if not self.holds(self.shark) or self.fish_at(self.shark) != WATER:
            raise PuzzleError("bad-sea")
        if not (START_SIZE <= self.size <= MAX_SIZE and 0 <= self.eaten < self.size):
            raise PuzzleError("bad-shark", low=START_SIZE, high=MAX_SIZE)

    @classmethod
    def from_values(cls, n: int, values: bytes, size: int = START_SIZE, eaten: int = 0) -> "Puzzle":
        """The puzzle whose cells, row by row, are `values`, with one 9 for the shark."""
        if values.count(SHARK) != 1:
            raise PuzzleError("bad-sea")
        fish = values.replace(bytes([SHARK]), bytes([WATER]))
        return cls(n, fish, divmod(values.index(SHARK), n), size, eaten)

    @classmethod
    def from_picture(cls, picture: str) -> "Puzzle":
        """The puzzle written as rows of digits between slashes, such as "90/01"."""
        rows = picture.split("/")
        return cls.from_values(len(rows), bytes(map(int, "".join(rows))))

    @property
    def values(self) -> bytes:
        """The cells row by row, with 9 for the shark."""
        at = self.index(self.shark)
        return self.fish[:at] + bytes([SHARK]) + self.fish[at + 1 :]

    @property
    def rows(self) -> list[bytes]:
        values = self.values
        return [values[start : start + self.n] for start in range(0, len(values), self.n)]

    @property
    def fish_count(self) -> int:
        return len(self.fish) - self.fish.count(WATER)

    @property
    def mid_hunt(self) -> bool:
        """Whether the shark starts in a state that the judge's text cannot hold."""
        return (self.size, self.eaten) != (START_SIZE, 0)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.n and 0 <= cell[1] < self.n

    def index(self, cell: Cell) -> int:
        return cell[0] * self.n + cell[1]

    def fish_at(self, cell: Cell) -> int:
        return self.fish[self.index(cell)]
