"""A puzzle as it stands in a link. docs/link-format.md is the specification."""

import re
import string
from functools import cache
from math import isqrt

from solver.errors import PuzzleError, excerpt
from solver.puzzle import MAX_N, MIN_N, Puzzle, meals_to_reach

VERSION = "Z"  # format 1; few words start with it, so a code stands out in pasted text
MIN_LENGTH, MAX_LENGTH = 11, 2058

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VALUE = {digit: value for value, digit in enumerate(_DIGITS)}
_HEADER, _CHECK = 6, 3  # their lengths in digits
CHECK_PRIME = 238_321  # the largest below 62³
_SIDES, _PLACES = MAX_N - MIN_N + 1, MAX_N**2

# A pair of cells with any fish in it is one of the first 48 digits. The other 14 count a run of
# water pairs in bijective base 14, in which every string of digits is a different number.
_RUN_DIGITS = _DIGITS[48:]
_PAIRS = {digit: bytes(divmod(value + 1, 7)) for value, digit in enumerate(_DIGITS[:48])}
_PAIR_DIGITS = " " + _DIGITS[:48]
_RUN_OR_PAIR = re.compile(f"[{_RUN_DIGITS}]+|.")
_LONGEST_RUN = 3


def encode(puzzle: Puzzle) -> str:
    """Returns the one code of a puzzle, which has only letters and digits."""
    start = meals_to_reach(puzzle.size) + puzzle.eaten
    header = (start * _PLACES + puzzle.index(puzzle.shark)) * _SIDES + puzzle.n - MIN_N
    pairs = zip(puzzle.fish[::2], puzzle.fish[1::2] + b"\0", strict=False)
    body = "".join([_PAIR_DIGITS[7 * left + right] for left, right in pairs])
    text = VERSION + spell(header, _HEADER) + re.sub(" +", lambda run: _run(len(run[0])), body)
    return text + check_of(text)


def decode(code: str) -> Puzzle:
    """Returns a code's puzzle. Raises PuzzleError if it is cut, altered or of another version."""
    if len(code) > MAX_LENGTH:
        raise PuzzleError("code-too-long", limit=MAX_LENGTH)
    if stray := re.search("[^0-9A-Za-z]", code):
        raise PuzzleError("code-character", character=excerpt(stray[0]))
    if code and code[0] != VERSION:
        raise PuzzleError("code-version", version=code[0])
    if len(code) < MIN_LENGTH:
        raise PuzzleError("code-cut")
    rest, side = divmod(number_of(code[1 : 1 + _HEADER]), _SIDES)
    start, place = divmod(rest, _PLACES)
    n = side + MIN_N
    fish = _cells(code[1 + _HEADER : -_CHECK])
    if len(fish) < n * n:
        raise PuzzleError("code-cut")
    size = (1 + isqrt(9 + 8 * start)) // 2  # the greatest that so many meals reach
    eaten = start - meals_to_reach(size)
    try:
        puzzle = Puzzle(n, fish[: n * n], divmod(place, n), size, eaten)
    except PuzzleError:
        raise PuzzleError("code-altered") from None
    if encode(puzzle) != code:  # this compares the check too
        raise PuzzleError("code-altered")
    return puzzle


def _cells(body: str) -> bytes:
    """Returns the fish that a code's body lists, row by row."""
    parts = []
    for token in _RUN_OR_PAIR.findall(body):
        if len(token) > _LONGEST_RUN:
            raise PuzzleError("code-altered")
        parts.append(_PAIRS.get(token) or bytes(2 * _run_length(token)))
    return b"".join(parts)


@cache
def _run(length: int) -> str:
    """Returns the digits for a run of this many water pairs."""
    digits = ""
    while length:
        length, digit = divmod(length - 1, len(_RUN_DIGITS))
        digits = _RUN_DIGITS[digit] + digits
    return digits


@cache
def _run_length(digits: str) -> int:
    """Returns how many water pairs these digits stand for."""
    length = 0
    for digit in digits:
        length = length * len(_RUN_DIGITS) + _RUN_DIGITS.index(digit) + 1
    return length


def spell(number: int, places: int) -> str:
    """Returns the number in base 62, padded with zeros to this many digits."""
    digits = []
    for _ in range(places):
        number, value = divmod(number, 62)
        digits.append(_DIGITS[value])
    return "".join(reversed(digits))


def number_of(digits: str) -> int:
    """Returns the number that these base-62 digits spell."""
    number = 0
    for digit in digits:
        number = number * 62 + _VALUE[digit]
    return number


def check_of(digits: str) -> str:
    """Returns the three check digits that follow these digits in a link."""
    remainder = 0
    for digit in digits:
        remainder = (remainder * 62 + _VALUE[digit]) % CHECK_PRIME
    return spell(remainder, _CHECK)
