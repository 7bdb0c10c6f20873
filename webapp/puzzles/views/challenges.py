"""Playing a challenge. The page places the pieces, and asks here what the shark then does."""

import json
from functools import lru_cache

from flask import Blueprint, Response, jsonify, render_template

from solver.formats.challenge_codes import decode_challenge, encode_challenge
from solver.play import hints as hinting
from solver.play.attempts import attempt
from solver.play.solutions import solutions
from solver.puzzle import SHARK
from solver.replay.marks import Look, looks
from solver.replay.timeline import snapshots
from webapp.core import query
from webapp.core.assets import data_url
from webapp.core.costs import heavy, light, quick
from webapp.core.downloads import download
from webapp.core.headers import wordless
from webapp.core.tables import classes
from webapp.puzzles.challenge_data import challenge_looks, goal_json, indexes
from webapp.puzzles.preview import challenge_preview
from webapp.puzzles.words import challenges as words
from webapp.puzzles.words.levels import level_of, levels
from webapp.replay.step_data import step_data

blueprint = Blueprint("challenges", __name__, url_prefix="/c")

for helper in (encode_challenge, challenge_looks, indexes, words.goal_lines, words.piece_name):
    blueprint.add_app_template_global(helper)
blueprint.add_app_template_filter(words.with_flags)
blueprint.add_app_template_filter(words.without_flags)

_MOST_TRIES = 10**6
_hints_of = lru_cache(maxsize=32)(hinting.hints)


@blueprint.get("/<code>")
@light
def page(code: str) -> str:
    challenge = decode_challenge(code)
    level = level_of(challenge)
    following = next(iter(levels()[level.number :]), None) if level else None
    return render_template(
        "puzzles/page.html", challenge=challenge, level=level, following=following
    )


@blueprint.get("/<code>/swim")
@light
def swim(code: str) -> Response:
    """Returns the hunt with the pieces on the cells `at`, up to any miss, and its outcome."""
    challenge = decode_challenge(code)
    tried = attempt(challenge.goal, challenge.finished(query.cells("at", challenge.n)))
    outcome = render_template(
        "puzzles/_outcome.html",
        challenge=challenge,
        level=level_of(challenge),
        miss=tried.miss,
        tries=query.number("tries", 1, _MOST_TRIES, default=1),
        hints=query.number("hints", 0, 9, default=0),
        was_shown=bool(query.number("shown", 0, 1, default=0)),
        words=words,
    )
    return jsonify(
        solved=tried.miss is None,
        end=tried.end,
        hunt=json.loads(step_data(tried.hunt)),
        first=_marks(looks(snapshots(tried.hunt)[0])),
        last=_marks(tried.last_looks or []),
        outcome=outcome,
    )


def _marks(board: list[Look]) -> list[str]:
    return [classes(look) for look in board]


@blueprint.get("/<code>/hints")
@heavy
def hints(code: str) -> Response:
    """Returns the first `count` hints, so that the page holds no more than was asked for."""
    challenge = decode_challenge(code)
    every = _hints_of(challenge)
    given = every[: query.number("count", 1, 9, default=1)]
    last = given[-1]
    placement = last.placement if isinstance(last, hinting.SolutionHint) else None
    return jsonify(
        texts=[words.with_flags(words.hint_text(challenge.goal, hint)) for hint in given],
        rows=[hint.row for hint in given if isinstance(hint, hinting.RowHint)],
        solution=indexes(placement, challenge.n) if placement else None,
        left=len(every) - len(given),
    )


@blueprint.get("/<code>.json")
@heavy
@wordless
def as_json(code: str) -> Response:
    challenge = decode_challenge(code)
    found = solutions(challenge)
    return jsonify(
        board=challenge.rows,
        tray=challenge.tray,
        goal=goal_json(challenge.goal),
        start={"size": challenge.size, "eaten": challenge.eaten},
        solutions=None if found is None else len(found),
    )


@blueprint.get("/<code>/preview.png")
@light
@wordless
def preview(code: str) -> Response:
    return download(challenge_preview(decode_challenge(code)), "image/png", "png", "puzzle")


@blueprint.get("/<code>/thumb.svg")
@quick
@wordless
def thumbnail(code: str) -> Response:
    challenge = decode_challenge(code)
    names = {value: "shark" if value == SHARK else f"fish-{value}" for value in challenge.values}
    sprites = {value: data_url(f"sprites/{name}.svg") for value, name in names.items() if value}
    svg = render_template("puzzles/thumb.svg", challenge=challenge, sprites=sprites)
    return Response(svg, mimetype="image/svg+xml")
