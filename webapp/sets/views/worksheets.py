"""A set as a worksheet: a member's way through it, and the leader's table of their results."""

from flask import Blueprint, Response, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver.design.stages import STAGES
from solver.formats.paste.exports import own_path
from solver.formats.paste.reader import check_length
from solver.formats.result_lines import NOT_ASKED, WRONG, ResultLine, sheet_id, unsigned_line
from solver.formats.set_codes import (
    CodeTask,
    Entry,
    code_task,
    decode_entries,
    decode_set,
)
from solver.play.group import MAX_MEMBERS, read_group
from solver.play.worksheet import (
    Result,
    mark,
    marks_of,
    program_boards,
    read_results,
    skip_program_boards,
    write_results,
)
from solver.puzzle import Puzzle
from webapp.core import query
from webapp.core.cache import hunt
from webapp.core.costs import heavy_if, large_member, long_text, many_cells
from webapp.core.downloads import standalone
from webapp.core.links import link
from webapp.judge.words.stages import stage_label, stage_words
from webapp.replay.player_state import PlayerState
from webapp.share import offline
from webapp.share.posts import inline_steps

blueprint = Blueprint("worksheets", __name__)
blueprint.add_app_template_global(lambda number: stage_label(STAGES[number - 1]), "stage_called")
blueprint.add_app_template_global(lambda number: stage_words(STAGES[number - 1]).rule, "rule_of")


@blueprint.get("/set/<codes>/work")
@heavy_if(large_member)
def page(codes: str) -> ResponseReturnValue:
    """The member's next page: a board, its replay (`seen`), the code task, or their result."""
    entries, task = decode_entries(codes), code_task(codes)
    results = read_results(request.args.get("results", ""), len(entries))
    last = entries[len(results) - 1].item if results else None
    if "seen" in request.args and isinstance(last, Puzzle):
        record = hunt(last)
        state = PlayerState(record, query.second("t", record.answer))
        return _render("sets/worksheet.html", codes, entries, results, task=task, state=state)

    results = skip_program_boards(results, entries, task)
    if len(results) < len(entries):
        if "total" not in request.args:
            return _render("sets/worksheet.html", codes, entries, results, task=task)
        given = write_results([*results, Result(query.optional("total", 0, 10**9 - 1))])
        return redirect(link(".page", codes=codes, results=given, seen=1, title=g.title or None))
    if task and "program" not in request.args:
        return _code_page(codes, entries, results, task)
    return _result_page(codes, entries, results, task)


def _code_page(codes: str, entries: list[Entry], results: list[Result], task: CodeTask) -> str:
    return _render(
        "sets/code.html",
        codes,
        entries,
        results,
        task=task,
        numbers=program_boards(entries, task),
        up_to=STAGES[task.last_stage - 1],
    )


def _result_page(
    codes: str, entries: list[Entry], results: list[Result], task: CodeTask | None
) -> str:
    marks = marks_of(entries, results, task, request.args.get("program", ""))
    passed = query.optional("stage", 0, task.last_stage) if task else None
    line = ResultLine(sheet_id(entries, task), "".join(each.letter for each in marks), passed)
    return _render(
        "sets/result.html",
        codes,
        entries,
        results,
        task=task,
        marks=marks,
        stages_passed=passed,
        outcome=line.outcome,
        line=unsigned_line(line),
    )


def _render(
    template: str, codes: str, entries: list[Entry], results: list[Result], **values: object
) -> str:
    answers = [
        {"given": write_results([result]), "isRight": mark(entry.item, result).is_right}
        for entry, result in zip(entries, results, strict=False)
    ]
    return render_template(
        template,
        codes=codes,
        entries=entries,
        results=results,
        written=write_results(results) or None,
        sheet=sheet_id(entries, code_task(codes)),
        answers=answers,
        **values,
    )


@blueprint.get("/set/<codes>.html")
@heavy_if(large_member, many_cells)
def offline_file(codes: str) -> Response:
    """The set's plain boards as one file. Challenges and the code task need the site."""
    entries, task = decode_entries(codes), code_task(codes)
    hunts = [(title, hunt(puzzle)) for puzzle, title in decode_set(codes)]
    bundle = offline.bundle("sets/offline")
    page = render_template(
        "sets/offline.html",
        boards=[(title, PlayerState(each, 0), inline_steps(each)) for title, each in hunts],
        sheet=sheet_id(entries, task),
        marks="".join(NOT_ASKED if entry.is_challenge else WRONG for entry in entries),
        own_path=own_path(f"/set/{codes}", g.title),
        bundle=bundle,
    )
    return standalone(page, bundle.policy)


@blueprint.route("/set/<codes>/results", methods=["GET", "POST"])
@heavy_if(large_member, long_text)
def results_table(codes: str) -> str:
    """The leader's form, and for a posted text the table of the results in it. Nothing is kept."""
    entries, task = decode_entries(codes), code_task(codes)
    if request.method != "POST":
        return render_template("sets/results.html", codes=codes, entries=entries)
    text = request.form.get("text", "")
    check_length(text.encode())
    group = read_group(text, entries, task)
    return render_template(
        "sets/_group.html", entries=entries, group=group, stage_ids=STAGES, most_unread=MAX_MEMBERS
    )
