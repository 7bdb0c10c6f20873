"""The gallery and the lesson."""

from importlib.resources import files

from flask import Blueprint, render_template

from solver import hunt
from solver.debugging.boards import EXPOSED_BY
from solver.debugging.diagnosis import predict
from solver.debugging.mistakes import MISTAKES
from solver.samples import SAMPLES
from webapp.render.player_state import PlayerState
from webapp.words.mistakes import advice
from webapp.words.rules import lessons

blueprint = Blueprint("examples", __name__)


@blueprint.get("/examples")
def gallery() -> str:
    mistakes = []
    for name, puzzle in EXPOSED_BY.items():
        mistake = next(mistake for mistake in MISTAKES if mistake.id == name)
        mistakes.append((mistake, advice(name), puzzle, predict(mistake, puzzle)))
    return render_template(
        "examples/gallery.html",
        samples=SAMPLES,
        lessons=lessons(),
        mistakes=mistakes,
    )


@blueprint.get("/rules")
def rules() -> str:
    return render_template(
        "examples/rules.html",
        lessons=[(lesson, PlayerState(hunt(lesson.puzzle), 0)) for lesson in lessons()],
        solution=files("webapp.words").joinpath("plain_solution.py").read_text(encoding="utf-8"),
    )
