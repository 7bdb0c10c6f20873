"""Empty spreadsheet fields: water where that makes a square, and otherwise not."""

import re
from collections.abc import Iterator

EMPTY = "?"  # stands for a field that is neither water nor a margin

_SHEET_LINE = re.compile(r'[0-9. \t,;|"]*')
_DELIMITER = re.compile("[\t,;|]")


def fill_empty_fields(lines: list[str]) -> list[str]:
    """The same lines, with the rows of each sheet written out in full."""
    filled = lines.copy()
    for start, end in _sheets(lines):
        rows = iter(_sheet([line for line in lines[start:end] if not _is_blank(line)]))
        filled[start:end] = [line if _is_blank(line) else next(rows) for line in lines[start:end]]
    return filled


def _is_blank(line: str) -> bool:
    return not line.strip(" ")


def _sheets(lines: list[str]) -> Iterator[tuple[int, int]]:
    """Where lines with one number of fields start and end. A blank line ends only a full square."""
    start = width = height = 0
    for at, line in enumerate([*lines, "the end"]):
        if _is_blank(line) and height < width:
            continue
        fields = len(_DELIMITER.findall(line)) + 1 if _SHEET_LINE.fullmatch(line) else 0
        if fields != width:
            if width > 1 and height > 1:
                yield start, at
            start, width, height = at, fields, 0
        height += 1


def _sheet(lines: list[str]) -> list[str]:
    fields = {line: [field.strip(' "') for field in _DELIMITER.split(line)] for line in set(lines)}
    distinct = fields.values()
    if any(" " in field for row in distinct for field in row):
        return lines  # the delimiters are indentation
    if lines[0].lstrip().startswith("|") and not any(row[0] or row[-1] for row in distinct):
        for row in distinct:
            del row[0], row[-1]
    rows = [fields[line] for line in lines]
    if _has_rulers(rows):
        body = (" ".join(field or "0" for field in row) for row in rows[1:])
        return [" ".join(rows[0]), *body]
    patterns = {tuple(map(bool, row)) for row in distinct if sum(map(bool, row)) > 1}
    if len(patterns) <= 1 and any("0" in row for row in rows):
        return lines  # water is written out, so the empty fields are a margin
    if not patterns and any(field[1:].isdigit() for row in distinct for field in row):
        return lines  # one long number a line: rows without spaces, indented
    if square := _square(rows):
        filled = [" ".join(field or "0" for field in row) for row in rows[square]]
        return lines[: square.start] + filled + lines[square.stop :]
    if len(patterns) <= 1 or not any(map(_has_hole, rows)):
        return lines
    return [" ".join(field or EMPTY for field in row) if any(row) else "" for row in rows]


def _has_rulers(rows: list[list[str]]) -> bool:
    """Whether the first row and column count the others, from an empty corner."""
    counts = (["", *map(str, range(base, base + len(rows[0]) - 1))] for base in (0, 1))
    return len(rows) > 2 and rows[0] in counts and rows[0] == [row[0] for row in rows]


def _square(rows: list[list[str]]) -> slice | None:
    """The rows of the one square that holds every number but a size line, if there is just one."""
    width = len(rows[0])
    sized = int(len(rows) > width and rows[0] == [str(width)] + [""] * (width - 1))
    if not any(map(any, rows[sized:])):
        return None
    top = next(at for at in range(sized, len(rows)) if any(rows[at]))
    bottom = next(at for at in reversed(range(len(rows))) if any(rows[at]))
    starts = range(max(sized, bottom + 1 - width), min(top, len(rows) - width) + 1)
    return slice(starts[0], starts[0] + width) if len(starts) == 1 else None


def _has_hole(row: list[str]) -> bool:
    """Whether an empty field stands between two numbers."""
    return ",," in ",".join(row).strip(",")
