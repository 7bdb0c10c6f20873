"""Boards as text: the judge's format out, and whatever people paste in."""

from solver.errors import PuzzleError
from solver.formats.paste.boards import Reader
from solver.formats.paste.lines import items
from solver.formats.paste.plain import plain
from solver.formats.paste.values import Board, Sharkless
from solver.puzzle import Puzzle

MAX_TEXT = 1024 * 1024


def write_rows(puzzle: Puzzle) -> str:
    """The size line and the rows, whatever state the shark starts in."""
    digits = puzzle.values.hex()[1::2]
    rows = (" ".join(digits[at : at + puzzle.n]) for at in range(0, len(digits), puzzle.n))
    return "\n".join([str(puzzle.n), *rows, ""])


def write_puzzle(puzzle: Puzzle) -> str:
    """The judge's input. Raises PuzzleError for a mid-hunt start, which it cannot hold."""
    if puzzle.mid_hunt:
        raise PuzzleError("mid-hunt", size=puzzle.size, eaten=puzzle.eaten)
    return write_rows(puzzle)


def check_length(text: str | bytes) -> None:
    if len(text) > MAX_TEXT:
        raise PuzzleError("text-too-long")


def read_boards(text: str) -> list[Board]:
    """Like `read_puzzles`, but a board without a shark is returned for the caller to complete."""
    check_length(text)
    text = plain(text)
    check_length(text)  # one character can stand for eighteen
    boards = Reader(items(text)).read()
    if not boards:
        raise PuzzleError("no-board")
    return boards


def require_shark(board: Board) -> Puzzle:
    if isinstance(board, Sharkless):
        raise PuzzleError("no-shark", line=board.line)
    return board


def read_puzzles(text: str) -> list[Puzzle]:
    """Every board, link and code in a text. Raises PuzzleError for none, or a broken one."""
    return [require_shark(board) for board in read_boards(text)]
