"""The replay, its step data, and the closer looks at one search and at the eating order."""

from flask import Blueprint, Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver import encode, snapshots
from solver.engine.hunts import Hunt
from solver.formats.set_json import note_json
from solver.formats.trace_codes import decode_trace
from solver.mistakes.catalogue import BY_KEY
from solver.replay.full_search import FullSearch, total_visits
from solver.replay.marks import order_looks
from solver.replay.notes import changed
from webapp.core import query
from webapp.core.cache import hunt_of
from webapp.core.costs import heavy, heavy_if, large_board
from webapp.core.links import link
from webapp.replay.comparison import Comparison
from webapp.replay.player_state import PlayerState, speeds
from webapp.replay.step_data import step_data
from webapp.replay.words.meals import account
from webapp.replay.words.notes import suggestions

blueprint = Blueprint("replay", __name__, url_prefix="/p/<code>")

VIEWS = ("distances", "ranking", "rings", "order")


@blueprint.get("/replay")
@heavy_if(large_board)
def page(code: str) -> str:
    return _render("replay/page.html", code)


@blueprint.get("/embed")
@heavy_if(large_board)
def embed(code: str) -> str:
    return _render("replay/embed.html", code)


def _render(template: str, code: str) -> str:
    hunt = hunt_of(code)
    return render_template(
        template,
        code=code,
        puzzle=hunt.puzzle,
        state=PlayerState(hunt, query.second("t", hunt.answer)),
        speeds=speeds(query.speed()),
        view=query.choice("view", VIEWS),
    )


@blueprint.get("/steps")
@heavy_if(large_board)
def steps(code: str) -> Response:
    """The step data of the right hunt, or of the wrong one that the query names."""
    hunt = hunt_of(code)
    comparison = linked_comparison(hunt)
    data = step_data(comparison.shown, mistaken=True) if comparison else step_data(hunt)
    return Response(data, mimetype="application/json")


@blueprint.get("/suggestions")
@heavy_if(large_board)
def suggested_notes(code: str) -> Response:
    return jsonify([note_json(note) for note in suggestions(hunt_of(code))])


@blueprint.post("/changed")
@heavy
def changed_notes(code: str) -> Response:
    """Returns the seconds of those notes of a posted set of one whose moment this board changes."""
    return jsonify(changed(query.board_set(None).entries[0].notes, hunt_of(code)))


def linked_comparison(right: Hunt) -> Comparison | None:
    """With the shark that the query names: a program's own, or else a mistake's."""
    if "trace" in request.args:
        return Comparison.of_trace(right, decode_trace(request.args["trace"], right))
    key = query.choice("mistake", list(BY_KEY))
    return Comparison.of_mistake(right, BY_KEY[key]) if key else None


@blueprint.get("/inspect")
@heavy_if(large_board)
def inspect(code: str) -> str:
    """The search that is on show at second `t`, or the eating order."""
    hunt = hunt_of(code)
    view = query.choice("view", VIEWS, default="distances")
    scene = snapshots(hunt)[query.second("t", hunt.answer)].scene
    common = {"code": code, "view": view, "scene": scene, "hunt": hunt}
    if view == "order":
        by_time = request.args.get("by") == "time"
        looks = order_looks(hunt, by_time)
        return render_template("replay/_order.html", looks=looks, by_time=by_time, **common)
    search = FullSearch(scene)
    return render_template(
        "replay/_search.html",
        search=search,
        looks=search.looks(search.nearest_food_distance if view == "rings" else search.depth),
        sentence=account(scene).sentence,
        total=total_visits(hunt),
        text=search.ranking_text if view == "ranking" else search.map_text,
        **common,
    )


@blueprint.get("/from")
@heavy_if(large_board)
def edit_from(code: str) -> ResponseReturnValue:
    """Opens the editor at second `t`, or at the trip's start if the shark is inside a fish."""
    hunt = hunt_of(code)
    now = snapshots(hunt)[query.second("t", hunt.answer)]
    seconds_rewound = now.step if now.inside_fish else None
    return redirect(link("editor.page", code=encode(now.as_puzzle()), back=seconds_rewound))
