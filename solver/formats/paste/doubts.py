"""Which rows are only numbers that happen to stand together: in prose, code or coordinates."""

from itertools import groupby, pairwise

from solver.formats.paste.items import Item, flat_size

_DIRECTIONS = {"-1", "0", "1"}


def settle_doubts(found: list[Item]) -> None:
    """Turns into labels the rows that neither line up with a board's rows nor hold a board."""
    for rows in _tables(found):
        values = {cell for row in rows for cell in row.cells}
        if "-1" in values and values <= _DIRECTIONS:
            _dismiss(rows)
    end = 0
    for doubtful, members in groupby(found, key=lambda item: item.doubtful):
        group = list(members)
        start, end = end, end + len(group)
        if doubtful:
            _settle(group, beside=found[max(start - 1, 0) : start] + found[end : end + 1])


def _tables(found: list[Item]) -> list[list[Item]]:
    """The rows that follow each other, those beside words apart from the others."""
    kinds = groupby(found, key=lambda item: (item.kind, item.doubtful and item.line))
    return [list(members) for (kind, _), members in kinds if kind == "row"]


def _settle(group: list[Item], beside: list[Item]) -> None:
    widths = {len(item.cells) for item in beside if item.kind == "row"}
    sized = any(item.kind == "number" and item.cells == ["2"] for item in beside[:1])
    listed = {row.line for row, onward in pairwise(group) if row.line == onward.line}
    listed &= {row.line for row in group if "9" in row.cells}
    for width, same in groupby(group, key=lambda item: len(item.cells)):
        rows = list(same)
        # Two pairs are coordinates more often than a board, unless a size line says otherwise.
        has_shark = len(rows) > 1 and (width > 2 or sized) and any("9" in r.cells for r in rows)
        if not (width in widths or has_shark or len(rows) == width > 2):
            _dismiss([row for row in rows if row.line not in listed and not _is_flat(row)])


def _is_flat(row: Item) -> bool:
    """Whether it is a whole input on one line, or long enough to be a broken one."""
    long = len(row.cells) > 8 and "9" in row.cells and not {"7", "8"} & set(row.cells[1:])
    return long or bool(flat_size(row.cells, exact=True))


def _dismiss(rows: list[Item]) -> None:
    for row in rows:
        row.kind, row.numbers, row.doubtful = "label", len(row.cells), False
