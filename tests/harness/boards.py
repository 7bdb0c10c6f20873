"""Boards and strategies that many tests share."""

from pathlib import Path

from hypothesis import strategies as st

from solver import encode, read_puzzles
from solver.engine.rules import Rules
from solver.mistakes.catalogue import MISTAKES, Mistake
from solver.puzzle import Puzzle
from solver.samples import SAMPLES

DATA = Path(__file__).parents[1] / "data"
SAMPLE_ANSWERS = [0, 3, 14, 60, 48, 39]
SAMPLE_4 = encode(SAMPLES[3])
IDS = tuple(dict.fromkeys(mistake.id for mistake in MISTAKES))
NO_MISTAKE = Mistake("", Rules)  # the right solver, as one more program to tell apart

board = Puzzle.from_picture


def code(picture):
    return encode(board(picture))


def picture(puzzle):
    return "/".join("".join(map(str, row)) for row in puzzle.rows)


def longest(n):
    return read_puzzles((DATA / f"longest-{n}.txt").read_text())[0]


def full(n, fish=1):
    return Puzzle.from_values(n, bytes([9] + [fish] * (n * n - 1)))


@st.composite
def puzzles(draw, low=2, high=8, mid_hunt=False):
    n = draw(st.integers(low, high))
    palette = draw(
        st.sampled_from(
            [range(7), (0, 0, 0, 0, 1, 2, 3), (1, 1, 1, 2, 3), (0, 0, 0, 1, 1, 6, 6), (0, 1, 2, 2)]
        )
    )
    rng = draw(st.randoms(use_true_random=True))
    values = rng.choices(palette, k=n * n)
    values[rng.randrange(n * n)] = 9
    size = draw(st.integers(2, 12)) if mid_hunt else 2
    eaten = draw(st.integers(0, size - 1)) if mid_hunt else 0
    return Puzzle.from_values(n, bytes(values), size, eaten)
