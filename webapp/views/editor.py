"""The editor: its page, its edits, and the boards that it fetches to load."""

from dataclasses import replace
from random import Random

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from solver import PuzzleError, decode, encode
from solver.design.random_boards import lively
from solver.edits import apply_all, with_start_of
from solver.formats.judge_text import write_rows
from solver.formats.paste.reader import MAX_TEXT, check_length, read_paste
from solver.puzzle import MAX_N, MIN_N, Puzzle
from solver.replay.marks import PLAIN, Look, puzzle_look, puzzle_looks, repainted
from solver.samples import SAMPLES
from webapp.decoding import text_of
from webapp.http import query
from webapp.http.cache import outcome
from webapp.http.headers import uncached, wordless
from webapp.http.links import link, links_are_local
from webapp.http.throttle import long_text_slot
from webapp.render.thumbnails import choices, dots
from webapp.words.errors import explain, skipped

blueprint = Blueprint("editor", __name__)

_MOST_CELLS = 100  # past this many changes, one table swaps faster than its cells


@blueprint.get("/")
@blueprint.get("/p/<code>")
def page(code: str | None = None) -> str:
    puzzle = SAMPLES[2] if code is None else decode(code)
    end = outcome(puzzle)
    return render_template(
        "editor/page.html",
        code=encode(puzzle),
        puzzle=puzzle,
        outcome=end,
        looks=puzzle_looks(puzzle, end.uneaten),
        text=write_rows(puzzle),
        samples=SAMPLES,
        rewound="rewound" in request.args,
        max_text=MAX_TEXT,
        local=links_are_local(),
    )


@blueprint.post("/edit")
def edit() -> ResponseReturnValue:
    before = decode(request.form.get("code", ""))
    edits = request.form.get("edits", "").split()
    try:
        after = apply_all(before, edits)
    except PuzzleError as error:
        index = {"X-Bad-Edit": str(error.details["index"])} if "index" in error.details else {}
        return render_template("_error.html", message=explain(error)), 422, index
    code, end = encode(after), outcome(after)
    only_paint = all(edit.startswith("paint:") for edit in edits) and not request.form.get("whole")
    changed = _changed_cells(before, after) if only_paint else None
    fragments = render_template(
        "editor/_edited.html",
        code=code,
        puzzle=after,
        outcome=end,
        changed=changed,
        looks=puzzle_looks(after, end.uneaten) if changed is None else None,
    )
    return fragments, {"HX-Replace-Url": link(".page", code=code)}


def _changed_cells(before: Puzzle, after: Puzzle) -> list[tuple[int, int, Look]] | None:
    uneaten = outcome(after).uneaten
    cells = repainted(before, after, outcome(before).uneaten, uneaten)
    if len(cells) > _MOST_CELLS:
        return None
    return [(*cell, puzzle_look(after, cell, uneaten)) for cell in cells]


@blueprint.post("/read")
def read() -> str:
    """The boards in a paste or a file.

    `shark` is the index of a cell, for a board without one. `mirrors` is the code of the board
    whose text is being typed in: text cannot hold its shark's start, so that is carried over.
    """
    text = request.form.get("text", "")
    if "file" in request.files:
        data = request.files["file"].read()
        check_length(data)
        text = text_of(data)
    with long_text_slot():
        paste = read_paste(text)
    if paste.sharkless:
        at = query.number("shark", 0, len(paste.sharkless) - 1, default=-1)
        if at < 0:
            return render_template("editor/_draft.html", looks=[PLAIN[f] for f in paste.sharkless])
        paste = replace(paste, puzzles=[paste.with_shark(at)], errors=[])
    puzzles = paste.puzzles or paste.whole()
    notes = {
        "error": explain(paste.errors[0]) if paste.errors else None,
        "skipped": skipped(paste.skipped) if paste.skipped else None,
    }
    if puzzles[1:] or paste.errors:
        return render_template("editor/_choices.html", choices=[*choices(puzzles)], **notes)
    mirrored = request.form.get("mirrors")
    puzzle = with_start_of(puzzles[0], decode(mirrored)) if mirrored else puzzles[0]
    return render_template("editor/_load.html", code=encode(puzzle), **notes)


@blueprint.post("/text")
def decoded() -> Response:
    """A file's text. A browser can read UTF-8, and cannot tell it from CP949."""
    return Response(text_of(request.files["file"].read()), mimetype="text/plain")


@blueprint.get("/random")
@uncached
def random() -> str:
    n = query.number("n", MIN_N, MAX_N, default=10)
    puzzle = lively(Random(), n, query.number("density", 1, 100, default=40) / 100)
    return render_template("editor/_load.html", code=encode(puzzle))


@blueprint.get("/p/<code>/thumb.svg")
@wordless
def thumbnail(code: str) -> Response:
    puzzle = decode(code)
    svg = render_template("editor/thumb.svg", n=puzzle.n, dots=dots(puzzle))
    return Response(svg, mimetype="image/svg+xml")
