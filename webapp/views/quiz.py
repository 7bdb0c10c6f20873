"""The quiz: predict each meal. Its whole state is in the query, and the server marks each pick."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from solver.replay.full_search import FullSearch
from solver.replay.quiz import Quiz
from webapp.http import query
from webapp.http.cache import hunt_of
from webapp.http.links import link
from webapp.words.meals import ending, fault, reason

blueprint = Blueprint("quiz", __name__, url_prefix="/p/<code>/quiz")

_STATE = ("done", "score", "missed", "stopped")


@blueprint.get("")
def page(code: str) -> str:
    return render_template("quiz/page.html", code=code, quiz=_quiz(code), ending=ending)


@blueprint.get("/pick")
def pick(code: str) -> ResponseReturnValue:
    quiz = _quiz(code)
    scene = quiz.now.scene
    action = query.choice("action", ("pick", "reveal", "stop"), default="pick")
    if scene.meal is None or action == "stop":
        quiz, feedback = quiz.stop(), ("", "")
    elif action == "reveal":
        quiz, feedback = quiz.reveal(), ("revealed", reason(scene.meal))
    else:
        last = scene.n - 1
        cell = query.number("row", 0, last, default=0), query.number("col", 0, last, default=0)
        quiz, why = quiz.pick(cell), fault(FullSearch(scene), cell)
        feedback = ("wrong", why) if why else ("right", reason(scene.meal))
    body = render_template(
        "quiz/_picked.html", code=code, quiz=quiz, feedback=feedback, ending=ending
    )
    kept = {name: int(getattr(quiz, name)) or None for name in _STATE}
    return body, {"HX-Replace-Url": link(".page", code=code, **kept)}


def _quiz(code: str) -> Quiz:
    hunt = hunt_of(code)
    done = query.number("done", 0, len(hunt.meals), default=0)
    missed, stopped = (bool(query.number(name, 0, 1, default=0)) for name in _STATE[2:])
    return Quiz(hunt, done, query.number("score", 0, done, default=0), missed, stopped)
