"""The boards that a solution is tested on. All are legal for the judge."""

from collections.abc import Callable, Iterator
from random import Random

from solver.design.long_hunts import LONG_HUNTS
from solver.design.random_boards import lively, scatter
from solver.edits import paint, rotate
from solver.engine.rules import answer
from solver.formats.judge_text import write_puzzle
from solver.mistakes.boards import CATALOGUE, CHECKUP, SMALL_CHECKUP, TWO_DIGIT_TIE
from solver.puzzle import JUDGE_MAX_N, SHARK, Puzzle
from solver.samples import SAMPLES


def fixed_cases() -> dict[str, Puzzle]:
    """The catalogue's boards smallest first, the samples, then the built extremes."""
    small = sorted(dict.fromkeys([*CATALOGUE, *SMALL_CHECKUP]), key=lambda puzzle: puzzle.n)
    return {
        **{f"catalogue-{number:02}": puzzle for number, puzzle in enumerate(small, 1)},
        **{f"sample-{number}": puzzle for number, puzzle in enumerate(SAMPLES, 1)},
        "two-digit-tie": TWO_DIGIT_TIE,
        **{f"{name}-{n}": puzzle for n in (2, 5, 13, JUDGE_MAX_N) for name, puzzle in _extremes(n)},
        **{f"check-up-{puzzle.n}": puzzle for puzzle in CHECKUP[len(SMALL_CHECKUP) :]},
        "longest-hunt-20": LONG_HUNTS[JUDGE_MAX_N],
        "longest-hunt-turned-20": rotate(LONG_HUNTS[JUDGE_MAX_N]),
    }


def random_cases(seed: int) -> Iterator[Puzzle]:
    """Many small boards, where most bugs show, and then some of every size."""
    rng = Random(seed)
    for n in [3] * 20 + [4] * 30 + [5] * 25 + [6] * 15 + [7] * 10 + [*range(8, 21), 20, 20]:
        make = lively if rng.random() < 0.85 else scatter
        yield make(rng, n, rng.uniform(0.15, 1))


def case_files(cases: dict[str, Puzzle]) -> Iterator[tuple[str, str]]:
    """The name and the text of NAME.in and NAME.out for each case."""
    for name, puzzle in cases.items():
        yield f"{name}.in", write_puzzle(puzzle)
        yield f"{name}.out", f"{answer(puzzle)}\n"


def _extremes(n: int) -> Iterator[tuple[str, Puzzle]]:
    last, middle = n - 1, n // 2

    def sea(fish: Callable[[int, int], int], shark: tuple[int, int]) -> Puzzle:
        values = bytearray(fish(row, col) for row in range(n) for col in range(n))
        values[shark[0] * n + shark[1]] = SHARK
        return Puzzle.from_values(n, bytes(values))

    def away(row: int, col: int) -> int:
        return abs(row - middle) + abs(col - middle)

    def snake(row: int, col: int) -> int:
        return 6 if row % 2 and col != (last if row % 4 == 1 else 0) else 0

    centre = (middle, middle)
    corridor = paint(sea(snake, (0, 0)), last, 0 if last % 4 in (2, 3) else last, 1)
    yield "empty", sea(lambda row, col: 0, (last, last))
    yield "far-fish", sea(lambda row, col: int(row == col == 0), (last, last))
    yield "corridor", corridor
    yield "corridor-turned", rotate(corridor)
    yield "full-of-ones", sea(lambda row, col: 1, (last, 0))
    yield "full-of-all-sizes", sea(lambda row, col: min(6, max(1, away(row, col) - 1)), centre)
    yield "walled-in", sea(lambda row, col: 6 if away(row, col) == 1 else 1, centre)
    yield "many-way-tie", sea(lambda row, col: int(away(row, col) == max(1, last // 2)), centre)
    # A sort key such as row * 10 + column takes the lower of these.
    apart = {(0, last), (1, n % 2), (2, n % 2)}
    yield "wide-tie", sea(lambda row, col: int((row, col) in apart), (1, (n + 1) // 2))
    yield "through-equals", sea(lambda row, col: 1 if row == col == last else 2, (0, 0))
