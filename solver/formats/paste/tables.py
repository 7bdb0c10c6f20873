"""Rows that only their table explains: those with empty fields, or with rulers around them."""

import re
from collections.abc import Iterator
from itertools import groupby
from string import ascii_uppercase

EMPTY = "?"  # stands for a field that is neither water nor a margin

_DELIMITER = re.compile("[\t,;|]")
_FIELD = re.compile(r"-?[0-9.]*|[A-Z]")
_RULER = re.compile(r"[\s,;|]*(?:0[\s,;|]+1|1[\s,;|]+2|A[\s,;|]+B)[\s,;|0-9A-Z]*")
_NO_ROW = re.compile(r" *|[ |:]*-[-|: ]*")  # a blank line, or the rule under a Markdown header

Fields = list[str]


def table_rows(lines: list[str]) -> dict[int, Fields]:
    """The cells of such rows, by their place in `lines`. A ruler above them has none."""
    places = [at for at, line in enumerate(lines) if not _NO_ROW.fullmatch(line)]
    fields = {line: _fields(line) for line in set(lines)}
    found: dict[int, Fields] = {}
    for width, run in groupby(places, key=lambda at: len(fields[lines[at]])):
        for sheet in _sheets(list(run), width) if width > 1 else ():
            found.update(zip(sheet, _filled([fields[lines[at]] for at in sheet]), strict=False))
    for order, at in enumerate(places):
        if _RULER.fullmatch(lines[at]):
            ruler = re.findall(r"\w+", lines[at])
            below = places[order + 1 : order + 1 + len(ruler)]
            rows = (fields[lines[row]] or lines[row].split() for row in below)
            if inside := _inside_rulers(ruler, rows):
                found.update(zip([at, *below], [[], *inside], strict=True))
    return found


def _fields(line: str) -> Fields:
    """Nothing, unless the line is numbers and empty fields between delimiters."""
    if not _DELIMITER.search(line):
        return []
    fields = [field.strip(' "') for field in _DELIMITER.split(line.strip(" ").removeprefix("|"))]
    fields = fields[:-1] if line.rstrip().endswith("|") else fields
    return fields if all(map(_FIELD.fullmatch, fields)) else []


def _sheets(places: list[int], width: int) -> Iterator[list[int]]:
    """A blank line ends a sheet only once it is tall enough for a square."""
    start = 0
    for end in range(1, len(places) + 1):
        if end == len(places) or (end - start >= width and places[end] > places[end - 1] + 1):
            yield places[start:end]
            start = end


def _filled(rows: list[Fields]) -> list[Fields]:
    """Empty fields as water, where that makes one square. Nothing, where they are a margin."""
    width = len(rows[0])
    patterns = {tuple(map(bool, row)) for row in rows if sum(map(bool, row)) > 1}
    water_written = any("0" in row or any(f[1:].isdigit() for f in row) for row in rows)
    used = [at for at, row in enumerate(rows) if any(row)]
    if len(rows) < 2 or not used or (len(patterns) <= 1 and water_written):
        return []
    sized = int(len(rows) > width and [*filter(None, rows[used[0]])] == [str(width)])
    first = used[0] + 1 if sized else 0
    body = used[sized:] or used
    tops = range(max(first, body[-1] + 1 - width), min(body[0], len(rows) - width) + 1)
    if len(tops) == 1:
        square = range(tops[0], tops[0] + width)
        return [
            [field or "0" for field in row] if at in square else [*filter(None, row)]
            for at, row in enumerate(rows)
        ]
    if len(patterns) <= 1 or not any(",," in ",".join(row).strip(",") for row in rows):
        return []
    return [[field or EMPTY for field in row] if any(row) else [] for row in rows]


def _inside_rulers(ruler: Fields, rows: Iterator[Fields]) -> list[Fields]:
    """The rows without their numbers, if they and the columns are all counted."""
    n = len(ruler)
    counts = [[str(base + place) for place in range(n)] for base in (0, 1)]
    inside: list[Fields] = []
    for row in rows if ruler in [*counts, list(ascii_uppercase[:n])] else ():
        if len(row) != n + 1 or row[0] != counts[ruler[0] != "0"][len(inside)]:
            break
        inside.append([field or "0" for field in row[1:]])
    return inside if len(inside) == n else []
