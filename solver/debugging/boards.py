"""Small boards that expose the mistakes and tell them apart."""

from solver.edits import flip, rotate
from solver.puzzle import Puzzle
from solver.samples import SAMPLES

_board = Puzzle.from_picture

_SIZE_TEN = _board("0000111/" + "1111111/" * 5 + "1111119")
_CORRIDOR = _board(
    "9000000000/" + "3333333330/0000000000/0333333333/0000000000/" * 2 + "3333333331"
)

EXPOSED_BY = {
    "eats-itself": _SIZE_TEN,
    "eats-start": _SIZE_TEN,
    "start-blocks": _board("91/13"),
    "bfs-order": _board("390/101/001"),
    "left-first": _board("001/019/010"),
    "smaller-first": _board("912/001/011"),
    "manhattan": _board("93/31"),
    "manhattan-reachable": _board("090/030/010"),
    "waits-for-unreachable": _board("93/31"),
    "stops-at-unreachable": _board("031/903/010"),
    "forgets-unreachable": _board("910/103/031"),
    "count-not-reset": _board("000/111/390"),
    "equal-blocks": _board("92/21"),
    "eats-equal": _board("90/02"),
    "eats-water": _board("90/00"),
    "time-cap": _board("101/210/921"),
    "small-infinity": _CORRIDOR,
}

CATALOGUE = (
    *dict.fromkeys(EXPOSED_BY.values()),
    _board("000/091/210"),  # the eight direction orders that the bfs-order board lets through
    _board("310/100/912"),  # the pairs of mistakes that agree on all of the above
    _board("0120/9001/0010/1001"),  # left-first against all 24 direction orders at once
)

# Found by a greedy search over random boards: no two mistakes print the same four outputs.
CHECKUP = (
    _board("0156/1502/6291/1132"),
    _board("43212/42611/06119/31513/02245"),
    _SIZE_TEN,
    _CORRIDOR,
)

# Each mistake goes wrong on several of these. Smallest first.
PROBES = tuple(
    sorted(
        dict.fromkeys(
            [*CATALOGUE, *CHECKUP, *SAMPLES, *map(flip, CATALOGUE), *map(rotate, CATALOGUE)]
        ),
        key=lambda puzzle: puzzle.n,
    )
)
