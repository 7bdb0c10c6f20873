"""The Puzzles page: the levels, the puzzle of the day, and a surprise."""

import secrets
from datetime import date, datetime, timedelta, timezone

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver import PuzzleError
from solver.errors import excerpt
from solver.formats.challenge_codes import encode_challenge
from solver.play import surprises
from webapp.core import query
from webapp.core.costs import heavy, light
from webapp.core.headers import uncached
from webapp.core.i18n import _
from webapp.core.links import link
from webapp.puzzles.words.levels import difficulties, levels

blueprint = Blueprint("levels", __name__, url_prefix="/play")

_KOREA = timezone(timedelta(hours=9))  # one day for everyone, so that friends get one puzzle


@blueprint.get("")
@light
def page() -> str:
    return render_template("puzzles/levels.html", levels=levels(), difficulties=difficulties())


@blueprint.get("/daily")
@heavy
@uncached
def daily() -> ResponseReturnValue:
    text = request.args.get("date", "")
    try:
        day = date.fromisoformat(text) if text else datetime.now(_KOREA).date()
    except ValueError:
        raise PuzzleError("bad-date", value=excerpt(text)) from None
    title = _("Puzzle of the day, %(date)s", date=day.isoformat())
    code = encode_challenge(surprises.daily(day))
    return redirect(link("challenges.page", code=code, title=title))


@blueprint.get("/surprise")
@heavy
@uncached
def surprise() -> ResponseReturnValue:
    difficulty = query.choice("difficulty", list(surprises.RECIPES), default="medium")
    seed = request.args.get("seed") or secrets.token_hex(8)
    code = encode_challenge(surprises.surprise(difficulty, seed))
    return redirect(link("challenges.page", code=code, title=None))
