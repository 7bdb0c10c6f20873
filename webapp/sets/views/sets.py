"""Several puzzles under one link: the leader's page, and the set's test files."""

from urllib.parse import urlencode

from flask import Blueprint, Response, abort, g, render_template

from solver import PuzzleError
from solver.design.cases import case_files
from solver.formats.set_codes import (
    LAST_STAGE,
    MAX_BOARDS,
    MAX_LENGTH,
    Entry,
    code_task,
    decode_entries,
)
from solver.mistakes import coverage
from solver.puzzle import Puzzle
from webapp.core.costs import heavy_if, large_member, many_cells
from webapp.core.downloads import zipped
from webapp.core.headers import wordless
from webapp.core.links import public_link

blueprint = Blueprint("sets", __name__)

blueprint.add_app_template_global(lambda: (MAX_BOARDS, MAX_LENGTH), "set_limits")


@blueprint.get("/set/<codes>")
@heavy_if(large_member, many_cells)
def page(codes: str) -> str:
    entries = decode_entries(codes)
    boards = list(_boards(entries).values())
    missed = coverage.missed([puzzle for puzzle in boards if not puzzle.mid_hunt])
    return render_template(
        "sets/page.html",
        codes=codes,
        entries=entries,
        boards=boards,
        task=code_task(codes),
        last_stage=LAST_STAGE,
        caught=coverage.caught(missed),
        missed=list(dict.fromkeys(mistake.id for mistake in missed)),
        extra=coverage.board_for(missed) if missed else None,
        quoted_link=_quoted_link(codes),
    )


def _quoted_link(codes: str) -> str:
    """Returns the set's link as one word of a command.

    Flask leaves `$`, `(` and `!` bare in a query, and a shell acts on those even between quotes.
    """
    query = "?" + urlencode({"title": g.title}) if g.title else ""
    return f'"{public_link("sets.page", codes=codes)}{query}"'


@blueprint.get("/set/<codes>.zip")
@heavy_if(large_member)
@wordless
def archive(codes: str) -> Response:
    """Without challenges, and boards that start mid-hunt. The others keep their numbers."""
    boards = _boards(decode_entries(codes))
    if not boards:
        raise PuzzleError("no-plain-board")
    cases = {f"{number:02}": puzzle for number, puzzle in boards.items()}
    writable = {name: puzzle for name, puzzle in cases.items() if not puzzle.mid_hunt}
    return zipped(case_files(writable or cases))  # with none, that raises the reason


@blueprint.get("/set/<codes>/<int:number>.<any('in', out):suffix>")
@heavy_if(large_member)
@wordless
def case_file(codes: str, number: int, suffix: str) -> Response:
    puzzle, name = _boards(decode_entries(codes)).get(number) or abort(404), f"{number:02}"
    text = dict(case_files({name: puzzle}))[f"{name}.{suffix}"]
    disposition = f'inline; filename="{name}.{suffix}"'
    return Response(text, mimetype="text/plain", headers={"Content-Disposition": disposition})


def _boards(entries: list[Entry]) -> dict[int, Puzzle]:
    """The plain boards, by their numbers in the set."""
    numbered = enumerate(entries, 1)
    return {number: item for number, (item, _) in numbered if isinstance(item, Puzzle)}
