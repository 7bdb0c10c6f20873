"""A set as it stands in a link. docs/link-format.md is the specification."""

import json
import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, log2
from typing import NamedTuple

from solver.challenge import Challenge
from solver.errors import PuzzleError
from solver.formats import challenge_codes
from solver.formats.challenge_codes import decode_challenge
from solver.formats.codes import check_of, decode, number_of, spell
from solver.formats.set_json import read_set, set_json
from solver.formats.sets import MAX_BOARDS, MAX_LENGTH, BoardSet, CodeTask, Entry
from solver.formats.titles import tidy_title
from solver.puzzle import Puzzle

VERSION_2, VERSION_3, VERSION_4 = "Y-", "W-", "V4"
MAX_UNPACKED = 100_000  # bytes
STAGE_NUMBER = "1[0-5]|[1-9]"  # the pattern of a number from 1 to LAST_STAGE

_ENTRY = re.compile(r"-([ZX][0-9A-Za-z]+)(?:-T([0-9A-Za-z]+))?")
_WHOLE = re.compile(
    rf"(?P<body>[YW](?:{_ENTRY.pattern})+(?:-S(?P<stage>{STAGE_NUMBER}))?(?P<boards>-P)?)"
    r"-E(?P<check>[0-9A-Za-z]{3})"
)
_CHECK = 3
_RAW_DEFLATE = -15
# Deflate starts out knowing this text, which shortens every link. It is part of the format.
_KNOWN = (
    b'"task":{"stage":"boards":true}"clue":"author":"red"],"orange"],"arrows":[[[0,1],[1,2]]]},'
    b'"rings":[[0,0],[2,1]]}]},{"t":1,"text":"notes":[{"t":0,"text":"'
    b'{"title":"members":[{"title":"code":"Z000'
)


class Member(NamedTuple):
    """A plain board with its title."""

    puzzle: Puzzle
    title: str = ""


def pack_set(board_set: BoardSet) -> str:
    """Returns the code of a set, in version 4. Raises PuzzleError if a link cannot hold it."""
    number, length = _packed(board_set)
    if length > MAX_LENGTH:
        raise PuzzleError("link-full", length=length, limit=MAX_LENGTH)
    text = VERSION_4 + spell(number, length).lstrip("0")
    return text + check_of(text)


def packed_length(board_set: BoardSet) -> int:
    """Returns the characters that a set's code would take, which is quick for a set of any size."""
    return _packed(board_set)[1]


def _packed(board_set: BoardSet) -> tuple[int, int]:
    """Returns the deflated set as one number, and the characters that its code would take."""
    data = set_json(board_set, as_codes=True)
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_KNOWN)
    # The 1 in front keeps any zeros at the start of the stream.
    number = int.from_bytes(b"\x01" + packer.compress(text) + packer.flush())
    digits = ceil(log2(number) / log2(62))
    # A text that unpacks to more than is allowed counts as its share of a full link.
    share = ceil(len(text) * MAX_LENGTH / MAX_UNPACKED)
    return number, max(len(VERSION_4) + digits + _CHECK, share)


def encode_set(entries: Sequence[Member | Entry], task: CodeTask | None = None) -> str:
    """Returns the code of a worksheet, in version 2 or 3. Those hold no notes, and no author."""
    listed = [Entry(*entry) for entry in entries]
    version = VERSION_3 if task or any(entry.is_challenge for entry in listed) else VERSION_2
    parts = [version[0]]
    for entry in listed:
        parts.append(entry.code)
        if entry.title:
            number = int.from_bytes(entry.title.encode())
            parts.append("T" + spell(number, 6 * len(entry.title)).lstrip("0"))
    if task and task.stage:
        parts.append(f"S{task.stage}")
    if task and task.solves_boards:
        parts.append("P")
    return "-".join([*parts, "E" + check_of("".join(parts))])


@lru_cache(maxsize=8)
def unpack_set(text: str) -> BoardSet:
    """Returns the set of a code in any version. Raises PuzzleError if too big, cut or altered."""
    is_checked = text.startswith((VERSION_2, VERSION_3))
    pairs = _ENTRY.findall(text) if is_checked else [(code, "") for code in text.split("-")]
    if len(text) > MAX_LENGTH or len(pairs) > MAX_BOARDS:
        raise PuzzleError("set-too-big", boards=MAX_BOARDS, length=MAX_LENGTH)
    if text.startswith(VERSION_4[0]):
        return read_set(_inflated(text))
    stage, boards = _checked(text).group("stage", "boards") if is_checked else (None, None)
    takes_challenges = text.startswith(VERSION_3)
    entries = tuple(
        Entry(_decoded(code, number, takes_challenges), _text_of(title))
        for number, (code, title) in enumerate(pairs, 1)
    )
    task = CodeTask(int(stage) if stage else None, solves_boards=bool(boards))
    return BoardSet(entries, task=task if takes_challenges and any(task) else None)


def decode_set(text: str) -> list[Member]:
    """A set's plain boards. Raises PuzzleError as `unpack_set` does, and if it has none."""
    entries = unpack_set(text).entries
    members = [Member(each.item, each.title) for each in entries if isinstance(each.item, Puzzle)]
    if not members:
        raise PuzzleError("no-plain-board")
    return members


def _inflated(text: str) -> str:
    body, check = text[:-_CHECK], text[-_CHECK:]
    if not (text.isascii() and text.isalnum()) or check_of(body) != check:
        raise PuzzleError("set-cut")
    if not text.startswith(VERSION_4):
        raise PuzzleError("code-version", version=text[: len(VERSION_4)])
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=_KNOWN)
    try:
        data = unpacker.decompress(_bytes_of(body.removeprefix(VERSION_4))[1:], MAX_UNPACKED + 1)
    except zlib.error:
        raise PuzzleError("set-cut") from None
    if len(data) > MAX_UNPACKED:
        raise PuzzleError("set-too-big", boards=MAX_BOARDS, length=MAX_LENGTH)
    if not unpacker.eof or unpacker.unused_data:
        raise PuzzleError("set-cut")
    return data.decode(errors="replace")


def _checked(text: str) -> re.Match[str]:
    whole = _WHOLE.fullmatch(text)
    if not whole or check_of(whole["body"].replace("-", "")) != whole["check"]:
        raise PuzzleError("set-cut")
    return whole


def _decoded(code: str, number: int, takes_challenges: bool) -> Puzzle | Challenge:
    try:
        if takes_challenges and code.startswith(challenge_codes.VERSION):
            return decode_challenge(code)
        return decode(code)
    except PuzzleError as cause:
        raise PuzzleError("bad-member", number=number, cause=cause) from cause


def _bytes_of(digits: str) -> bytes:
    number = number_of(digits)
    return number.to_bytes((number.bit_length() + 7) // 8)


def _text_of(digits: str) -> str:
    return tidy_title(_bytes_of(digits).decode(errors="replace"))
