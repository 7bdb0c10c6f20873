"""Designing a board: what the drawing teaches, its route, What if, and boards to order."""

from typing import Any, cast, get_args

from flask import Blueprint, render_template, request

from solver import decode, encode
from solver.design.changes import changed_cells
from solver.design.making import OrderSearch
from solver.design.orders import Order
from solver.design.what_if import Mirror, answers_if
from solver.mistakes import coverage
from solver.mistakes.catalogue import BY_ID
from solver.puzzle import JUDGE_MAX_N, MIN_N, SHARK, WATER, Puzzle
from solver.replay.traits import Trait, traits, widest_tie
from webapp.core import query
from webapp.core.cache import hunt_of, outcome
from webapp.core.costs import heavy, heavy_if, large_board, light
from webapp.editor import words

blueprint = Blueprint("design", __name__)


@blueprint.get("/p/<code>/traits")
@heavy_if(large_board)
def teaches(code: str) -> str:
    hunt = hunt_of(code)
    names = {**words.trait_names(), "tie": words.tie(widest_tie(hunt))}
    caught = coverage.caught(coverage.missed([hunt.puzzle]))
    return render_template(
        "editor/_traits.html",
        code=code,
        traits=traits(hunt),
        names=names,
        caught=caught,
        known=len(BY_ID),
    )


@blueprint.get("/p/<code>/route")
@heavy_if(large_board)
def route(code: str) -> str:
    return render_template("editor/_route.html", hunt=hunt_of(code))


@blueprint.get("/p/<code>/what-if")
@heavy
def what_if(code: str) -> str:
    puzzle, value = decode(code), query.number("value", WATER, SHARK, default=1)
    mirror = cast(Mirror, query.choice("mirror", get_args(Mirror), default="none"))
    answers = answers_if(puzzle, value, mirror) if puzzle.n <= JUDGE_MAX_N else None
    return render_template(
        "editor/_what_if.html", answers=answers, now=outcome(puzzle).answer, most=JUDGE_MAX_N
    )


@blueprint.get("/order")
@light
def order_form() -> str:
    return render_template("editor/_order.html", traits=words.trait_names(), mistakes=BY_ID)


@blueprint.post("/order")
@heavy
def order() -> dict[str, Any]:
    """One round of a search. The page sends `best` and `done` back until it is over."""
    wanted, best = _order(), _board("best")
    if best and best.n != wanted.n:
        best = None
    seed, done = request.form.get("seed", "")[:40], query.number("done", 0, 99, default=0)
    search = OrderSearch(wanted, seed, _board("drawing"), best, done).next_round()
    assert search.best
    board = search.result() if search.is_over else search.best
    drawing = search.starting_board
    return {
        "best": encode(board),
        "changed": changed_cells(drawing, board) if drawing else None,
        "done": search.done,
        "rounds": search.rounds,
        "over": search.is_over,
        "short": words.shortfall(wanted, board),
    }


def _board(field: str) -> Puzzle | None:
    code = request.form.get(field)
    return decode(code) if code else None


def _order() -> Order:
    has = [cast(Trait, name) for name in request.form.getlist("has") if name in get_args(Trait)]
    return Order(
        query.number("n", MIN_N, JUDGE_MAX_N, default=6),
        query.optional("answer", 0, 99_999),
        "longest" in request.form,
        query.optional("tie", 2, 99),
        query.optional("size", 2, 99),
        has,
        [mistake for name, mistake in BY_ID.items() if name in request.form.getlist("catches")],
    )
