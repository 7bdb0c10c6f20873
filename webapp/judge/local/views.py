"""Running a source from the page. `create_app` has these routes only when it is handed a judge."""

import json
from collections.abc import Generator, Iterator
from contextlib import closing

from flask import Blueprint, Response, abort, current_app, stream_with_context

from solver import PuzzleError
from solver.judge.report import Report
from solver.judge.runs import Batch, next_step
from webapp.core.costs import quick
from webapp.core.i18n import _
from webapp.core.words.errors import explain
from webapp.judge.guard import KEY_HEADER, may_run_code
from webapp.judge.local.background import BackgroundJudge
from webapp.judge.local.errors import Cancelled, CannotJudge, MissingTool
from webapp.judge.local.words import why_not_judged
from webapp.judge.questions import Question, posted_question
from webapp.judge.source import Source
from webapp.judge.words import reports

Event = dict[str, object]

blueprint = Blueprint("judging", __name__)


@blueprint.post("/<any(judge, run):kind>")
@quick  # It takes no lane: the background judge has its own queue.
def answer(kind: str) -> Response:
    """One JSON event a line: progress, then the outcome. Disconnecting cancels the job."""
    judge: BackgroundJudge = current_app.config["JUDGE"]
    if not may_run_code(judge.key):
        abort(Response(status=403, headers={KEY_HEADER: "missing"}))
    events = _events(judge, posted_question(kind))
    body = stream_with_context(json.dumps(event) + "\n" for event in events)
    return Response(body, mimetype="application/x-ndjson")


def _events(judge: BackgroundJudge, question: Question) -> Iterator[Event]:
    def drive(source: Source) -> Generator[Event, None, Report]:
        with closing(judge.watch(source, question.job)) as batches:
            while isinstance(step := next_step(batches), Batch):
                yield {"progress": reports.progress(step)}
        return step  # What follows the last batch is the report.

    try:
        result = yield from question.answer(drive)
        yield {"result": result}
    except CannotJudge as error:
        yield {"error": why_not_judged(error), "missingTool": isinstance(error, MissingTool)}
    except PuzzleError as error:
        yield {"error": explain(error)}
    except Cancelled:
        yield {"error": _("The server was stopped, and the program with it.")}
