"""The gallery's studies, in the reader's language."""

from itertools import pairwise

from solver.challenge import Challenge, Goal
from solver.formats.sets import BoardSet, Entry
from solver.notes import Note, Stroke
from solver.puzzle import Cell, Puzzle
from webapp.core.i18n import _


def studies() -> list[BoardSet]:
    return [_tie(), _wall()]


def _board(rows: str, title: str, *notes: Note) -> Entry:
    return Entry(Puzzle.from_picture(rows), title, notes)


def _note(
    time: int, text: str, *rings: Cell, right: tuple[Cell, ...] = (), wrong: tuple[Cell, ...] = ()
) -> Note:
    """`right` and `wrong` are the cells that a purple and a red line of arrows go through."""
    strokes = [Stroke(cell, cell) for cell in rings]
    strokes += [Stroke(*step) for step in pairwise(right)]
    strokes += [Stroke(*step, "red") for step in pairwise(wrong)]
    return Note(time, text, tuple(strokes))


def _tie() -> BoardSet:
    lucky = _board(
        "001/019/010",
        _("It seems to work"),
        _note(
            0,
            _(
                "Both ringed fish are one step away, and the higher one wins. A BFS that looks "
                "up, left, right, down and takes the first fish that it meets gets this right."
            ),
            (0, 2),
            (1, 1),
            right=((1, 2), (0, 2)),
        ),
        _note(
            4,
            _(
                "So it is tempting to let the order of the directions break every tie. The next "
                "board shows why that fails."
            ),
        ),
    )
    lower = _board(
        "00000/00901/01000/00000/00001",
        _("Two steps away"),
        _note(
            0,
            _(
                "Both are two steps away. Left comes before right, so that BFS meets the lower "
                "fish first, along the red arrows. The rule wants the higher one."
            ),
            (1, 4),
            (2, 1),
            right=((1, 2), (1, 4)),
            wrong=((1, 2), (1, 1), (2, 1)),
        ),
        _note(10, _("The hunt takes 10 seconds. That BFS prints 9.")),
    )
    same_row = _board(
        "390/101/001",
        _("Around a wall"),
        _note(
            0,
            _(
                "These two share a row, so the left one wins. But the 3 blocks the way left, and "
                "that BFS meets the right one first."
            ),
            (1, 0),
            (1, 2),
            right=((0, 1), (1, 1), (1, 0)),
            wrong=((0, 1), (0, 2), (1, 2)),
        ),
        _note(
            5,
            _(
                "5 seconds, and that BFS prints 6. The cure: collect every fish at the nearest "
                "distance, then take the smallest row and column."
            ),
        ),
    )
    return BoardSet((lucky, lower, same_row), _("The tie that BFS order gets wrong"))


def _wall() -> BoardSet:
    opens = _board(
        "1930/1606/0601/0600",
        _("It opens"),
        _note(
            0,
            _("The shark is size 2, so the 3 is a wall. The small fish behind it is out of reach."),
            (0, 2),
            (2, 3),
        ),
        _note(
            2,
            _(
                "Two meals make it size 3. It cannot eat the 3, but it can swim through. So "
                "search afresh after every meal."
            ),
            (0, 2),
            right=((1, 0), (0, 0), (0, 2), (2, 2), (2, 3)),
        ),
        _note(5, _("It is inside the 3 now, which stays where it is."), (0, 2)),
    )
    shut = _board(
        "0930/1606/0601/0600",
        _("It stays shut"),
        _note(0, _("The same sea, with one fish fewer."), (0, 0)),
        _note(
            2,
            _(
                "One meal is not enough to grow. An edible fish is left, but none is in reach, so"
                " the hunt ends here."
            ),
            (2, 3),
        ),
    )
    sea = Puzzle.from_picture("9301/1666/0660/0060")
    puzzle = Challenge(sea.n, sea.values, (1,), Goal(order=((0, 3),), seconds=9))
    yours = Entry(
        puzzle, _("Your turn"), clue=_("It needs one more meal. Count the way there and back.")
    )
    return BoardSet((opens, shut, yours), _("A wall that opens"))
