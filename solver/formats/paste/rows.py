"""What each line holds: rows of numbers, links, or words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solver.errors import PuzzleError
from solver.formats.paste.links import codes_in
from solver.formats.paste.tables import table_rows

MAX_ROWS = 100_000  # bounds the memory; 1,000 of the largest boards have 65,000

NEWLINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_CELL_LIKE, _WORD = re.compile(r"[0-9]|/p/|\. \."), re.compile(r"[^\W_]")
_STATED = re.compile(r"(?!2 2)([1-9][0-9]{0,2})(?: \1)?")
_NAMED = re.compile(r"\w\s{0,9}[:=\[{(]|^\s*[0-9]+\.\s[^.]*$")
# Comments after a row, indexes after a name, and marks around single cells.
_COMMENT = re.compile(r"(?<=[0-9\])},;\"'])(?<![^\W\d]\d)[ \t]{0,80}(?:#|//|/\*|<-|←|->|→|=>).*")
_INDEX = re.compile(r"(?<=[\w\]])(?:\[\w{0,9}\]){1,9}(?=\s{0,9}[=;:A-Za-z])")
_WRAPPED_CELL = re.compile(r"""(?<!\w)[\[(]([0-9])[\])]|(?<![^\s,;\[{(])(["'])([0-9])\2""")
_ROW_END = re.compile(
    r"""([\]})] ?[\]})])|\\r\\n|\\n|[\]})"']|[\[{(]\s?(?=[\[{(])|(?<=[0-9]) ?/ ?(?=[0-9])"""
    r"|(?<=[0-9] [0-9])\t"  # the next column of a table of inputs and outputs
)
_TOKEN = re.compile(r"(?:(?<![\w-])-)?[\w.?]+")
_CELL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?|[0-9]*[A-Za-z.?_][0-9]*|[0-9.]+|NaN|nan|None|null")
_RUN = re.compile(r"(?<![\w.-])-?[0-9]+(?:[ \t,]{1,4}-?[0-9]+(?![0-9A-Za-z_]|\.[0-9]))+")
_SIZE = re.compile(r"^\W*(?:int )?(?:n|size|크기)\s*[:=]\s*([0-9]+)\W*$", re.IGNORECASE)
# Words beside a row that call it an input, give its answer, or say nothing.
_LABEL = re.compile(
    r"입력|반례|input|(정?답|출력|결과|ans(wer)?|output|expected)[은는이]?[0-9]+\w*|[\u1100-\u11ff.?]+",
    re.IGNORECASE,
)
# An answer, a case number, or the place of a cell.
_MARKED = re.compile(r"\s*(?:(?:->|=>|→|#[0-9]+)\s*[0-9]+|\(?[0-9]+[.)]|\([0-9]+, ?[0-9]+\))\s*")
_PACKED = re.compile(r"(?<![\w/.-])([0-9]{3,64}(?:[ /][0-9]{3,64}){2,63})(?![0-9/])")


@dataclass(slots=True)
class Row:
    """A line, or a part of one. With no cells and no code, it is words."""

    cells: list[str]
    line: int = 0
    gap: int = 0  # the blank lines above it
    before: str = ""  # words beside the cells, with each number in them as #
    after: str = ""
    commas: bool = False
    code: str = ""

    @property
    def bare(self) -> bool:
        return bool(self.cells) and not self.before and not self.after

    @property
    def labelled(self) -> bool:
        return bool(_LABEL.fullmatch(self.before + self.after))

    @property
    def width(self) -> int:
        """Its cells, or the digits of a row that may have no spaces."""
        return len(self.cells[0]) if len(self.cells) == 1 else len(self.cells)

    @property
    def size(self) -> int:
        """The size that it could state, alone or as a height and a width; else 0."""
        stated = self.bare and len(self.cells) < 3 and _STATED.fullmatch(" ".join(self.cells))
        return int(stated[1]) if stated else 0


def rows_in(text: str) -> list[Row]:
    """The rows of a plain text, in order. Words that follow words are left out."""
    lines, alone = NEWLINE.split(text), len(text.split(maxsplit=1)) == 1
    tabled, rows, last = table_rows(lines), [Row([])], 0
    for line, written in enumerate(lines, 1):
        for row in [Row(_cells(tabled[line - 1]))] if line - 1 in tabled else _rows(written, alone):
            row.line, row.gap, last = line, max(line - last - 1, 0), line
            if row.cells or row.code or rows[-1].cells or rows[-1].code:
                rows.append(row)
            if len(rows) > MAX_ROWS:
                raise PuzzleError("too-many-rows", limit=MAX_ROWS)
    return rows


def _rows(line: str, alone: bool) -> Iterator[Row]:
    if not _CELL_LIKE.search(line) or _MARKED.fullmatch(line):
        yield from [Row([])] if _WORD.search(line) else []
        return
    for place, text in enumerate(_PACKED.split(line)):
        packed = re.split("[ /]", text) if place % 2 else []
        if "9" in text and {*map(len, packed)} == {len(packed)}:
            yield from (Row([]), *(Row(list(digits)) for digits in packed), Row([]))
            continue
        yield from (Row([], code=code) for code in codes_in(text, alone))
        text = _COMMENT.sub("", _INDEX.sub("", text.replace("\\t", " ")))
        pieces = _ROW_END.split(_WRAPPED_CELL.sub(r" \1\3 ", text))
        each = (Row([]) if at % 2 else _row(piece) for at, piece in enumerate(pieces) if piece)
        found = filter(None, each)  # lazily: one line can hold more rows than the limit
        if first := next(found, Row([]) if _WORD.search(text) else None):
            yield first
            yield from found


def _row(text: str) -> Row | None:
    """Cells, perhaps with a mistyped one; or the longest run of numbers among words."""
    tokens = _SIZE.findall(text) or _TOKEN.findall(text)
    slips = [token for token in tokens if not _CELL_LIKE.search(token)]
    if (
        tokens
        and (_SIZE.match(text) or not _NAMED.search(text))
        and all(map(_CELL.fullmatch, tokens))
    ):
        dotted = len(tokens) > 1 and {*slips} == {"."}
        if 2 * len(slips) <= len(tokens) or dotted:
            return Row(_cells(tokens), commas="," in text.rstrip(", "))
    if not (run := max(_RUN.finditer(text), key=lambda run: len(run[0]), default=None)):
        return None
    before, after = ("".join(_TOKEN.findall(side)) for side in text.split(run[0], 1))
    cells = run[0].replace(",", " ").split()
    return Row(cells, before=re.sub("[0-9]+", "#", before), after=after, commas="," in run[0])


def _cells(tokens: list[str]) -> list[str]:
    """NumPy and spreadsheets write whole numbers as 9. and 9.0."""
    return [re.sub(r"^([0-9])\.0*$", r"\1", t) if "." in t else t for t in tokens]
