"""Pictures: PNG, GIF, and the QR code of a link."""

import io
from functools import partial

import segno
from flask import Blueprint, Response, abort, request

from solver import PuzzleError, decode
from solver.challenge import Challenge
from solver.engine.hunts import Hunt
from solver.formats.challenge_codes import decode_challenge
from solver.formats.set_codes import unpack_set
from solver.notes import Note
from solver.replay.notes import shown
from webapp.core import query
from webapp.core.addresses import public_base
from webapp.core.cache import hunt, hunt_of, outcome
from webapp.core.costs import heavy, heavy_if, large_board, large_member, light
from webapp.core.downloads import download
from webapp.core.headers import wordless
from webapp.replay.views import VIEWS, linked_comparison
from webapp.share.pictures import frames
from webapp.share.pictures.encoding import gif_of, png_of
from webapp.share.pictures.poster import Poster
from webapp.share.pictures.previews import challenge_preview, preview_of, set_preview

blueprint = Blueprint("pictures", __name__)


def _notes(record: Hunt) -> tuple[Note, ...]:
    """Returns the notes whose strokes a picture carries. The query has them as a set of one."""
    codes = request.args.get("notes")
    return shown(unpack_set(codes).entries[0].notes, record) if codes else ()


@blueprint.get("/p/<code>.png")
@heavy_if(large_board)
@wordless
def png(code: str) -> Response:
    record, view = hunt_of(code), query.choice("view", VIEWS)
    time = query.second("t", record.answer)
    picture = png_of(record.puzzle.n, frames.still(record, time, view, _notes(record)))
    shows_a_later_second = time and view != "order"
    return download(
        picture, "image/png", "png", _kind(view, f"{time}s" if shows_a_later_second else "")
    )


@blueprint.get("/p/<code>/post.png")
@heavy_if(large_board)
@wordless
def poster(code: str) -> Response:
    """Returns the one picture of a blog post."""
    record = hunt_of(code)
    return download(Poster(record, _notes(record)).png(), "image/png", "png", "post")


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


@blueprint.get("/c/<code>/preview.png")
@light
@wordless
def puzzle_preview(code: str) -> Response:
    return download(challenge_preview(decode_challenge(code)), "image/png", "png", "puzzle")


@blueprint.get("/set/<codes>/preview.png")
@heavy_if(large_member)
@wordless
def members_preview(codes: str) -> Response:
    """A set of one shows its member, at its first note."""
    first, *others = entries = unpack_set(codes).entries
    if others:
        picture = set_preview([entry.item for entry in entries])
    elif isinstance(first.item, Challenge):
        picture = challenge_preview(first.item)
    else:
        record = hunt(first.item)
        notes = shown(first.notes, record)
        frame = frames.still(record, notes[0].time, "", notes) if notes else frames.bare(first.item)
        picture = preview_of(first.item.n, frame)
    return download(picture, "image/png", "png", "preview")


@blueprint.get("/p/<code>.gif")
@heavy
@wordless
def gif(code: str) -> Response:
    record, view, speed = hunt_of(code), query.choice("view", VIEWS), query.speed()
    last = record.answer
    start, end = query.second("from", last), query.second("to", last, default=last)
    if start > end:
        raise PuzzleError("bad-range", start=start, end=end)
    film = partial(frames.film, record, start, end, view, notes=_notes(record))
    data = gif_of(record.puzzle.n, film, speed)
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
