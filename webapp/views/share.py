"""The Share dialog, and a board as files."""

import json

from flask import Blueprint, Response, render_template

from solver import decode, snapshots
from solver.formats.judge_text import write_puzzle, write_rows
from webapp.http import query
from webapp.http.cache import hunt_of, outcome
from webapp.http.downloads import download, markdown_text
from webapp.http.headers import wordless
from webapp.http.links import links_are_local
from webapp.render import offline
from webapp.render.pictures.frames import MAX_FRAMES
from webapp.render.player_state import PlayerState, speeds
from webapp.render.step_data import step_data
from webapp.words.cells import place
from webapp.words.meals import ending, reason

blueprint = Blueprint("share", __name__)


@blueprint.get("/p/<code>/share")
def dialog(code: str) -> str:
    puzzle = decode(code)
    end = outcome(puzzle).answer
    return render_template(
        "share/_dialog.html",
        code=code,
        puzzle=puzzle,
        end=end,
        time=query.second("t", end),
        local=links_are_local(),
        max_frames=MAX_FRAMES,
    )


@blueprint.get("/p/<code>.<any(txt, in):suffix>")
@wordless
def judge_input(code: str, suffix: str) -> Response:
    return download(write_puzzle(decode(code)), "text/plain", suffix)


@blueprint.get("/p/<code>.out")
@wordless
def judge_output(code: str) -> Response:
    return download(f"{outcome(decode(code)).answer}\n", "text/plain", "out")


@blueprint.get("/p/<code>.json")
@wordless
def hunt_json(code: str) -> Response:
    text = json.dumps(hunt_of(code).as_json(), separators=(",", ":"))
    return download(text, "application/json", "json")


@blueprint.get("/p/<code>.md")
def write_up(code: str) -> Response:
    hunt = hunt_of(code)
    text = render_template(
        "share/write-up.md",
        code=code,
        hunt=hunt,
        rows=write_rows(hunt.puzzle),
        ending=ending(snapshots(hunt)[-1].scene),
        local=links_are_local(),
        place=place,
        reason=reason,
        markdown_text=markdown_text,
    )
    return download(text + "\n", "text/markdown", "md")


@blueprint.get("/p/<code>.html")
def offline_replay(code: str) -> Response:
    hunt, bundle = hunt_of(code), offline.bundle()
    page = render_template(
        "share/offline.html",
        state=PlayerState(hunt, query.second("t", hunt.answer)),
        speeds=speeds(query.speed()),
        steps=step_data(hunt).replace("<", "\\u003c"),
        bundle=bundle,
    )
    response = download(page, "text/html", "html")
    response.headers["Content-Security-Policy"] = f"{bundle.policy}; frame-ancestors 'none'"
    return response
