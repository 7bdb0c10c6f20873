"""Several titled puzzles as they stand in a link. docs/link-format.md is the specification."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import PuzzleError
from solver.formats.codes import check_of, decode, encode, number_of, spell
from solver.formats.titles import tidy_title
from solver.puzzle import Puzzle

MAX_BOARDS, MAX_LENGTH = 20, 3500
VERSION_2 = "Y-"

_WHOLE = re.compile(r"(Y(?:-Z[0-9A-Za-z]+(?:-T[0-9A-Za-z]+)?)+)-E([0-9A-Za-z]{3})")


class Member(NamedTuple):
    puzzle: Puzzle
    title: str = ""


def encode_set(members: Sequence[Member]) -> str:
    parts = ["Y"]
    for puzzle, title in members:
        number = int.from_bytes(title.encode())
        parts += [
            encode(puzzle),
            *(["T" + spell(number, 6 * len(title)).lstrip("0")] if title else []),
        ]
    return "-".join([*parts, "E" + check_of("".join(parts))])


def decode_set(text: str) -> list[Member]:
    """Raises PuzzleError for a set that is too big, cut or altered."""
    codes = text.count("-Z") if text.startswith(VERSION_2) else text.count("-") + 1
    if len(text) > MAX_LENGTH or codes > MAX_BOARDS:
        raise PuzzleError("set-too-big", boards=MAX_BOARDS, length=MAX_LENGTH)
    if not text.startswith(VERSION_2):
        return [Member(_decoded(code, number)) for number, code in enumerate(text.split("-"), 1)]
    whole = _WHOLE.fullmatch(text)
    if not whole or check_of(whole[1].replace("-", "")) != whole[2]:
        raise PuzzleError("set-cut")
    pairs = enumerate(re.findall(r"-(Z\w+)(?:-T(\w+))?", whole[1]), 1)
    return [Member(_decoded(code, number), _title(title)) for number, (code, title) in pairs]


def _decoded(code: str, number: int) -> Puzzle:
    try:
        return decode(code)
    except PuzzleError as cause:
        raise PuzzleError("bad-member", number=number, cause=cause) from cause


def _title(digits: str) -> str:
    number = number_of(digits)
    return tidy_title(number.to_bytes((number.bit_length() + 7) // 8).decode(errors="replace"))
