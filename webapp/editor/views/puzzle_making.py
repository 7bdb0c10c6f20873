"""Making a challenge from a drawing. The maker's choices are all in the query."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, render_template, request

from solver import decode
from solver.challenge import MAX_PIECES, Goal
from solver.play.drafts import Draft, suggested, tightened
from solver.play.solutions import placement_count, play, solutions
from solver.replay.marks import puzzle_looks
from webapp.core import query
from webapp.core.costs import heavy, light
from webapp.puzzles.challenge_data import indexes
from webapp.puzzles.words.levels import difficulties

blueprint = Blueprint("making", __name__, url_prefix="/p/<code>/make")

_NUMBERED_AT_FIRST = 9  # more flags bury a large board, and tightening adds any that are needed


@blueprint.get("")
@light
def page(code: str) -> str:
    """A new draft numbers the first meals, so that lifting one piece makes a puzzle."""
    draft = _draft(code)
    meals, seconds = play(draft.drawing)
    if "marked" not in request.args:
        draft = replace(draft, marked=frozenset(meals[:_NUMBERED_AT_FIRST] or draft.fish))
    return render_template(
        "editor/puzzle_making/page.html",
        code=code,
        drawing=draft.drawing,
        looks=puzzle_looks(draft.drawing),
        choices=_choices(draft),
        meals=meals,
        seconds=seconds,
        most_pieces=MAX_PIECES,
        difficulties=difficulties(),
    )


@blueprint.get("/count")
@heavy
def count(code: str) -> str:
    """Returns what the choices make: the link, the solutions, and any tighter goal."""
    draft = _draft(code)
    if not draft.lifted or draft.goal == Goal():
        return render_template("editor/puzzle_making/_unready.html", draft=draft)
    challenge = draft.challenge()
    found = solutions(challenge)
    others = [trial.placement for trial in found or () if trial.placement != draft.placement]
    tight, fewest = tightened(draft, found) if found and others else (draft, None)
    return render_template(
        "editor/puzzle_making/_made.html",
        challenge=challenge,
        count=None if found is None else len(found),
        placements=placement_count(challenge),
        other=others[0] if others else None,
        tight=_choices(tight),
        fewest=fewest,
        puzzle_looks=puzzle_looks,
    )


@blueprint.get("/suggestion")
@heavy
def suggestion(code: str) -> Response:
    """Returns choices that give one solution, or null."""
    draft = suggested(decode(code))
    return jsonify(_choices(draft) if draft else None)


def _draft(code: str) -> Draft:
    drawing = decode(code)
    return Draft(
        drawing,
        lifted=frozenset(query.cells("lifted", drawing.n)),
        marked=frozenset(query.cells("marked", drawing.n)),
        counts_fish=bool(query.number("fish", 0, 1, default=0)),
        counts_seconds=bool(query.number("seconds", 0, 1, default=0)),
    )


def _choices(draft: Draft) -> dict[str, object]:
    """Returns the draft as the page's script holds it."""
    n = draft.drawing.n
    return {
        "lifted": indexes(sorted(draft.lifted), n),
        "marked": indexes(sorted(draft.marked), n),
        "fish": draft.counts_fish,
        "seconds": draft.counts_seconds,
    }
