"""The result of a log check."""

from solver import snapshots
from solver.debugging.logs.checking import Verdict
from solver.debugging.logs.doubts import Doubt
from solver.debugging.logs.readings import SIZES, TIMES, Reading
from solver.debugging.logs.shapes import Shape
from solver.engine.hunts import Hunt
from webapp.words.cells import counted
from webapp.words.i18n import N_, _, ngettext
from webapp.words.meals import account
from webapp.words.partings import Telling, telling

PRINT_LINES = {
    "Python": 'print(f"meal row={r} col={c} time={time} size={size}")',
    "C++, C": 'printf("meal row=%d col=%d time=%d size=%d\\n", r, c, time, size);',
    "Java": 'System.out.printf("meal row=%d col=%d time=%d size=%d%n", r, c, time, size);',
    "JavaScript": "console.log(`meal row=${r} col=${c} time=${time} size=${size}`);",
}
_ROLES = {
    "row": N_("row"),
    "col": N_("column"),
    "time": N_("total time"),
    "time-before": N_("time before the trip"),
    "trip": N_("length of the trip"),
    "size": N_("size"),
    "size-before": N_("size before growing"),
}
_KINDS = {
    "lines": N_("Lines like this (%(count)s, from line %(line)s)"),
    "alternate": N_("Every second line like this (%(count)s, from line %(line)s)"),
    "list": N_("The items of line %(line)s (%(count)s)"),
    "seas": N_("Prints of the sea: the cell that each one empties (%(count)s, from line %(line)s)"),
    "grid": N_("A grid: each marked cell and its number (%(count)s)"),
}
_DOUBTS = {
    "several-runs": N_("This looks like the right hunt twice over. Paste the log of one run."),
    "start-is-missing": N_(
        "This looks like the end of the right hunt, without its start. Paste the whole log."
    ),
    "lines-differ": N_(
        "Each meal here is in the right hunt, but lines seem missing, repeated or reordered. "
        "Paste the log as it was printed."
    ),
    "another-sample": N_(
        "This looks like the right hunt of one of the samples, not of this board. Choose that "
        "sample above."
    ),
    "repeated": N_(
        "Each meal seems to be printed more than once. Print once a meal, and paste again."
    ),
    "backwards": N_("This log fits the board better from its last line up. Is it in reverse?"),
}


def doubt(kind: Doubt) -> str:
    return _(_DOUBTS[kind])


def roles() -> dict[str, str]:
    return {role: _(name) for role, name in _ROLES.items()}


def shape_name(shape: Shape) -> str:
    return _(_KINDS[shape.kind], count=len(shape.lines), line=shape.lines[0])


def reading_name(reading: Reading) -> str:
    """Such as "row, column, total time; counted from 1"."""
    names = ", ".join(
        _(_ROLES[role]) for role in sorted(reading.roles, key=reading.roles.__getitem__)
    )
    if "row" not in reading.roles:
        return names
    return _("%(roles)s; counted from %(base)s", roles=names, base=reading.base)


def verdict(right: Hunt, found: Verdict) -> Telling:
    """With cells as the log counts them, and with what the log cannot show."""
    with counted(found.reading.base, found.reading.column_first):
        heading, sentences = _what_it_shows(right, found)
    return Telling(heading, [*sentences, *_unchecked(found)])


def _what_it_shows(right: Hunt, found: Verdict) -> Telling:
    parting, has_cells = found.parting, "row" in found.reading.roles
    if found.prints_wrongly:
        heading = _("The meals agree with the right hunt, but the last line is not the answer.")
        sentence = _(
            "The log ends in %(printed)s, and the answer is %(answer)s. If that is what the "
            "program prints, look at how it adds up the time.",
            printed=found.printed,
            answer=right.answer,
        )
        return Telling(heading, [sentence])
    if not parting:
        count = len(found.hunt.meals)
        heading = ngettext(
            "The log’s %(num)s meal agrees with the right hunt.",
            "All %(num)s meals of the log agree with the right hunt.",
            count,
        )
        return Telling(heading, [_("The answer is %(answer)s.", answer=right.answer)])
    due = account(snapshots(right).scene(parting.number - 1))[1]
    if parting.reason == "stops-early":
        heading = _(
            "The log stops early, after %(right)s of %(total)s meals.",
            right=parting.number - 1,
            total=len(right.meals),
        )
        return Telling(heading, [due, _("If the program printed more, paste all of it.")])
    heading, sentences = telling(parting, right, found.hunt, found.reading.among(SIZES) is not None)
    if not has_cells and parting.reason == "wrong-time":
        heading = _("Meal %(meal)s is the first with a wrong time.", meal=parting.number)
    elif not has_cells and parting.reason == "goes-on":
        sentences = [due]
    line = [_("It is on line %(line)s of the log.", line=found.line)] if found.line else []
    return Telling(heading, [*line, *sentences])


def _unchecked(found: Verdict) -> list[str]:
    reading, said = found.reading, []
    if "row" not in reading.roles:
        said.append(_("No cells were read, so it may have eaten a wrong fish at the right time."))
    if found.of_seas:
        said.append(_("A meal on an empty cell does not show in a print of the sea."))
    if not reading.among(TIMES):
        said.append(_("No times were read, so they were not checked."))
    if "time-before" in reading.roles:
        said.append(_("Each time was read as that before its trip, so the last trip is unchecked."))
    if not reading.among(SIZES):
        said.append(_("No sizes were read, so growth was not checked."))
    if _may_be_printed_too_soon(found):
        said.append(_("If this value is printed before it is updated, move the print down."))
    first = found.parting and found.parting.number == 1 and found.parting.reason
    if first in ("outside", "no-fish", "too-big"):
        said.append(_("Not even the first meal fits. Is the log from this board?"))
    return said


def _may_be_printed_too_soon(found: Verdict) -> bool:
    """Whether the wrong time or size is just what it was before that meal."""
    parting, roles = found.parting, found.reading.roles
    if not parting or not parting.wrong:
        return False
    if parting.reason == "wrong-time":
        return "time" in roles and parting.wrong.time == parting.search.scene.departure
    return parting.reason == "grows-late" and "size" in roles
