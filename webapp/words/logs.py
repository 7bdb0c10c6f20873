"""The result of a log check."""

from solver import snapshots
from solver.debugging.log_formats import Reading
from solver.debugging.logs import LogCheck
from solver.engine.hunts import Hunt
from solver.replay.full_search import FullSearch
from webapp.words.cells import place
from webapp.words.i18n import _
from webapp.words.meals import account, fault, steps


def verdict(hunt: Hunt, check: LogCheck) -> tuple[str, list[str]]:
    """A heading, and the sentences under it."""
    if check.verdict == "right":
        sum_up = _(
            "The answer is %(answer)s. If yours differs, check how you add up the time.",
            answer=hunt.answer,
        )
        return _("Every meal in the log is right."), [sum_up]
    scene = snapshots(hunt).scene(check.right)
    due = account(scene)[1]
    if check.verdict == "stops-early":
        heading = _(
            "The log stops early, after %(right)s of %(total)s meals.",
            right=check.right,
            total=len(hunt.meals),
        )
        return heading, [due]
    entry = check.entry
    heading = _(
        "Meal %(meal)s, on line %(line)s, is the first wrong one.",
        meal=check.right + 1,
        line=entry.line,
    )
    why = fault(FullSearch(scene), entry.cell) if entry.cell else None
    if why is None and scene.meal:
        why = _(
            "The log arrives at %(logged)s s. The shark sets off at %(start)s s and reaches "
            "%(cell)s in %(steps)s, at %(time)s s.",
            logged=entry.time,
            start=scene.departure,
            cell=place(scene.meal.cell),
            steps=steps(scene.meal.distance),
            time=scene.meal.time,
        )
    sentences = [why, due] if why else [due]
    if not check.right:
        sentences.append(
            _("Not even the first meal fits. Check the log’s board, and how the log was read.")
        )
    return heading, sentences


def how_read(reading: Reading, skipped: int) -> str:
    if reading.form == "cells":
        order = _("(column, row)") if reading.column_first else _("(row, column)")
        parts = [
            _(
                "Read as eaten cells: %(order)s, counted from %(base)s.",
                order=order,
                base=reading.base,
            )
        ]
        if any(entry.time for entry in reading.entries):
            parts.append(_("The number that keeps rising is the total time."))
    elif reading.form == "times":
        parts = [_("Read as the total time at each meal.")]
    elif reading.form == "order":
        parts = [_("Read as a grid of meal numbers.")]
    else:
        parts = [_("Read as a grid of arrival times.")]
    if reading.has_start:
        parts.append(_("The first one is the start."))
    parts.append(_("Other lines skipped: %(count)s.", count=skipped))
    return " ".join(parts)
