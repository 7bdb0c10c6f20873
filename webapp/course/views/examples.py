"""The gallery: studies, the samples, one for each rule, and one for each known mistake."""

from flask import Blueprint, render_template

from solver.formats.set_codes import pack_set
from solver.mistakes.boards import EXPOSED_BY
from solver.mistakes.catalogue import MISTAKES
from solver.mistakes.diagnosis import predict
from solver.samples import SAMPLES
from webapp.core.costs import light
from webapp.course.words.rules import lessons
from webapp.course.words.studies import studies
from webapp.replay.words.mistakes import advice

blueprint = Blueprint("examples", __name__)


@blueprint.get("/examples")
@light
def gallery() -> str:
    mistakes = []
    for name, puzzle in EXPOSED_BY.items():
        mistake = next(mistake for mistake in MISTAKES if mistake.id == name)
        mistakes.append((mistake, advice(name), puzzle, predict(mistake, puzzle)))
    return render_template(
        "course/gallery.html",
        samples=SAMPLES,
        lessons=lessons(),
        studies=[(study, pack_set(study)) for study in studies()],
        mistakes=mistakes,
    )
