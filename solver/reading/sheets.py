"""Empty spreadsheet fields: water where that makes a square, and otherwise not."""

import re
from itertools import groupby

EMPTY = "?"  # stands for a field that is neither water nor a margin

_SHEET_LINE = re.compile(r'[0-9 \t,;|"]*')
_DELIMITER = re.compile("[\t,;|]")


def fill_empty_fields(lines: list[str]) -> list[str]:
    """The same lines, with the rows of each sheet written out in full."""
    result: list[str] = []
    for width, members in groupby(lines, key=_field_count):
        run = list(members)
        result += _sheet(run) if width > 1 and len(run) > 1 else run
    return result


def _field_count(line: str) -> int:
    return len(_DELIMITER.findall(line)) + 1 if _SHEET_LINE.fullmatch(line) else 0


def _sheet(lines: list[str]) -> list[str]:
    fields = {line: [field.strip(' "') for field in _DELIMITER.split(line)] for line in set(lines)}
    distinct = fields.values()
    if any(" " in field for row in distinct for field in row):
        return lines  # the delimiters are indentation
    if lines[0].lstrip().startswith("|") and not any(row[0] or row[-1] for row in distinct):
        for row in distinct:
            del row[0], row[-1]
    rows = [fields[line] for line in lines]
    width = len(rows[0])
    patterns = {tuple(map(bool, row)) for row in distinct if sum(map(bool, row)) > 1}
    if len(patterns) <= 1 and any("0" in row for row in rows):
        return lines  # water is written out, so the empty fields are a margin
    start = int(len(rows) > width > 0 and rows[0] == [str(width)] + [""] * (width - 1))
    end = start + width
    if len(rows) >= end and not any(map(any, rows[end:])) and (any(rows[0]) or len(rows) == end):
        filled = [" ".join(field or "0" for field in row) for row in rows[start:end]]
        return lines[:start] + filled + lines[end:] if any(map(any, rows)) else lines
    if len(patterns) <= 1 or not any(map(_has_hole, rows)):
        return lines
    return [" ".join(field or EMPTY for field in row) if any(row) else "" for row in rows]


def _has_hole(row: list[str]) -> bool:
    """Whether an empty field stands between two numbers."""
    return ",," in ",".join(row).strip(",")
