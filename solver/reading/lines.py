"""What is a row, and what is only a label.

A row is two or more numbers with nothing but separators between them. Quotes, brackets and comment
marks around it are decoration. Numbers that share a line with words are doubtful: they count only
where they line up with other rows. Every other line with words is a label.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal

from solver import link
from solver.errors import PuzzleError
from solver.reading.sheets import EMPTY, fill_empty_fields

MAX_ITEMS = 100_000  # bounds the memory; 1,000 of the largest boards have 65,000

Kind = Literal["row", "number", "label", "code"]


@dataclass(slots=True)
class Item:
    kind: Kind
    line: int
    cells: list[str] = field(default_factory=list)  # for a number or a code, just that
    doubtful: bool = False
    after_blank: bool = False
    numbers: int = 0  # in a label, which may be a row that went wrong


_INVISIBLE = re.compile(
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\x00\x1a]|\x1b\\[[0-9;]*m"
)
_NEWLINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_HTML_BREAK = re.compile(r"<(?:br ?/?|/tr|/p|/div)>", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
_LINK = re.compile(r"/p/([0-9A-Za-z]+)|/set/([0-9A-Za-z]+(?:-[0-9A-Za-z]+)*)")
_WORD = re.compile("[0-9A-Za-z]+")
_LETTER = re.compile(r"[^\W\d_]")
_PLAIN = re.compile("[0-9 \t,]*")
_COMMENT = re.compile(r"(?<=[0-9\])},;\"'])[ \t]{0,80}(?:#|//|/\*|<-|←|->|→|=>).*")
_INDEX = re.compile(r"(?<=[\w\]])(?:\[\w{0,9}\]){1,9}(?=\s{0,9}[=;:A-Za-z])")
_QUOTED_CELL = re.compile(r"""(?<![^\s,;\[{(])(["'])([0-9])\1""")
_ROW_END = re.compile(r"(\\r\\n|\\n|[\]})]\s?[\]})]|[\]})\"']|(?<=[0-9]) ?/ ?(?=[0-9]))")
_PREFIX = re.compile(r".*[:=\[{(]|\s*[0-9]{1,2}\.\s(?!.*\.)|\s*#[0-9]+\s(?=[0-9]+\s*$)")
_SIZE_NAME = re.compile(r"\W*(?:n|size|크기)\s*[:=]", re.IGNORECASE)
_TOKEN = re.compile(r"(?:(?<![\w-])-)?\w+(?:\.[0-9]+)?|(?<![^\s,])[.?](?![^\s,])")
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def plain(text: str) -> str:
    """The text without markup, wide forms and invisible characters."""
    text = _HTML_TAG.sub(" ", _HTML_BREAK.sub(r"\\n", text))
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", _unescape(text))).replace("−", "-")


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
    _settle_doubts(found)
    return found


def _unescape(text: str) -> str:
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)


def _read_line(number: int, line: str, alone: bool) -> Iterator[Item | None]:
    """The items of one line, with None for a gap."""
    if _PLAIN.fullmatch(line):
        yield _numbers(number, line.replace(",", " ").split())
    elif codes := _codes(line, alone):
        yield from (Item("code", number, [code]) for code in codes)
    else:
        pieces = _pieces(number, line)
        yield next(pieces, None)
        yield from pieces


def _pieces(number: int, line: str) -> Iterator[Item | None]:
    line = _INDEX.sub("", _COMMENT.sub("", line)).replace("\\t", " ")
    line = _QUOTED_CELL.sub(r"\2", line)
    wordy = bool(_LETTER.search(line.replace("\\n", "").replace("\\r", "")))
    for place, piece in enumerate(_ROW_END.split(line)):
        if place % 2 == 0:
            if item := _piece(number, piece, wordy):
                yield item
        elif len(piece) > 1 and piece[-1] in "]})":  # a list of rows has closed
            yield None


def _piece(number: int, piece: str, wordy: bool) -> Item | None:
    prefix = _PREFIX.match(piece)
    named = prefix is not None and bool(_WORD.search(prefix[0]) or _LETTER.search(prefix[0]))
    tokens = _TOKEN.findall(piece, prefix.end() if prefix else 0)
    tokens = [token.removesuffix(".0") for token in tokens]
    others = [token for token in tokens if not _NUMBER.fullmatch(token)]
    if not others:
        item = _numbers(number, tokens, doubtful=wordy or named)
        if not named or (item and (len(tokens) > 1 or _SIZE_NAME.match(piece))):
            return item
    elif all(map(_is_slip, others)):
        half_filled = 2 * len(others) <= len(tokens)
        if half_filled or others.count(EMPTY) == len(others) < len(tokens):
            return Item("row", number, tokens, doubtful=True)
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


def _codes(line: str, alone: bool) -> list[str]:
    """The codes on a line, damaged ones too, so that they are refused and not skipped."""
    codes = []
    for single, several in _LINK.findall(line):
        named = several.split("-") if several else [single]
        # Other sites have /p/ too. Theirs are skipped unless the link is all there is.
        codes += [code for code in named if alone or code.startswith(link.VERSION)]
    length = len(line.strip())
    words = (word[0] for word in _WORD.finditer(line))
    return codes or [word for word in words if _is_code(word, len(word) == length, alone)]


def _is_code(word: str, whole_line: bool, alone: bool) -> bool:
    if not word[0].isalpha():
        return False
    if whole_line and word.startswith(link.VERSION + "0"):
        return True
    if len(word) < link.MIN_LENGTH:
        return False
    if whole_line and alone and not word.isalpha():
        return True
    if not word.startswith(link.VERSION):
        return False
    try:
        link.decode(word)
    except PuzzleError:
        return not word.isalpha()
    return True


def _settle_doubts(found: list[Item]) -> None:
    """Turns into labels the doubtful rows that neither line up with rows nor hold a board."""
    end = 0
    for doubtful, members in groupby(found, key=lambda item: item.doubtful):
        group = list(members)
        start, end = end, end + len(group)
        if not doubtful:
            continue
        beside = found[max(start - 1, 0) : start] + found[end : end + 1]
        widths = {len(item.cells) for item in beside if item.kind == "row"}
        listed = {row.line for row, onward in pairwise(group) if row.line == onward.line}
        listed &= {row.line for row in group if "9" in row.cells}
        for width, same in groupby(group, key=lambda item: len(item.cells)):
            rows = list(same)
            has_shark = len(rows) > 1 and any("9" in row.cells for row in rows)
            if width in widths or has_shark or len(rows) == width > 2:
                continue
            for row in rows:
                if row.line not in listed and not flat_size(row.cells, exact=True):
                    row.kind, row.numbers = "label", len(row.cells)


def flat_size(cells: list[str], exact: bool = False) -> int:
    """N, if these start with a whole input on one line: N, then N² cells with a shark. Else 0."""
    size = int(cells[0]) if len(cells[0]) <= 2 and cells[0].isdigit() else 0
    spare = len(cells) - 1 - size * size
    if size < 2 or spare < 0 or (exact and spare):
        return 0
    return size if spare == 0 or "9" in cells[1 : 1 + size * size] else 0
