"""The result of a log check."""

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.formats.meal_lines import Counting
from solver.mistakes.logs import LogCheck
from webapp.core.i18n import _, ngettext
from webapp.core.words.cells import counted
from webapp.replay.words.meals import account
from webapp.replay.words.partings import Telling, telling


def describe_counting(counting: Counting) -> str:
    """Says which way of counting the log was read in."""
    return _(
        "The log was read in the way that fits it best: cells as %(order)s from %(base)s, "
        "%(time)s, and %(size)s.",
        order=_("(column, row)") if counting.column_first else _("(row, column)"),
        base=counting.base,
        time=_("the time of each trip") if counting.time_is_trip else _("the total time"),
        size=_("the size before growing")
        if counting.size_is_before
        else _("the size after growing"),
    )


def explain_check(right: Hunt, check: LogCheck) -> Telling:
    """Returns what the log shows, with cells written as the log writes them."""
    with counted(check.counting.base, check.counting.column_first):
        return _explain(right, check)


def _explain(right: Hunt, check: LogCheck) -> Telling:
    parting = check.parting
    if not parting:
        heading = ngettext(
            "The log’s %(num)s meal agrees with the right hunt.",
            "All %(num)s meals of the log agree with the right hunt.",
            len(check.hunt.meals),
        )
        return Telling(heading, [_("The answer is %(answer)s.", answer=right.answer)])
    if not parting.wrong:
        heading = _(
            "The log stops early, after %(right)s of %(total)s meals.",
            right=parting.number - 1,
            total=len(right.meals),
        )
        what_is_due = account(snapshots(right).scene(parting.number - 1)).sentence
        return Telling(heading, [what_is_due, _("If the program printed more, paste all of it.")])
    heading, sentences = telling(parting, right, check.hunt)
    sentences = [_("It is on line %(line)s of the log.", line=check.line), *sentences]
    has_old_time = parting.wrong.time == parting.search.scene.departure
    if parting.reason == "wrong-time" and has_old_time:
        sentences.append(_("If this value is printed before it is updated, move the print down."))
    if parting.number == 1 and parting.reason in ("outside", "no-fish", "too-big"):
        sentences.append(_("Not even the first meal fits. Is the log from this board?"))
    return Telling(heading, sentences)
