"""Judging from the page. `create_app` has this route only when it is handed a judge."""

import json
from collections.abc import Iterator
from contextlib import closing

from flask import Blueprint, Response, current_app, render_template, request, stream_with_context

from solver import PuzzleError, decode
from solver.puzzle import JUDGE_MAX_N
from webapp.http import query
from webapp.http.guard import may_run_code
from webapp.http.throttle import quick
from webapp.judge.background import BackgroundJudge, Status
from webapp.judge.judging import Settings
from webapp.judge.languages import BY_ID
from webapp.judge.report import Report
from webapp.judge.running import Cancelled, CannotJudge
from webapp.judge.signs import recognize
from webapp.judge.solution import Source
from webapp.render.comparison import Comparison
from webapp.render.listing import MAX_SOURCE, listing
from webapp.words import reports
from webapp.words.i18n import _

blueprint = Blueprint("judging", __name__)


@blueprint.post("/judge")
@quick
def run() -> Response:
    """One JSON object a line: the progress, and then the result or an error."""
    judge: BackgroundJudge = current_app.config["JUDGE"]
    if not may_run_code(judge.key):
        return Response(status=403)
    text = request.form.get("source", "").replace("\r\n", "\n")
    if len(text.encode()) > MAX_SOURCE:
        raise PuzzleError("source-too-long", limit=MAX_SOURCE // 1024)
    if not (name := query.choice("language", list(BY_ID)) or recognize(text)):
        raise PuzzleError("no-language")
    boards = map(decode, request.form.getlist("first")[:2])
    first = [board for board in boards if board.n <= JUDGE_MAX_N and not board.mid_hunt]
    lines = _events(judge, text, Source.of(text, BY_ID[name]), Settings(first=first))
    body = stream_with_context(json.dumps(line) + "\n" for line in lines)
    return Response(body, mimetype="application/x-ndjson")


def _events(
    judge: BackgroundJudge, text: str, source: Source, settings: Settings
) -> Iterator[dict[str, object]]:
    try:
        with closing(judge.watch(source, settings)) as events:
            for event in events:
                if isinstance(event, Status):
                    yield {**event._asdict(), "stage": reports.stage(event.stage)}
                else:
                    yield _result(event, text, source.language.id)
    except CannotJudge as error:
        yield {"error": str(error)}
    except Cancelled:
        yield {"error": _("The server was stopped, and the program with it.")}


def _result(report: Report, text: str, language: str) -> dict[str, object]:
    marked, failure = reports.marked_lines(report), report.failure
    trace = failure.trace if failure else None
    comparison = Comparison.of_trace(trace.right, trace.observed) if trace else None
    html = render_template(
        "debug/_result.html", report=report, marked=marked, comparison=comparison, words=reports
    )
    return {
        "result": html,
        "listing": listing(text, language, marked),
        "line": reports.main_line(report),
    }
