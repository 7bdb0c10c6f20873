"""A set's author: the page that arranges it, and what a class needs of it."""

from urllib.parse import urlencode

from flask import Blueprint, Response, abort, g, render_template

from solver import PuzzleError
from solver.design.cases import case_files
from solver.formats.set_codes import encode_set, packed_length, unpack_set
from solver.formats.sets import LAST_STAGE, MAX_BOARDS, MAX_LENGTH
from solver.mistakes import coverage
from webapp.core import query
from webapp.core.costs import heavy, heavy_if, large_member, light
from webapp.core.downloads import zipped
from webapp.core.headers import wordless
from webapp.core.links import public_link

blueprint = Blueprint("sets", __name__)

blueprint.add_app_template_global(lambda: MAX_BOARDS, "most_members")


@blueprint.get("/mine/set")
@light
def page() -> str:
    """Only the author's browser holds the set, so this is a frame."""
    return render_template("sets/page.html", last_stage=LAST_STAGE)


@blueprint.post("/mine/set/facts")
@heavy
def facts() -> str:
    """Returns what the author's page says of the posted set."""
    board_set = query.board_set(None)
    boards = board_set.boards
    missed = coverage.missed([puzzle for puzzle in boards.values() if not puzzle.mid_hunt])
    codes = encode_set(board_set.entries, board_set.task)
    return render_template(
        "sets/_facts.html",
        set=board_set,
        length=packed_length(board_set),
        limit=MAX_LENGTH,
        codes=codes,
        caught=coverage.caught(missed),
        missed=list(dict.fromkeys(mistake.id for mistake in missed)),
        extra=coverage.board_for(missed) if missed else None,
        quoted_link=_quoted_link(codes),
    )


def _quoted_link(codes: str) -> str:
    """Returns the set's link as one word of a command.

    Flask leaves `$`, `(` and `!` bare in a query, and a shell acts on those even between quotes.
    """
    title = "?" + urlencode({"title": g.title}) if g.title else ""
    return f'"{public_link("receiving.page", codes=codes)}{title}"'


@blueprint.get("/set/<codes>.zip")
@heavy_if(large_member)
@wordless
def archive(codes: str) -> Response:
    """Without challenges, and boards that start mid-hunt. The others keep their numbers."""
    boards = unpack_set(codes).boards
    if not boards:
        raise PuzzleError("no-plain-board")
    cases = {f"{number:02}": puzzle for number, puzzle in boards.items()}
    writable = {name: puzzle for name, puzzle in cases.items() if not puzzle.mid_hunt}
    return zipped(case_files(writable or cases))  # with none, that raises the reason


@blueprint.get("/set/<codes>/<int:number>.<any('in', out):suffix>")
@heavy_if(large_member)
@wordless
def case_file(codes: str, number: int, suffix: str) -> Response:
    puzzle, name = unpack_set(codes).boards.get(number) or abort(404), f"{number:02}"
    text = dict(case_files({name: puzzle}))[f"{name}.{suffix}"]
    disposition = f'inline; filename="{name}.{suffix}"'
    return Response(text, mimetype="text/plain", headers={"Content-Disposition": disposition})
