"""What is a board: N rows of N cells, under a size line or not.

Lone numbers are sizes, rows without spaces, or strays (answers, a count of cases). Whatever starts
like a board has to end as one, or the whole text is refused with the line that is to blame.
"""

from solver.engine.rules import answer
from solver.errors import PuzzleError
from solver.formats.codes import decode
from solver.formats.paste.items import Item, flat_size
from solver.formats.paste.sheets import EMPTY
from solver.formats.paste.values import VALUE, Board, board_of, values_of
from solver.puzzle import MAX_N, MIN_N, Puzzle

MAX_BOARDS = 1000

_CELL_DIGITS = "".join(VALUE)
_END = Item("label", 0, after_blank=True)


class Reader:
    """One pass over the items of a text."""

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.at = 0
        self.boards: list[Board] = []
        self.answered = 0  # the boards before the last list of answers
        self.sized = self.packed = False  # how the last board was written
        self.count: tuple[int, PuzzleError] | None = None  # a wrong size, unless it counts boards

    def read(self) -> list[Board]:
        while self.at < len(self.items):
            item = self.peek()
            if item.kind == "row" and item.cells == [str(len(self.peek(1).cells))] * 2 != ["2"] * 2:
                item.kind, item.cells = "number", item.cells[:1]  # the height and the width
            if item.kind == "code":
                self.read_code(item)
            elif item.kind == "row":
                self.read_rows(None)
            elif item.kind == "number":
                self.read_number(item)
            else:
                self.at += 1
        if self.count and self.count[0] != len(self.boards):
            raise self.count[1]
        return self.boards

    def peek(self, ahead: int = 0) -> Item:
        at = self.at + ahead
        return self.items[at] if 0 <= at < len(self.items) else _END

    def add(self, board: Board) -> None:
        if len(self.boards) == MAX_BOARDS:
            raise PuzzleError("too-many-boards", limit=MAX_BOARDS)
        self.boards.append(board)

    def read_code(self, item: Item) -> None:
        try:
            puzzle = decode(item.cells[0])
        except PuzzleError as cause:
            raise PuzzleError("bad-link", line=item.line, cause=cause) from cause
        self.add(puzzle)
        self.at += 1

    def read_number(self, item: Item) -> None:
        if self.skip_answers():
            return
        size = _size(item)
        if self.peek(1).kind == "row":
            self.at += 1
            self.read_rows(item)
        elif self.unpack(1, size, sized=True):
            self.at += 1
            self.read_rows(item, packed=True)
        elif self.unpack(0, len(item.cells[0]), sized=False):
            self.read_rows(None, packed=True)
        elif size and self.unpack(1, len("".join(self.peek(1).cells)), sized=False):
            self.at += 1
            self.read_rows(item, packed=True)
        else:
            self.at += 1

    def is_size_line(self, ahead: int) -> bool:
        size, onward = _size(self.peek(ahead)), self.peek(ahead + 1)
        if onward.kind == "row":
            return size == len(onward.cells)
        return onward.kind == "number" and size == len(onward.cells[0]) > MIN_N

    def skip_answers(self) -> bool:
        """After a blank line, numbers that come one to a board are answers."""
        count = len(self.boards) - self.answered
        if count < 2 or not self.peek().after_blank or self.peek(-1).kind == "number":
            return False
        numbers: list[str] = []
        while len(numbers) <= count and self.peek(len(numbers)).kind == "number":
            if self.is_size_line(len(numbers)):
                break
            numbers.append(self.peek(len(numbers)).cells[0])
        if len(numbers) != count or any(map(_is_padded, numbers)):
            return False
        # After boards without spaces this may be one more of them, unless it does answer one.
        like_a_board = self.packed and "".join(numbers).count("9") == 1
        if like_a_board and not any(map(_answers, numbers, self.boards[self.answered :])):
            return False
        self.at += count
        self.answered = len(self.boards)
        return True

    def unpack(self, ahead: int, n: int, sized: bool) -> bool:
        """Turns the numbers from here into rows, if they look like n rows without spaces."""
        if n < (MIN_N if sized else MIN_N + 1):
            return False
        if not any(len(digits) == n for step in (0, 1) for digits in self.peek(ahead + step).cells):
            return False
        rows: list[Item] = []
        while len(rows) <= min(n, MAX_N):
            row = self.peek(ahead + len(rows))
            if (
                row.kind != "number"
                or len(row.cells[0]) < 2
                or self.is_size_line(ahead + len(rows))
            ):
                break
            if len(rows) == n and (row.after_blank or not _is_extra_row(row.cells[0], n)):
                break
            rows.append(row)
        if not self.looks_packed([row.cells[0] for row in rows], n, sized):
            return False
        for row in rows:
            row.kind, row.cells = "row", list(row.cells[0])
        return True

    def looks_packed(self, rows: list[str], n: int, sized: bool) -> bool:
        fitting = [row for row in rows if len(row) == n]
        digits = "".join(fitting)
        if not fitting or not (sized or rows[0] == fitting[0]):
            return False
        if sized and n > MIN_N and len(fitting) > 1:
            return True
        if len(fitting) == 1 and not (sized and not self.peek(1).after_blank):
            return False
        if any(map(_is_padded, fitting)):
            return sized or len(fitting) == n or not digits.strip(_CELL_DIGITS)
        return all(digit in VALUE for digit in digits) and ("9" in digits or len(fitting) == n > 3)

    def read_rows(self, size_line: Item | None, packed: bool = False) -> None:
        size = _size(size_line) if size_line else 0
        self.drop_rulers()
        if not packed and (self.read_flat(size) or self.skip_stray(size_line)):
            return
        first = self.peek()
        width = len(first.cells)
        n = width
        if not size_line and 2 < len(self.peek(1).cells) == len(self.peek(2).cells):
            n = len(self.peek(1).cells)  # where they differ, the first row is the odd one
        if size_line and size != width and self.states_size(size_line):
            square = all(len(self.peek(step).cells) == width for step in range(min(width, MAX_N)))
            if not square:
                n = size
            else:
                error = PuzzleError("size-disagrees", line=size_line.line, size=size, n=width)
                if self.boards:
                    raise error
                self.count = size, error
        if n > MAX_N:
            raise PuzzleError("too-big", line=first.line, n=n, limit=MAX_N)
        self.add(board_of(self.take_rows(n)))
        self.sized, self.packed = size == n, packed

    def states_size(self, number: Item) -> bool:
        """Whether a number above rows of another width is their size line, and not a stray."""
        if not MIN_N <= _size(number) <= MAX_N:
            return False
        return not self.boards or (self.sized and not self.peek().after_blank)

    def skip_stray(self, size_line: Item | None) -> bool:
        """Passes a lone row that nothing marks as part of a board, such as a list of answers."""
        row, before, onward = self.peek(), self.peek(-1), self.peek(1)
        cells_only = all(cell in VALUE for cell in row.cells)
        answers = row.after_blank and len(row.cells) == len(self.boards)
        same_width = before.kind == "row" and len(before.cells) == len(row.cells)
        if cells_only and same_width and not answers:
            return False
        size = _size(size_line) if size_line else 0
        cut = size_line and size_line.after_blank and cells_only and not row.after_blank
        sized = size == len(row.cells) or (cut and len(row.cells) < size <= MAX_N)
        continues = onward.kind == "row" and not (onward.after_blank and self.starts_board(1))
        if sized or continues or (cells_only and "9" in row.cells):
            return False
        self.at += 1
        return True

    def starts_board(self, ahead: int) -> bool:
        width = len(self.peek(ahead).cells)
        return width != len(self.peek(ahead - 1).cells) and width == len(self.peek(ahead + 1).cells)

    def read_flat(self, size: int) -> bool:
        """Reads boards whose line breaks were lost."""
        row, onward = self.peek(), self.peek(1)
        cells = row.cells
        if size == len(cells):
            return False
        if size >= MIN_N and size * size == len(cells) != len(onward.cells):
            cells = [str(size), *cells]
        in_a_grid = len(onward.cells) == len(cells) and onward.kind == "row"
        if in_a_grid and not ("9" in cells and "9" in onward.cells and flat_size(onward.cells)):
            return False
        if not flat_size(cells):
            return False
        at = 0
        while len(cells) - at > 1:  # one number more is the answer, or a cell too many
            n = _size(Item("number", row.line, [cells[at]]))
            if n > MAX_N:
                raise PuzzleError("too-big", line=row.line, n=n, limit=MAX_N)
            body = cells[at + 1 : at + 1 + n * n]
            if n < MIN_N or len(body) < n * n:
                raise PuzzleError("not-a-row", line=row.line)
            self.add(board_of([Item("row", row.line, body[r * n : r * n + n]) for r in range(n)]))
            at += 1 + n * n
        if cells[at:] and cells[at] in VALUE and not _answers(cells[at], self.boards[-1]):
            raise PuzzleError("row-length", line=row.line, count=n * n + 1, n=n * n)
        self.at += 1
        self.sized, self.packed = True, False
        return True

    def drop_rulers(self) -> None:
        """Removes column numbers above a board and row numbers beside it."""
        header = self.peek().cells
        n = len(header)
        if header not in ([str(base + place) for place in range(n)] for base in (0, 1)):
            return
        rows = [self.peek(step) for step in range(1, n + 1)]
        if [(row.cells[:1], len(row.cells)) for row in rows] == [([at], n + 1) for at in header]:
            self.at += 1
            for row in rows:
                del row.cells[0]

    def take_rows(self, n: int) -> list[Item]:
        before = self.peek(-1)
        rows: list[Item] = []
        while len(rows) < n:
            row = self.peek()
            if row.kind != "row":
                raise self.cut_short(rows, n, before)
            if len(row.cells) != n:
                raise PuzzleError("row-length", line=row.line, count=len(row.cells), n=n)
            rows.append(row)
            self.at += 1
        extra = 0
        while _continues(self.peek(extra), n):
            extra += 1
        if extra:
            values_of(rows)  # empty fields explain the shape better than the count does
            raise PuzzleError("row-count", line=rows[0].line, count=n + extra, n=n)
        return rows

    def cut_short(self, rows: list[Item], n: int, before: Item) -> PuzzleError:
        values_of(rows)
        stop, onward = self.peek(), self.peek(1)
        resumes = n in (len(onward.cells), len("".join(onward.cells))) and not self.is_size_line(0)
        if stop is not _END and resumes and not stop.after_blank:
            if stop.kind == "number":
                return PuzzleError("row-length", line=stop.line, count=len(stop.cells[0]), n=n)
            return PuzzleError("not-a-row", line=stop.line)
        if len(rows) == n - 1:  # a label beside them may be the missing row
            sized = before.kind == "label" and _size(self.peek(-n - 1)) == n
            enough = max(n - 1, 2)
            if sized or before.numbers >= enough:
                return PuzzleError("not-a-row", line=before.line)
            if stop.numbers >= enough:
                return PuzzleError("not-a-row", line=stop.line)
        return PuzzleError("row-count", line=rows[0].line, count=len(rows), n=n)


def _size(item: Item) -> int:
    """The size that a number could state, or 0."""
    digits = item.cells[0] if item.kind == "number" else ""
    return int(digits) if digits.isdigit() and len(digits) <= 3 and digits[0] != "0" else 0


def _answers(number: str, board: Board) -> bool:
    return isinstance(board, Puzzle) and str(answer(board)) == number


def _is_padded(digits: str) -> bool:
    """A leading zero: no answer is written so."""
    return len(digits) > 1 and digits[0] == "0"


def _is_extra_row(digits: str, n: int) -> bool:
    return len(digits) == n and (n > 3 or _is_padded(digits))


def _continues(item: Item, n: int) -> bool:
    """Whether this is one more row of the board above."""
    if item.kind != "row" or item.after_blank or flat_size(item.cells, exact=True):
        return False
    return len(item.cells) == n and all(cell in VALUE or cell == EMPTY for cell in item.cells)
