"""Small boards that expose the mistakes and tell them apart."""

from solver.edits import flip, rotate
from solver.formats.codes import decode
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
    "right-first": _board("100/191/000"),
    "bottom-first": _board("119/001/000"),
    "last-tied": _board("091/122/311"),
    "smaller-first": _board("912/001/011"),
    "manhattan": _board("93/31"),
    "manhattan-reachable": _board("090/030/010"),
    "waits-for-unreachable": _board("93/31"),
    "stops-at-unreachable": _board("031/903/010"),
    "forgets-unreachable": _board("910/103/031"),
    "count-not-reset": _board("000/111/390"),
    "size-cap": _board("11111/01191/11110/16111/11110"),
    "equal-blocks": _board("92/21"),
    "eats-equal": _board("90/02"),
    "eats-water": _board("90/00"),
    "time-cap": _board("101/210/921"),
    "small-infinity": _CORRIDOR,
}

CATALOGUE = (
    *dict.fromkeys(EXPOSED_BY.values()),
    _board("19116/11111/11101/11101/11011"),  # two on which the shark grows to size 7
    _board("11006/11111/11111/11111/11190"),
    _board("000/091/210"),  # the eight direction orders that the bfs-order board lets through
    _board("310/100/912"),  # the pairs of mistakes that agree on all of the above
    _board("0120/9001/0010/1001"),  # left-first against all 24 direction orders at once
)

# Found by a greedy search over random boards, to tell mistakes apart.
SMALL_CHECKUP = (
    _board("0156/1502/6291/1132"),
    _board("43212/42611/06119/31513/02245"),
    _SIZE_TEN,
    _CORRIDOR,
)

# On both of these, the key row * 10 + column and a sort of strings each change the answer. The
# second has over 100 edible fish at once and over 300 meals, which small arrays do not hold.
CHECKUP = (
    *SMALL_CHECKUP,
    decode(
        "Z0001z9FQ0aLK2mB9FCLY4166A2TEdKFDHiO3Hj0To0EYINS8DL3MDRIEKJmY12IDDg9DSiKRFR2d1m7hMiTLU46"
        "NCPfBRYnVEJ10B6PL"
    ),
    decode(
        "Z0006XjLhE7h7I6EE006LL477IC8H8X7a7c7lT8ZLA788L8FC277aNh87gMCCeINg9G9FN1gEVEG7ASFEfQgJZFa"
        "S9OFelfcETk1ZdgBl7CDE6jASL6j7F777MS7X7g7FEfI797L789FD7FLHZ77Z182HFB0Y879OM6ENC7CI5L6m97F"
        "SfFEScEF8EBE77bEcSVG978Gg7F7SCmBhu"
    ),
)

# The smallest sea in which "10" can be sorted before "8".
TWO_DIGIT_TIE = _board("00000000000/" * 8 + "00000000011/00009000000/00000000010")

# Each mistake goes wrong on several of these. Smallest first.
PROBES = tuple(
    sorted(
        dict.fromkeys(
            [*CATALOGUE, *SMALL_CHECKUP, *SAMPLES]
            + [turn(board) for turn in (flip, rotate) for board in CATALOGUE]
        ),
        key=lambda puzzle: puzzle.n,
    )
)
