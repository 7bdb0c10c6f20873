"""The Share dialog, and a board as files."""

import json
from datetime import timedelta

from flask import Blueprint, Response, abort, render_template, request

from solver import PuzzleError, decode
from solver.formats.judge_text import write_puzzle
from webapp.core import addresses, query
from webapp.core.cache import hunt_of, outcome
from webapp.core.costs import heavy, heavy_if, large_board, light
from webapp.core.downloads import download, standalone, zipped
from webapp.core.headers import wordless
from webapp.share import offline, posts
from webapp.share.pictures.frames import MAX_FRAMES

blueprint = Blueprint("share", __name__)


@blueprint.get("/p/<code>/share")
@heavy_if(large_board)
def dialog(code: str) -> str:
    puzzle = decode(code)
    end = outcome(puzzle).answer
    return render_template(
        "share/_dialog.html",
        code=code,
        puzzle=puzzle,
        end=end,
        time=query.second("t", end),
        max_frames=MAX_FRAMES,
    )


@blueprint.post("/hosted-address")
@light
def keep_hosted_address() -> Response:
    """Keeps the group's hosted address in this browser, or forgets it when the field is empty."""
    if "HX-Request" not in request.headers:  # another site's form cannot send this header
        abort(400)
    response = Response(status=204, headers={"HX-Trigger": "hosted-address"})
    text = request.form.get("address", "").strip()
    if not text:
        response.delete_cookie(addresses.COOKIE)
        return response
    address = addresses.read_address(text)
    if address is None:
        raise PuzzleError("bad-address")
    response.set_cookie(
        addresses.COOKIE, address, max_age=timedelta(days=400), httponly=True, samesite="Lax"
    )
    return response


@blueprint.get("/p/<code>.<any(txt, in):suffix>")
@light
@wordless
def judge_input(code: str, suffix: str) -> Response:
    return download(write_puzzle(decode(code)), "text/plain", suffix)


@blueprint.get("/p/<code>.out")
@heavy_if(large_board)
@wordless
def judge_output(code: str) -> Response:
    return download(f"{outcome(decode(code)).answer}\n", "text/plain", "out")


@blueprint.get("/p/<code>.json")
@heavy_if(large_board)
@wordless
def hunt_json(code: str) -> Response:
    hunt = hunt_of(code)
    text = json.dumps({"babyshark": posts.path_of(hunt), **hunt.as_json()}, separators=(",", ":"))
    return download(text, "application/json", "json")


@blueprint.get("/p/<code>.md")
@heavy_if(large_board)
def write_up(code: str) -> Response:
    return download(posts.write_up(hunt_of(code)), "text/markdown", "md")


@blueprint.get("/p/<code>.zip")
@heavy
def blog_post(code: str) -> Response:
    return zipped(posts.zipped_post(hunt_of(code)), "post")


@blueprint.get("/p/<code>.html")
@heavy_if(large_board)
def offline_replay(code: str) -> Response:
    hunt = hunt_of(code)
    page = posts.offline_replay(hunt, query.second("t", hunt.answer), query.speed())
    return standalone(page, offline.bundle("share/offline").policy)
