"""Deciding each block: it is read, it is an error, it is skipped, or it is words."""

from collections import Counter
from dataclasses import dataclass, field

from solver.engine.rules import answer
from solver.errors import PuzzleError, excerpt
from solver.formats.codes import decode
from solver.formats.paste.blocks import VALUE, Block, blocks_in
from solver.formats.paste.plain import plain, widened_length
from solver.formats.paste.rows import Row, rows_in
from solver.formats.paste.tables import EMPTY
from solver.formats.set_codes import VERSION_2, decode_set
from solver.puzzle import MAX_N, MIN_N, SHARK, Puzzle

MAX_TEXT = 1024 * 1024
MAX_BOARDS = 1000


@dataclass
class Paste:
    puzzles: list[Puzzle] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)  # each one's first and last line
    errors: list[PuzzleError] = field(default_factory=list)  # one for each board that breaks off
    skipped: list[tuple[int, int]] = field(default_factory=list)  # first and last lines
    doubtful: list[int] = field(default_factory=list)  # last rows that may be something else
    sharkless: bytes = b""  # the cells of the text's one board, if all it lacks is a shark

    def whole(self) -> list[Puzzle]:
        """The puzzles. Raises the first error, if there is one."""
        if self.errors:
            raise self.errors[0]
        return self.puzzles


def read_puzzles(text: str) -> list[Puzzle]:
    """Every board, link and code in a text. Raises PuzzleError for none, or a broken one."""
    return read_paste(text).whole()


def check_length(text: str | bytes) -> None:
    if len(text) > MAX_TEXT:
        raise PuzzleError("text-too-long")


def read_paste(text: str) -> Paste:
    """All that a text holds. Raises PuzzleError only for one past a limit."""
    check_length(text)
    if widened_length(text) > 2 * MAX_TEXT:  # too long even once its markup is gone
        raise PuzzleError("text-too-long")
    text = plain(text)
    check_length(text)
    blocks = list(blocks_in(rows_in(text)))
    claimed = _claimed(blocks)
    if len(claimed) > MAX_BOARDS:
        raise PuzzleError("too-many-boards", limit=MAX_BOARDS)
    paste = Paste(skipped=_skipped([b for at, b in enumerate(blocks) if at not in claimed]))
    for at in claimed:
        try:
            paste.puzzles.append(_puzzle(blocks[at], paste.puzzles, len(claimed)))
            paste.spans.append(blocks[at].span)
            paste.doubtful += [blocks[at].span[1]] * _ends_oddly(blocks[at].rows)
        except PuzzleError as error:
            paste.errors.append(error)
            if error.kind == "no-shark" and len(claimed) == 1:
                paste.sharkless = _values(blocks[at].rows)
    if not claimed:
        paste.errors.append(PuzzleError("no-board"))
    return paste


def _claimed(blocks: list[Block]) -> dict[int, None]:
    """The places of the blocks that claim to be boards. Weaker claims count where none does."""
    strong: dict[int, None] = {}
    packed = False
    for at, block in enumerate(blocks):
        among_words = not block.size and all(row.before or row.after for row in block.rows)
        answers = block.packed and not packed and _are_answers(block, len(strong))
        if _claims(block) and not among_words and not answers:
            strong[at], packed = None, block.packed
    worded = (at for at, block in enumerate(blocks) if _claims(block) and block.rows[1:])
    tall = [at for at, block in enumerate(blocks) if block.rows[1:] and block.rows[0].bare]
    return strong or dict.fromkeys(worded) or dict.fromkeys(tall[:1])


def _claims(block: Block) -> bool:
    """Whether it stands under its size line, or is mostly cell values around a 9."""
    rows, n = block.rows, max(len(row.cells) for row in block.rows)
    cells = [cell for row in rows for cell in row.cells]
    if rows[0].code or block.size:
        no_answer = n > 3 or "9" in cells or any(row.cells[:1] == ["0"] for row in rows)
        return not block.packed or (no_answer and bool(rows[1:] or not rows[0].gap))
    slips = [cell for cell in cells if cell not in VALUE and cell not in (EMPTY, ".")]
    if "9" not in cells or {"7", "8"} <= {*slips} or len(rows) > n + 1:  # a map of distances; a log
        return False
    return len(slips) <= max(1, len(cells) // 10) if rows[1:] else n > MIN_N and not slips


def _ends_oddly(rows: list[Row]) -> bool:
    """Whether the last row stands apart from the others, by words or by a blank line."""
    *others, last = rows
    if not others or last.labelled:
        return False
    worded = not last.bare and all(row.bare for row in others[1:] or others)
    return worded or last.gap > max((row.gap for row in others[1:]), default=0)


def _are_answers(block: Block, boards: int) -> bool:
    """After a blank line, numbers that come one to a board are answers."""
    numbers = [block.size, *block.rows] if block.size else block.rows
    padded = any(row.cells[:1] == ["0"] for row in block.rows)
    return len(numbers) == boards and numbers[0].gap > 0 and not padded


def _puzzle(block: Block, earlier: list[Puzzle], count: int) -> Puzzle:
    rows, first = block.rows, block.rows[0]
    if first.code:
        try:
            is_set = first.code.startswith(VERSION_2)  # a broken one: a whole set is its codes
            return decode_set(first.code)[0].puzzle if is_set else decode(first.code)
        except PuzzleError as cause:
            raise PuzzleError("bad-link", line=first.line, cause=cause) from cause
    widths = [len(row.cells) for row in rows]
    usual = max(Counter(widths).items(), key=lambda pair: (pair[1], pair[0] == len(rows)))[0]
    n = block.size.size if block.size else usual
    if block.size and n != usual and widths == [usual] * usual:
        if n != (answer(earlier[-1]) if earlier else count):  # that number is no size line
            raise PuzzleError("size-disagrees", line=block.size.line, size=n, n=usual)
        n = usual
    if n > MAX_N:
        raise PuzzleError("too-big", line=first.line, n=n, limit=MAX_N)
    values = _values(rows, n)
    if len(rows) != n:
        raise PuzzleError("row-count", line=first.line, count=len(rows), n=n)
    if (shark := values.find(SHARK)) < 0:
        raise PuzzleError("no-shark", line=first.line)
    if (second := values.find(SHARK, shark + 1)) > 0:
        raise PuzzleError("two-sharks", first=rows[shark // n].line, second=rows[second // n].line)
    puzzle = Puzzle.from_values(n, values)
    if block.spare in VALUE and block.spare != str(answer(puzzle)):
        raise PuzzleError("row-length", line=first.line, count=n * n + 1, n=n * n)
    return puzzle


def _values(rows: list[Row], n: int = 0) -> bytes:
    values = bytearray()
    for row in rows:
        bad = next((cell for cell in row.cells if cell not in VALUE), None)
        if bad == EMPTY:
            raise PuzzleError("empty-field", line=row.line)
        if not row.cells or (bad and not bad.lstrip("-").replace(".", "", 1).isdecimal()):
            raise PuzzleError("not-a-row", line=row.line)
        if n and len(row.cells) != n:
            raise PuzzleError("row-length", line=row.line, count=len(row.cells), n=n)
        if bad:
            raise PuzzleError("bad-cell", line=row.line, value=excerpt(bad, 12))
        values.extend(map(VALUE.__getitem__, row.cells))
    return bytes(values)


def _skipped(blocks: list[Block]) -> list[tuple[int, int]]:
    """The lines of other numbers. One number alone is an answer, and one line of words a label."""
    spans: list[tuple[int, int, int]] = []
    for block in blocks:
        rows = [block.size, *block.rows] if block.size else block.rows
        if rows[0].bare or rows[1:]:
            first, count = rows[0].line, sum(len(row.cells) for row in rows)
            if spans and first <= spans[-1][1] + 1:
                first, _, earlier = spans.pop()
                count += earlier
            spans.append((first, rows[-1].line, count))
    return [(first, last) for first, last, count in spans if count > 1]
