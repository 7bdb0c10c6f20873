"""The quiz: predict each meal. Its whole state is in the query, and the server marks each pick."""

from typing import Any, get_args

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver import PuzzleError, decode, encode
from solver.errors import excerpt
from solver.formats.set_codes import unpack_set
from solver.play.practice import DRILLS, next_board
from solver.play.quiz import Quiz
from solver.play.worksheet import Result, read_results, write_results
from solver.replay.full_search import Fault, FullSearch
from webapp.core import query
from webapp.core.cache import hunt_of
from webapp.core.costs import heavy, heavy_if, large_board
from webapp.core.links import link
from webapp.replay.words.meals import ending, fault, reason, rule_behind

blueprint = Blueprint("quiz", __name__, url_prefix="/p/<code>/quiz")

_WORKSHEET = ("set", "results", "set_title")  # what a quiz that is part of one carries along


@blueprint.get("")
@heavy_if(large_board)
def page(code: str) -> str:
    return render_template("puzzles/quiz/page.html", **_shown(code, _quiz(code)))


@blueprint.get("/pick")
@heavy_if(large_board)
def pick(code: str) -> ResponseReturnValue:
    quiz, feedback = _quiz(code), ("", "")
    scene = quiz.now.scene
    action = query.choice("action", ("pick", "reveal", "stop", "total"), default="pick")
    if quiz.over and action == "total":
        quiz = quiz.answer(query.optional("given", 0, 10**9))
    elif quiz.over or scene.meal is None or action in ("stop", "total"):
        quiz = quiz.stop()
    elif action == "reveal":
        quiz, feedback = quiz.reveal(), ("revealed", reason(scene.meal, scene.start))
    else:
        last = scene.n - 1
        cell = query.number("row", 0, last, default=0), query.number("col", 0, last, default=0)
        quiz, why = quiz.pick(cell), fault(FullSearch(scene), cell)
        if why is None:
            feedback = "right", reason(scene.meal, scene.start)
        else:
            feedback = "wrong" if quiz.wrong_pick else "water", why
    body = render_template("puzzles/quiz/_picked.html", feedback=feedback, **_shown(code, quiz))
    return body, {"HX-Replace-Url": link(".page", code=code, **_state(quiz))}


@blueprint.get("/next")
@heavy
def following(code: str) -> ResponseReturnValue:
    harder = query.choice("level", ("easier", "harder")) == "harder"
    weakness = Quiz(hunt_of(code), faults=_faults()).weakness
    board = next_board(decode(code), weakness, harder)
    return redirect(link(".page", code=encode(board), title=None))


def _faults() -> tuple[tuple[Fault, int], ...]:
    """Returns the wrong picks, written as "lower.2_farther".

    A kind without a number was made once.
    """
    text, counts = request.args.get("weakness", ""), dict[Fault, int]()
    for part in text.split("_") if text else ():
        name, _, digits = part.partition(".")
        count = query.whole_number(digits or "1")
        if name not in get_args(Fault) or count is None:
            choices = ", ".join(DRILLS)
            raise PuzzleError("bad-choice", name="weakness", choices=choices, value=excerpt(part))
        if name in DRILLS:
            counts[name] = count
    return tuple(counts.items())


def _quiz(code: str) -> Quiz:
    hunt = hunt_of(code)
    done = query.number("done", 0, len(hunt.meals), default=0)
    missed, stopped, told = (
        bool(query.number(name, 0, 1, 0)) for name in ("missed", "stopped", "told")
    )
    score, total = query.number("score", 0, done, default=0), query.optional("total", 0, 10**9)
    return Quiz(hunt, done, score, missed, stopped, _faults(), total, told)


def _state(quiz: Quiz) -> dict[str, Any]:
    counts = {
        name: int(getattr(quiz, name)) or None
        for name in ("done", "score", "missed", "stopped", "told")
    }
    carried = {name: request.args.get(name) for name in _WORKSHEET}
    weakness = "_".join(f"{name}.{count}" for name, count in quiz.faults) or None
    return {**counts, "weakness": weakness, "total": quiz.total, **carried}


def _shown(code: str, quiz: Quiz) -> dict[str, Any]:
    words = {"ending": ending, "rule_behind": rule_behind}
    return {"code": code, "quiz": quiz, "state": _state(quiz), "back": _way_back(quiz), **words}


def _way_back(quiz: Quiz) -> str | None:
    """To the worksheet that this quiz is part of, with its result added."""
    codes, earlier, title = (request.args.get(name, "") for name in _WORKSHEET)
    if not codes:
        return None
    results = [
        *read_results(earlier, len(unpack_set(codes).entries) - 1),
        Result(quiz.total, (quiz.score, quiz.asked)),
    ]
    return link(
        "worksheets.page", codes=codes, results=write_results(results), seen=1, title=title or None
    )
