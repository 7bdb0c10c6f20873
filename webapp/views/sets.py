"""Several puzzles under one link: the leader's page, the worksheet, and their files."""

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver.debugging import coverage
from solver.debugging.cases import case_files
from solver.formats.set_codes import MAX_BOARDS, MAX_LENGTH, decode_set
from solver.replay.worksheet import Result, read_results, write_results
from webapp.http import query
from webapp.http.cache import hunt
from webapp.http.downloads import standalone, zipped
from webapp.http.headers import wordless
from webapp.http.links import link
from webapp.render import offline
from webapp.render.player_state import PlayerState
from webapp.render.posts import inline_steps

blueprint = Blueprint("sets", __name__)

blueprint.add_app_template_global(lambda: (MAX_BOARDS, MAX_LENGTH), "set_limits")


@blueprint.get("/set/<codes>")
def page(codes: str) -> str:
    members = decode_set(codes)
    missed = coverage.missed([puzzle for puzzle, _ in members if not puzzle.mid_hunt])
    return render_template(
        "sets/page.html",
        codes=codes,
        members=members,
        caught=coverage.caught(missed),
        missed=list(dict.fromkeys(mistake.id for mistake in missed)),
        extra=coverage.board_for(missed) if missed else None,
    )


@blueprint.get("/set/<codes>/work")
def worksheet(codes: str) -> ResponseReturnValue:
    """The next board; or with `seen`, the replay of the last; or the results when all are done."""
    members = decode_set(codes)
    results = read_results(request.args.get("results", ""), len(members))
    if "total" in request.args and len(results) < len(members):
        given = write_results([*results, Result(query.optional("total", 0, 10**9 - 1))])
        return redirect(
            link(".worksheet", codes=codes, results=given, seen=1, title=request.args.get("title"))
        )
    state = None
    if results and "seen" in request.args:
        record = hunt(members[len(results) - 1].puzzle)
        state = PlayerState(record, query.second("t", record.answer))
    written = write_results(results) or None
    return render_template(
        "sets/worksheet.html",
        codes=codes,
        members=members,
        results=results,
        written=written,
        state=state,
    )


@blueprint.get("/set/<codes>.html")
def offline_worksheet(codes: str) -> Response:
    hunts = [(title, hunt(puzzle)) for puzzle, title in decode_set(codes)]
    boards = [(title, PlayerState(each, 0), inline_steps(each)) for title, each in hunts]
    bundle = offline.bundle("sets/offline")
    return standalone(
        render_template("sets/offline.html", boards=boards, bundle=bundle), bundle.policy
    )


@blueprint.get("/set/<codes>.zip")
@wordless
def archive(codes: str) -> Response:
    """Without the boards that start mid-hunt. The others keep their numbers."""
    cases = {f"{number:02}": each.puzzle for number, each in enumerate(decode_set(codes), 1)}
    writable = {name: puzzle for name, puzzle in cases.items() if not puzzle.mid_hunt}
    return zipped(case_files(writable or cases))  # with none, that raises the reason


@blueprint.get("/set/<codes>/<int:number>.<any('in', out):suffix>")
@wordless
def case_file(codes: str, number: int, suffix: str) -> Response:
    members, name = decode_set(codes), f"{number:02}"
    if not 1 <= number <= len(members):
        abort(404)
    text = dict(case_files({name: members[number - 1].puzzle}))[f"{name}.{suffix}"]
    disposition = f'inline; filename="{name}.{suffix}"'
    return Response(text, mimetype="text/plain", headers={"Content-Disposition": disposition})
