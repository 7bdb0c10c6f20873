"""Cutting rows into blocks: those that stand together as one board would."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from solver.formats.paste.rows import Row
from solver.puzzle import CELL_VALUES, MAX_N, MIN_N

VALUE = {str(value): value for value in CELL_VALUES}


@dataclass(frozen=True, slots=True)
class Block:
    rows: list[Row]  # with one cell for each digit, where they have no spaces
    size: Row | None = None  # the size line above them
    packed: bool = False
    spare: str = ""  # one number more, after a board on one line

    @property
    def span(self) -> tuple[int, int]:
        return (self.size or self.rows[0]).line, self.rows[-1].line


def blocks_in(rows: list[Row]) -> Iterator[Block]:
    """Every row with cells or a code is in one block, as a row of it or as its size line."""
    rows, at = [*rows, *[Row([])] * 3], 0
    while at < len(rows):
        size = rows[at] if _is_size_line(rows, at) else None
        at += bool(size)
        first, second = rows[at], rows[min(at + 1, len(rows) - 1)]
        n = size.size if size else first.width
        if size and first.width != n and _has_shark(_square(rows, at)):
            n = first.width
        block = [first]
        if size and len(first.cells) == n * n:
            yield Block(_folded(first, first.cells, n), size)
        elif (flat := _flat(first)) and not size and (abs(second.width - n) > 1 or _flat(second)):
            yield from flat
        elif first.cells or first.code or size:
            packed = len(first.cells) < 2 and len(second.cells) < 2
            while (size or n > MIN_N or not packed) and _belongs(rows, at, block, n, bool(size)):
                block.append(rows[at + len(block)])
            packed = packed and bool(size or block[1:])
            yield Block([_unpacked(row) for row in block] if packed else block, size, packed)
        at += len(block)


def _is_size_line(rows: list[Row], at: int) -> bool:
    """Whether one of the next two rows has that many cells, or a whole board touches it."""
    if (n := rows[at].size) < MIN_N:
        return False
    first, second = rows[at + 1 : at + 3]
    if first.size and first.size == second.width:
        return False  # an answer or a count, above the real size line
    if first.width == n or len(first.cells) == n * n != len(second.cells):
        return first.bare or (second.width == n and not first.after and not _square(rows, at + 2))
    if n > MAX_N or first.gap > second.gap or len(rows[at].cells) > 1:
        return False
    after_a_broken_row = second.bare and second.width == n and bool(first.cells)
    return after_a_broken_row or _has_shark(_square(rows, at + 1))


def _belongs(rows: list[Row], start: int, block: list[Row], n: int, sized: bool) -> bool:
    """Whether the next row goes on a block that starts like one of n rows."""
    at, first = start + len(block), block[0]
    row, second, third = rows[at], rows[start + 1], rows[start + 2]
    near = row.gap <= min(second.gap, third.gap if _alike(second, third) else first.gap)
    if not row.cells or _is_size_line(rows, at):
        return False
    if block[1:] and row.commas and not any(each.commas for each in block):
        return False  # a printed tuple or list
    if not sized and len(block) > 1 and row.width == block[1].width:
        n = row.width  # the first row may be the broken one
    if len(block) >= n:  # a row too many, unless it starts a square of its own
        cells, square = _unpacked(row).cells, _square(rows, at) if len(block) == n else []
        apart = square and (sized or n > 3 or _has_shark(square))
        like_cells = {*cells} <= VALUE.keys() or (n <= 3 and not sized)
        alike = _alike(first, row) or (row.labelled and row.width == n and bool(row.after))
        return near and alike and like_cells and not apart
    if near and (_alike(first, row) or (row.bare and block[-1].bare and (sized or row.width == n))):
        return True
    if row.width != n:  # a broken row, unless a board starts with it
        slip = abs(row.width - n) == 1 and len(row.cells) > 1 and row.bare and first.bare
        # Cells one too wide for the square below them may be the top of a broken board.
        top = len(block) == 1 and n > row.width and {*first.cells} <= VALUE.keys()
        return slip and not row.gap and (top or not _square(rows, at))
    # It stands apart, by a word or a blank line. Words may lead the first row or end the last,
    # and a whole board needs no row before it.
    if row.before or first.after or (n == MIN_N and row.gap) or _square(rows, at):
        return False
    odd = row if block[-1].bare or not row.bare else block[-1]
    # A sentence that lists samples or answers has no water, or commas that the board has not.
    return (odd.labelled or bool({"0", "9"} & {*"".join(odd.cells)})) and row.commas == first.commas


def _alike(first: Row, row: Row) -> bool:
    return len({(len(r.cells), r.width, r.before, r.bare) for r in (first, row)}) == 1


def _square(rows: list[Row], at: int) -> list[Row]:
    """The rows of a square that starts here, if one does."""
    n = rows[at].width
    square = rows[at : at + n] if MIN_N <= n <= MAX_N else []
    even = all(_alike(rows[at], row) and row.gap <= rows[at].gap for row in square[1:])
    return square if even else []


def _has_shark(rows: list[Row]) -> bool:
    return any("9" in _unpacked(row).cells for row in rows)


def _flat(row: Row) -> list[Block]:
    """The boards of a row that holds whole inputs, whose line breaks were lost."""
    cells, at, blocks = row.cells, 0, list[Block]()
    while len(cells) - at > 1 and not (row.commas and row.after):
        size = Row([cells[at]], row.line)
        body = cells[at + 1 : at + 1 + size.size**2]
        if size.size < MIN_N or "9" not in body or len(body) < min(size.size**2, 8):
            return []
        at += 1 + len(body)
        spare = cells[at] if at == len(cells) - 1 else ""
        blocks.append(Block(_folded(row, body, size.size), size, spare=spare))
    return blocks


def _folded(row: Row, cells: list[str], n: int) -> list[Row]:
    return [Row(cells[top : top + n], row.line) for top in range(0, len(cells), n)]


def _unpacked(row: Row) -> Row:
    return replace(row, cells=list(row.cells[0])) if len(row.cells) == 1 else row
