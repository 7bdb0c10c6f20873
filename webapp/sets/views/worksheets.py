"""A set as a worksheet: a member's way through it, and the leader's table of their results."""

from collections.abc import Sequence

from flask import Blueprint, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from solver.design.stages import STAGES
from solver.formats.paste.reader import check_length
from solver.formats.result_lines import ResultLine, sheet_id, unsigned_line
from solver.formats.set_codes import unpack_set
from solver.formats.sets import CodeTask, Entry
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
from webapp.core.costs import heavy_if, large_member, long_text
from webapp.core.links import link
from webapp.judge.words.stages import stage_label, stage_words
from webapp.replay.player_state import PlayerState

blueprint = Blueprint("worksheets", __name__)
blueprint.add_app_template_global(lambda number: stage_label(STAGES[number - 1]), "stage_called")
blueprint.add_app_template_global(lambda number: stage_words(STAGES[number - 1]).rule, "rule_of")


@blueprint.get("/set/<codes>/work")
@heavy_if(large_member)
def page(codes: str) -> ResponseReturnValue:
    """The member's next page: a board, its replay (`seen`), the code task, or their result."""
    entries, _title, _author, task = query.board_set(codes)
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


def _code_page(codes: str, entries: Sequence[Entry], results: list[Result], task: CodeTask) -> str:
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
    codes: str, entries: Sequence[Entry], results: list[Result], task: CodeTask | None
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
    template: str, codes: str, entries: Sequence[Entry], results: list[Result], **values: object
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
        sheet=sheet_id(entries, unpack_set(codes).task),
        answers=answers,
        **values,
    )


@blueprint.route("/set/<codes>/results", methods=["GET", "POST"])
@heavy_if(large_member, long_text)
def results_table(codes: str) -> str:
    """The leader's form, and for a posted text the table of the results in it. Nothing is kept."""
    entries, _title, _author, task = query.board_set(codes)
    if request.method != "POST":
        return render_template("sets/results.html", codes=codes, entries=entries)
    text = request.form.get("text", "")
    check_length(text.encode())
    group = read_group(text, entries, task)
    return render_template(
        "sets/_group.html", entries=entries, group=group, stage_ids=STAGES, most_unread=MAX_MEMBERS
    )
