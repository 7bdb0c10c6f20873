"""Find my mistake: from the code, from its outputs, from its meal lines, or from a link."""

from typing import Any

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver import PuzzleError, answer, decode, encode, read_puzzles
from solver.design.stages import STAGES
from solver.edits import with_start_of
from solver.engine.hunts import Hunt
from solver.formats.judge_text import write_rows
from solver.formats.outputs import read_output
from solver.mistakes.catalogue import BY_KEY
from solver.mistakes.logs import check_log
from solver.mistakes.outputs import OFFERED, Outputs
from solver.puzzle import Puzzle
from solver.replay.marks import puzzle_looks
from solver.samples import SAMPLES
from webapp.core import cache, query
from webapp.core.costs import heavy_if, large_board, long_text
from webapp.core.links import link
from webapp.core.words.errors import explain
from webapp.debug.log_view import LogView
from webapp.judge.words.print_lines import PRINT_LINES
from webapp.replay.comparison import Comparison
from webapp.replay.player_state import speeds
from webapp.replay.views import linked_comparison
from webapp.replay.words.mistakes import advice, directions, likeness

blueprint = Blueprint("debug", __name__, url_prefix="/p/<code>")

for _each in (advice, directions, explain, likeness, write_rows, puzzle_looks, speeds):
    blueprint.add_app_template_global(_each)
blueprint.add_app_template_global(answer, "answer_of")

# The section that each `path` opens. Links that were given out name a check-up.
_PATHS = {"code": "code", "output": "output", "log": "log", "checkup": "output"}


@blueprint.get("/debug")
@heavy_if(large_board)
def page(code: str) -> tuple[str, int]:
    puzzle = decode(code)
    if request.args.get("by") == "judge":
        return _render(puzzle, "report", Outputs(), **_reported(cache.hunt(puzzle)))
    got = request.args.get("got", "")
    pairs = zip(request.args.getlist("board"), request.args.getlist("out"), strict=False)
    typed = [(OFFERED[board], output) for board, output in pairs if board in OFFERED]
    if got:
        typed.insert(0, (puzzle, got))
    outputs = Outputs.read(typed)
    suspect = outputs.suspect(query.choice("mistake", list(BY_KEY)))
    comparison = Comparison.of_mistake(cache.hunt(outputs.failing[0]), suspect) if suspect else None
    return _render(puzzle, "output" if typed else "", outputs, comparison=comparison)


@blueprint.post("/debug")
@heavy_if(large_board, long_text)
def answer_the_form(code: str) -> ResponseReturnValue:
    """An output on the board that was `asked` joins the earlier ones. Any other starts afresh.

    `path=log` takes the board to the log check.
    """
    puzzle, got = decode(code), request.form.get("got", "")
    try:
        pasted, *others = read_puzzles(request.form.get("text", ""))
        if others:
            raise PuzzleError("several-boards", count=len(others) + 1)
    except PuzzleError as error:
        return _render(puzzle, "output", Outputs(errors=[error]))
    values: dict[str, Any] = {"got": got, "_anchor": "diagnosis"}
    if request.form.get("path") == "log":
        values = {"path": "log"}
    elif (asked := encode(pasted)) == request.form.get("asked"):
        values["got"] = request.form.get("first") or None
        values["board"] = [*request.form.getlist("board"), asked]
        values["out"] = [*request.form.getlist("out"), got]
        return redirect(link(".page", code=code, **values), 303)
    if pasted.values == puzzle.values:
        return redirect(link(".page", code=encode(with_start_of(pasted, puzzle)), **values), 303)
    return redirect(link(".page", code=encode(pasted), title=None, **values), 303)


def _reported(right: Hunt) -> dict[str, Any]:
    """What a link from the judge carries. The page adds no suspect of its own."""
    named, hint = (BY_KEY.get(query.choice(name, list(BY_KEY))) for name in ("mistake", "hint"))
    got = read_output(request.args.get("got", "none"))
    return {
        "got": got,
        "stage": query.choice("stage", STAGES),
        "named": named,
        "hint": hint,
        "comparison": linked_comparison(right),
    }


def _render(
    puzzle: Puzzle,
    origin: str,
    outputs: Outputs,
    comparison: Comparison | None = None,
    **report: Any,
) -> tuple[str, int]:
    """`origin` is the path that the findings belong to."""
    body = render_template(
        "debug/page.html",
        code=encode(puzzle),
        puzzle=puzzle,
        origin=origin,
        path=_PATHS.get(query.choice("path", list(_PATHS)), origin or "code"),
        outputs=outputs,
        comparison=comparison,
        time=comparison and query.second("t", comparison.end, default=comparison.first_difference),
        samples=SAMPLES,
        print_lines=PRINT_LINES,
        **report,
    )
    return body, 400 if outputs.errors else 200


@blueprint.post("/log")
@heavy_if(large_board, long_text)
def log(code: str) -> str:
    hunt = cache.hunt_of(code)
    check = check_log(hunt, request.form.get("log", ""))
    return render_template("debug/_log.html", code=code, view=check and LogView(hunt, check))
