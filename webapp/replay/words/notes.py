"""Notes that are drafted for an author."""

from collections.abc import Iterator
from itertools import islice

from solver.engine.hunts import Hunt
from solver.notes import Note, Stroke
from solver.puzzle import JUDGE_MAX_N
from solver.replay.timeline import snapshots
from webapp.replay.words.meals import growth, reason

_MOST = JUDGE_MAX_N**2  # which no board of the judge's range reaches


def suggestions(hunt: Hunt) -> list[Note]:
    """Returns a note for each tie, growth and opened wall, at the second when it shows."""
    return list(islice(_drafts(hunt), _MOST))


def _drafts(hunt: Hunt) -> Iterator[Note]:
    for now in snapshots(hunt).at([0, *(meal.time for meal in hunt.meals)]):
        scene, meal = now.scene, now.scene.meal
        sentences, ringed = [growth(scene)], scene.doors()
        if meal and len(meal.tied) > 1:
            sentences.append(reason(meal, scene.start))
            ringed += meal.tied
        strokes = [Stroke(cell, cell) for cell in ringed]
        if meal and ringed:
            strokes.append(Stroke(scene.start, meal.cell))
        if text := " ".join(filter(None, sentences)):
            yield Note(now.time, text, tuple(strokes))
