"""Pictures: PNG, GIF, and the QR code of a link."""

import io

import segno
from flask import Blueprint, Response, abort, request

from solver import PuzzleError, decode
from webapp.core import query
from webapp.core.addresses import public_base
from webapp.core.cache import hunt, hunt_of, outcome
from webapp.core.costs import heavy, heavy_if, large_board, light
from webapp.core.downloads import download
from webapp.core.headers import wordless
from webapp.replay.views import VIEWS, linked_comparison
from webapp.share.pictures import frames
from webapp.share.pictures.encoding import gif_of, png_of, preview_of
from webapp.share.pictures.poster import Poster

blueprint = Blueprint("pictures", __name__)


@blueprint.get("/p/<code>.png")
@heavy_if(large_board)
@wordless
def png(code: str) -> Response:
    record, view = hunt_of(code), query.choice("view", VIEWS)
    time = query.second("t", record.answer)
    picture = png_of(record.puzzle.n, frames.still(record, time, view))
    shows_a_later_second = time and view != "order"
    return download(
        picture, "image/png", "png", _kind(view, f"{time}s" if shows_a_later_second else "")
    )


@blueprint.get("/p/<code>/post.png")
@heavy_if(large_board)
@wordless
def poster(code: str) -> Response:
    """Returns the one picture of a blog post."""
    return download(Poster(hunt_of(code)).png(), "image/png", "png", "post")


@blueprint.get("/p/<code>/preview.png")
@heavy_if(large_board)
@wordless
def preview(code: str) -> Response:
    """For chat apps. Without a second it is the bare board, which gives nothing away."""
    puzzle = decode(code)
    frame = frames.bare(puzzle)
    if "t" in request.args:
        frame = frames.still(hunt(puzzle), query.second("t", outcome(puzzle).answer), "")
    return download(preview_of(puzzle.n, frame), "image/png", "png", "preview")


@blueprint.get("/p/<code>.gif")
@heavy
@wordless
def gif(code: str) -> Response:
    record, view, speed = hunt_of(code), query.choice("view", VIEWS), query.speed()
    last = record.answer
    start, end = query.second("from", last), query.second("to", last, default=last)
    if start > end:
        raise PuzzleError("bad-range", start=start, end=end)
    data = gif_of(record.puzzle.n, lambda most: frames.film(record, start, end, view, most), speed)
    seconds = "" if (start, end) == (0, last) else f"{start}-{end}s"
    return download(data, "image/gif", "gif", _kind(view, seconds))


def _kind(view: str, seconds: str) -> str:
    """Returns what tells a picture's file name from the others, such as "distances-10s"."""
    return "-".join(part for part in (view, seconds) if part)


@blueprint.get("/p/<code>/parting.png")
@heavy_if(large_board)
@wordless
def parting(code: str) -> Response:
    """Returns both sharks at the meal where they part."""
    comparison = linked_comparison(hunt_of(code)) or abort(404)
    pair = frames.parted(comparison.right, comparison.shown, comparison.parting)
    return download(png_of(comparison.right.puzzle.n, *pair), "image/png", "png", "parting")


@blueprint.get("/qr.svg")
@light
@wordless
def qr() -> Response:
    """Only for links to this site. One that is too long for a code gets an empty picture."""
    link, picture = request.args.get("to", ""), io.BytesIO()
    if not link.startswith(public_base() + "/"):
        abort(404)
    try:
        segno.make_qr(link, error="l").save(picture, "svg", light="white", omitsize=True)
    except segno.DataOverflowError:
        picture.write(b'<svg xmlns="http://www.w3.org/2000/svg"/>')
    return Response(picture.getvalue(), mimetype="image/svg+xml")
