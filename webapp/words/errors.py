"""A sentence for each kind of refusal."""

from solver.errors import Kind, PuzzleError
from solver.formats.paste.reader import Paste
from webapp.words.i18n import N_, _

MESSAGES: dict[Kind, str] = {
    "bad-n": N_("A board is %(low)s to %(high)s cells a side, not %(n)s."),
    "bad-sea": N_("A board needs exactly one shark, and fish of size 1 to 6."),
    "bad-shark": N_(
        "The shark’s size must be %(low)s to %(high)s, and its eaten count less than its size."
    ),
    "mid-hunt": N_(
        "This shark starts at size %(size)s with %(eaten)s eaten. The judge’s text format cannot "
        "hold that: it always starts at size 2 with 0 eaten. The link keeps it."
    ),
    "code-cut": N_(
        "The link is cut short or damaged: it does not hold a whole board. Copy all of it again."
    ),
    "code-altered": N_("The link was altered: its check does not match. Copy it again."),
    "code-character": N_(
        "The link was altered: it has “%(character)s”, and a code has only letters and digits."
    ),
    "code-version": N_(
        "The link has an unknown format version, “%(version)s”. It was altered, or made by a "
        "newer Baby Shark."
    ),
    "code-too-long": N_("The link is too long: a code has at most %(limit)s characters."),
    "bad-edit": N_("The edit “%(edit)s” was dropped. %(cause)s"),
    "unknown-edit": N_("There is no such edit."),
    "off-board": N_("(%(row)s, %(col)s) is outside the %(n)s×%(n)s board."),
    "bad-paint": N_("%(value)s is not a cell value (0 to 6, or 9 for the shark)."),
    "too-many-edits": N_("One request takes at most %(limit)s edits."),
    "not-text": N_("This is not a text file in UTF-8, UTF-16 or CP949."),
    "text-too-long": N_("The input is past the limit of 1 MB."),
    "too-many-boards": N_("There are more boards than the limit of %(limit)s."),
    "too-many-rows": N_("There are more rows of numbers than the limit of %(limit)s."),
    "no-board": N_(
        "No board found. A board is N rows of N numbers; a 2×2 without spaces needs its size line."
    ),
    "no-shark": N_("There is no shark (9) on the board that starts on line %(line)s."),
    "two-sharks": N_("There are two sharks (9), on lines %(first)s and %(second)s."),
    "bad-cell": N_("%(value)s on line %(line)s is not a cell value (0 to 6, or 9 for the shark)."),
    "not-a-row": N_("Line %(line)s is not a row of cells."),
    "empty-field": N_(
        "Line %(line)s has an empty cell. Empty cells count as water only when the rows make a "
        "square; write 0 for water."
    ),
    "row-length": N_("Line %(line)s has %(count)s cells, not %(n)s."),
    "row-count": N_("The board that starts on line %(line)s has %(count)s rows, not %(n)s."),
    "size-disagrees": N_("The size on line %(line)s says %(size)s, but the board is %(n)s×%(n)s."),
    "too-big": N_("The board on line %(line)s is %(n)s cells wide, past the limit of %(limit)s."),
    "bad-link": N_("Line %(line)s: %(cause)s"),
    "bad-reading": N_(
        "Choose one row and one column, or one time, and at most one time and one size. Each must "
        "be printed once a meal."
    ),
    "several-boards": N_("The text holds %(count)s boards. Leave just the one that it fails on."),
    "source-too-long": N_("The source is past the limit of %(limit)s KB."),
    "no-language": N_("Its language was not recognized. Choose it from the menu."),
    "set-cut": N_("The link to this set is cut short or altered. Ask for the whole link again."),
    "two-answers": N_("Ask for an exact answer or for the longest hunt, not for both."),
    "bad-results": N_("The results in this link are damaged. Start the worksheet again."),
    "in-file": N_("%(name)s: %(cause)s"),
    "not-for-judge": N_(
        "Board %(number)s is past 20×20 or starts mid-hunt, so a right solution need not solve it."
    ),
    "bad-number": N_(
        "“%(name)s” must be a whole number from %(low)s to %(high)s, not “%(value)s”."
    ),
    "bad-second": N_("“%(name)s” must be a whole number, 0 or more, not “%(value)s”."),
    "bad-choice": N_("“%(name)s” must be one of %(choices)s, not “%(value)s”."),
    "bad-range": N_("“from” (%(start)s) is after “to” (%(end)s)."),
    "bad-result": N_("“%(value)s” is not an output. Type the number, “hangs” or “crashes”."),
    "title-too-long": N_("The title is past the limit of %(limit)s characters."),
    "set-too-big": N_("A set holds at most %(boards)s boards, in a link of %(length)s characters."),
    "bad-trace": N_(
        "The program’s meals in this link are cut short or damaged. Copy all of it again."
    ),
    "bad-member": N_("Board %(number)s of the set: %(cause)s"),
}


_ONE: dict[Kind, str] = {  # for a count of 1
    "row-length": N_("Line %(line)s has %(count)s cell, not %(n)s."),
    "row-count": N_("The board that starts on line %(line)s has %(count)s row, not %(n)s."),
}


def explain(error: PuzzleError) -> str:
    details = {
        name: explain(value) if isinstance(value, PuzzleError) else value
        for name, value in error.details.items()
    }
    singular = _ONE.get(error.kind) if details.get("count") == 1 else None
    return _(singular or MESSAGES[error.kind], **details)


def remarks(paste: Paste) -> list[str]:
    """Which lines of a paste were skipped, and which may have been read wrongly."""
    said = []
    if paste.skipped:
        lines = _listed([f"{a}-{b}" if a != b else str(a) for a, b in paste.skipped])
        said.append(_("Skipped numbers that are not a board. Lines: %(lines)s", lines=lines))
    if paste.doubtful:
        said.append(
            _(
                "A line that stands apart was read as a board’s last row. If it is none, the board "
                "is cut off. Lines: %(lines)s",
                lines=_listed([*map(str, paste.doubtful)]),
            )
        )
    return said


def _listed(lines: list[str]) -> str:
    return ", ".join(lines[:8] + ["..."] * (len(lines) > 8))
