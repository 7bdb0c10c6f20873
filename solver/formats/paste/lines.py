"""What is a row, and what is only a label.

A row is two or more numbers with nothing but separators between them. Quotes, brackets and comment
marks around it are decoration. Numbers that share a line with words are doubtful: they count only
where they line up with other rows. Every other line with words is a label.
"""

import re
from collections.abc import Iterator
from itertools import islice

from solver.errors import PuzzleError
from solver.formats.paste.doubts import settle_doubts
from solver.formats.paste.items import Item, flat_size
from solver.formats.paste.links import codes_in
from solver.formats.paste.sheets import EMPTY, fill_empty_fields

MAX_ITEMS = 100_000  # bounds the memory; 1,000 of the largest boards have 65,000

_NEWLINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_WORD = re.compile(r"[^\W_]")
_LETTER = re.compile(r"[^\W\d_]")
_DIGITS = re.compile("[0-9]+")
_PLAIN = re.compile("[0-9 \t,]*")
_MARKED = re.compile(r"\s*(?:(?:->|=>|→)\s*[0-9]+|\(?[0-9]+[.)])\s*")  # an answer, or a case number
_COORDINATES = re.compile(r"\s*\([0-9]+, ?[0-9]+\)\s*")
_RUN = re.compile(r"(?<![\w.-])[0-9]{1,2}(?:[ \t,]{1,4}[0-9](?![0-9A-Za-z]|\.[0-9])){2,4200}")
_PACKED = re.compile(r"(?<![\w/])([0-9]{3,64}(?:[ /][0-9]{3,64}){2,63})(?![0-9/])")
_COMMENT = re.compile(r"(?<=[0-9\])},;\"'])(?<![^\W\d]\d)[ \t]{0,80}(?:#|//|/\*|<-|←|->|→|=>).*")
_BRACKETED_CELL = re.compile(r"(?<!\w)[\[(]([0-9])[\])]")
_INDEX = re.compile(r"(?<=[\w\]])(?:\[\w{0,9}\]){1,9}(?=\s{0,9}[=;:A-Za-z])")
_QUOTED_CELL = re.compile(r"""(?<![^\s,;\[{(])(["'])([0-9])\1""")
_WRITTEN_BREAK = re.compile(r"\\r\\n|\\n")
_ROW_END = re.compile(r"([\]})]\s?[\]})]|[\]})\"']|(?<=[0-9]) ?/ ?(?=[0-9]))")
_PREFIX = re.compile(r".*[:=\[{(]|\s*[0-9]{1,2}\.\s(?!.*\.)|\s*#[0-9]+\s(?=[0-9]+\s*$)")
_SIZE_NAME = re.compile(r"\W*(?:n|size|크기)\s*[:=]", re.IGNORECASE)
_TOKEN = re.compile(r"(?:(?<![\w-])-)?\w+(?:\.[0-9]+)?|(?<![^\s,])[.?](?![^\s,])")
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def items(text: str) -> list[Item]:
    """The rows, lone numbers, labels and codes of a plain text, in order."""
    alone = len(text.split(maxsplit=1)) == 1
    found: list[Item] = []
    blank = False
    for number, line in enumerate(fill_empty_fields(_NEWLINE.split(text)), 1):
        for item in _read_line(number, line, alone):
            if item is not None:
                item.after_blank = blank
                if len(found) > 1 and item.kind == found[-1].kind == found[-2].kind == "label":
                    found.pop()  # only the ends of a run of labels touch a board
                if len(found) == MAX_ITEMS:
                    raise PuzzleError("too-many-rows", limit=MAX_ITEMS)
                found.append(item)
            blank = item is None
    settle_doubts(found)
    return found


def _read_line(number: int, line: str, alone: bool) -> Iterator[Item | None]:
    """The items of one line, with None for a gap."""
    if not _TOKEN.search(line):
        yield None
    elif _holds_packed_boards(line):
        for place, part in enumerate(_PACKED.split(line)):
            if place % 2:
                yield from [*(Item("number", number, [row]) for row in _DIGITS.findall(part)), None]
            elif part.strip():
                yield from _read_line(number, part, alone=False)
    elif _PLAIN.fullmatch(line):
        yield _numbers(number, line.replace(",", " ").split())
    elif codes := codes_in(line, alone):
        yield from (Item("code", number, [code]) for code in codes)
        yield from _flat_boards(number, line)
    elif _MARKED.fullmatch(line) or (_LETTER.search(line) and not _DIGITS.search(line)):
        yield Item("label", number)
    else:
        found = _decorated(number, line)
        yield next(found, None)
        yield from found


def _holds_packed_boards(line: str) -> bool:
    """Whether rows without spaces share this line, and every such run is a board."""
    runs = [_DIGITS.findall(run) for run in _PACKED.findall(line)]
    square = ({*map(len, rows)} == {len(rows)} and "9" in "".join(rows) for rows in runs)
    return bool(runs) and all(square)


def _flat_boards(number: int, text: str) -> list[Item]:
    """The whole inputs that stand among words."""
    runs = (run.replace(",", " ").split() for run in _RUN.findall(text))
    return [Item("row", number, cells) for cells in runs if "9" in cells and _is_whole(cells)]


def _is_whole(cells: list[str]) -> bool:
    return len(cells) - 1 - flat_size(cells) ** 2 in (0, 1)  # one number more is the answer


def _decorated(number: int, line: str) -> Iterator[Item | None]:
    """A line with more than numbers on it. Words beside a row are dropped, not made a label."""
    line = _BRACKETED_CELL.sub(r" \1 ", _INDEX.sub("", _COMMENT.sub("", line)))
    line = _QUOTED_CELL.sub(r"\2", line.replace("\\t", " "))
    wordy = bool(_LETTER.search(line.replace("\\n", "").replace("\\r", "")))
    doubtful = wordy or bool(_COORDINATES.fullmatch(line))
    for part in _WRITTEN_BREAK.split(line):
        pieces = list(islice(_pieces(number, part, wordy, doubtful), 2 * MAX_ITEMS + 1))
        if len(pieces) > 2 * MAX_ITEMS:  # each may have a gap after it
            raise PuzzleError("too-many-rows", limit=MAX_ITEMS)
        has_row = any(item and item.kind == "row" for item in pieces)
        yield from (item for item in pieces if not (has_row and item and item.kind == "label"))


def _pieces(number: int, part: str, wordy: bool, doubtful: bool) -> Iterator[Item | None]:
    for place, piece in enumerate(_ROW_END.split(part)):
        if place % 2:
            if len(piece) > 1 and piece[-1] in "]})":  # a list of rows has closed
                yield None
        elif wordy and (boards := _flat_boards(number, piece)):
            yield from boards
        elif item := _piece(number, piece, doubtful):
            yield item


def _piece(number: int, piece: str, doubtful: bool) -> Item | None:
    prefix = _PREFIX.match(piece)
    named = prefix is not None and bool(_WORD.search(prefix[0]))
    tokens = _TOKEN.findall(piece, prefix.end() if prefix else 0)
    tokens = [token.removesuffix(".0") for token in tokens]
    others = [token for token in tokens if not _NUMBER.fullmatch(token)]
    if not others:
        item = _numbers(number, tokens, doubtful or named)
        if not named or (item and (len(tokens) > 1 or _SIZE_NAME.match(piece))):
            return item
    elif all(map(_is_slip, others)):
        half_filled = 2 * len(others) <= len(tokens)
        if half_filled or others.count(EMPTY) == len(others) < len(tokens):
            return Item("row", number, tokens, doubtful=True)
    if run := max(_RUN.findall(piece), key=len, default=""):
        return Item("row", number, run.replace(",", " ").split(), doubtful=True)
    return Item("label", number, numbers=len(tokens) - len(others))


def _is_slip(token: str) -> bool:
    """Whether this could be a mistyped cell, such as the letter o."""
    return token.isascii() and len(token.strip("0123456789")) == 1 and len(token) <= 3


def _numbers(number: int, tokens: list[str], doubtful: bool = False) -> Item | None:
    if not tokens:
        return None
    if len(tokens) > 1:
        return Item("row", number, tokens, doubtful)
    return Item("number" if tokens[0].isdigit() else "label", number, tokens)
