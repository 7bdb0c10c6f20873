"""PNG and GIF: the costly routes."""

from flask import Blueprint, Response, abort

from solver import PuzzleError, decode
from webapp.http import query
from webapp.http.cache import hunt, outcome
from webapp.http.downloads import download
from webapp.http.headers import wordless
from webapp.http.throttle import picture_slot
from webapp.render.pictures import frames
from webapp.render.pictures.encoding import gif_of, png_of
from webapp.views.debug import linked_comparison
from webapp.views.replay import VIEWS

blueprint = Blueprint("pictures", __name__)


@blueprint.get("/p/<code>.png")
@wordless
def png(code: str) -> Response:
    puzzle, view = decode(code), query.choice("view", VIEWS)
    with picture_slot():
        record = hunt(puzzle)
        frame = frames.still(record, query.second("t", record.answer), view)
        return download(png_of(puzzle.n, frame), "image/png", "png")


@blueprint.get("/p/<code>/preview.png")
@wordless
def preview(code: str) -> Response:
    """The bare board, which gives nothing away."""
    puzzle = decode(code)
    with picture_slot():
        return download(png_of(puzzle.n, frames.bare(puzzle)), "image/png", "png")


@blueprint.get("/p/<code>.gif")
@wordless
def gif(code: str) -> Response:
    puzzle, view, speed = decode(code), query.choice("view", VIEWS), query.speed()
    with picture_slot():
        last = outcome(puzzle).answer
        start, end = query.second("from", last), query.second("to", last, default=last)
        if start > end:
            raise PuzzleError("bad-range", start=start, end=end)
        record = hunt(puzzle)
        data = gif_of(puzzle.n, lambda most: frames.film(record, start, end, view, most), speed)
        return download(data, "image/gif", "gif")


@blueprint.get("/p/<code>/parting.png")
@wordless
def parting(code: str) -> Response:
    """Both sharks at the meal where they part."""
    puzzle = decode(code)
    with picture_slot():
        comparison = linked_comparison(hunt(puzzle)) or abort(404)
        pair = frames.parted(comparison.right, comparison.shown, comparison.parting)
        return download(png_of(puzzle.n, *pair), "image/png", "png")
