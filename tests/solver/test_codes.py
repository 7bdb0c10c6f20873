import string
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import PuzzleError, decode, encode
from solver.formats.codes import MAX_LENGTH
from solver.puzzle import MAX_SIZE, Puzzle
from solver.samples import SAMPLES
from tests.harness.boards import board, full, puzzles

# Links in the wild. Never change a line here: add a format instead.
PINNED = [
    ("Z000078qYnq", SAMPLES[0]),
    ("Z000078m6oq2L", SAMPLES[1]),
    ("Z0000ACUEp8Os1t", SAMPLES[2]),
    ("Z0000EIcMOUGWM4lEGWMCclll4Qf", SAMPLES[3]),
    ("Z0000VZffgn1GWln11nKK0LAO", SAMPLES[4]),
    ("Z0000Zd777FhGFaGFHin5owUC", SAMPLES[5]),
    ("Z000000nRfn", board("90/00")),
    ("Z00R4Jh8O4f6yPY", Puzzle(3, bytes([1, 2, 3, 4, 0, 5, 6, 0, 1]), (1, 1), 7, 5)),
    ("ZxaqI1vfvroTen", Puzzle(64, b"\6" + bytes(4095), (63, 63), 650, 649)),
]


@pytest.mark.parametrize(("code", "puzzle"), PINNED)
def test_pinned_links_open(code, puzzle):
    assert decode(code) == puzzle


@given(puzzles(high=64, mid_hunt=True))
def test_round_trip(puzzle):
    code = encode(puzzle)
    assert code.isalnum()
    assert code[0].isalpha()
    assert decode(code) == puzzle


@settings(max_examples=6)
@given(puzzles(high=7, mid_hunt=True))
def test_every_cut_and_every_changed_character_is_refused(puzzle):
    code = encode(puzzle)
    damaged = [code[:length] for length in range(len(code))] + [code + "0", code + "."]
    for at, original in enumerate(code):
        others = (string.ascii_letters + string.digits).replace(original, "")
        damaged += [code[:at] + other + code[at + 1 :] for other in others]
    for text in damaged:
        with pytest.raises(PuzzleError):
            decode(text)


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda code: code[:-4], "code-cut"),
        (lambda code: code[:9] + "1" + code[10:], "code-altered"),
        (lambda code: "Y" + code[1:], "code-version"),
        (lambda code: code + ")", "code-character"),
        (lambda code: code[:7] + "z" * 900, "code-altered"),
        (lambda code: code * 1000, "code-too-long"),
    ],
)
def test_the_kind_of_damage(change, kind):
    with pytest.raises(PuzzleError, match=kind):
        decode(change(encode(SAMPLES[3])))


def test_lengths():
    assert len(encode(full(20))) == 210
    assert len(encode(full(64))) == MAX_LENGTH <= 2100


@given(st.sets(st.integers(1, 399), min_size=5, max_size=5))
def test_five_fish_make_a_short_link(places):
    values = bytes([9] + [6 * (at in places) for at in range(1, 400)])
    assert len(encode(Puzzle.from_values(20, values))) <= 40


def test_every_start_up_to_the_largest():
    for eaten, size in combinations_with_replacement([0, 1, 2, 3, 98, 99, 649, MAX_SIZE], 2):
        if eaten < size > 1:
            puzzle = Puzzle(64, bytes(4096), (63, 63), size, eaten)
            assert decode(encode(puzzle)) == puzzle
