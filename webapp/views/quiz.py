"""The quiz: predict each meal. Its whole state is in the query, and the server marks each pick."""

from dataclasses import dataclass, replace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.replay.full_search import Survey
from solver.replay.marks import looks, unsolved_looks
from webapp.http import query
from webapp.http.cache import hunt_of
from webapp.http.links import link
from webapp.words.meals import ending, fault, reason

blueprint = Blueprint("quiz", __name__, url_prefix="/p/<code>/quiz")


@dataclass(frozen=True)
class Progress:
    done: int  # meals behind us
    score: int  # those picked right at the first try
    missed: int  # 1 once the meal at hand has had a wrong pick
    stopped: int  # 1 when the player ends the quiz early


@blueprint.get("")
def page(code: str) -> str:
    hunt = hunt_of(code)
    return _render("quiz/page.html", code, hunt, _progress(hunt))


@blueprint.get("/pick")
def pick(code: str) -> ResponseReturnValue:
    hunt = hunt_of(code)
    state = _progress(hunt)
    scene = snapshots(hunt).scene(state.done)
    action = query.choice("action", ("pick", "reveal", "stop"), default="pick")
    verdict, sentence, wrong_pick = "", "", None
    if scene.meal is None or action == "stop":
        state = replace(state, stopped=1)
    elif action == "reveal":
        verdict, sentence = "revealed", reason(scene.meal)
        state = replace(state, done=state.done + 1, missed=0)
    else:
        last = scene.n - 1
        cell = query.number("row", 0, last, default=0), query.number("col", 0, last, default=0)
        if why := fault(Survey(scene), cell):
            verdict, sentence, wrong_pick = "wrong", why, hunt.puzzle.index(cell)
            state = replace(state, missed=1)
        else:
            verdict, sentence = "right", reason(scene.meal)
            state = Progress(state.done + 1, state.score + 1 - state.missed, 0, 0)
    body = _render("quiz/_picked.html", code, hunt, state, (verdict, sentence), wrong_pick)
    kept = {name: value or None for name, value in vars(state).items()}
    return body, {"HX-Replace-Url": link(".page", code=code, **kept)}


def _progress(hunt: Hunt) -> Progress:
    done = query.number("done", 0, len(hunt.meals), default=0)
    score = query.number("score", 0, done, default=0)
    return Progress(done, score, *(query.number(name, 0, 1, 0) for name in ("missed", "stopped")))


def _render(
    template: str,
    code: str,
    hunt: Hunt,
    state: Progress,
    feedback: tuple[str, str] = ("", ""),
    wrong_pick: int | None = None,
) -> str:
    now = snapshots(hunt)[hunt.time_after(state.done)]
    over = now.chosen is None or bool(state.stopped)
    board = looks(now) if over else unsolved_looks(now.scene)
    if wrong_pick is not None:
        board[wrong_pick] = board[wrong_pick]._replace(marks="mistaken")
    return render_template(
        template,
        code=code,
        puzzle=hunt.puzzle,
        scene=now.scene,
        looks=board,
        state=state,
        feedback=feedback,
        over=over,
        answer=hunt.answer if over else None,
        ending=ending(now.scene) if now.ending else None,
    )
