"""Running a source from the page. `create_app` has these routes only when it is handed a judge."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from flask import Blueprint, Response, abort, current_app, stream_with_context

from solver import PuzzleError
from solver.judge import judging
from solver.judge.judging import Rung
from solver.judge.report import Report
from solver.judge.runs import Batch, Job, Results, next_step
from solver.judge.single import SingleRun, run_once
from solver.judge.subject import Subject
from webapp.core.costs import quick
from webapp.core.i18n import _
from webapp.core.words.errors import explain
from webapp.judge.guard import KEY_HEADER, may_run_code
from webapp.judge.languages.language import Language
from webapp.judge.local.background import BackgroundJudge
from webapp.judge.local.errors import Cancelled, CannotJudge, MissingTool
from webapp.judge.local.parsing import read_source
from webapp.judge.local.words import why_not_judged
from webapp.judge.results import compiler_errors, payload
from webapp.judge.views import posted_board, posted_languages, posted_settings, posted_text
from webapp.judge.words import reports

Event = dict[str, object]
JobMaker = Callable[[Subject, Results], Job[Report | SingleRun]]

blueprint = Blueprint("judging", __name__)


@blueprint.post("/judge")
@quick
def run() -> Response:
    """Judges the source. The response has one JSON event a line: progress, then the outcome."""
    _check_the_key()
    settings = posted_settings()
    return _stream(partial(judging.judge, settings), settings.last_failure)


@blueprint.post("/run")
@quick
def run_on_board() -> Response:
    """Runs the source on one board. The response is like that of a judging."""
    _check_the_key()
    return _stream(partial(run_once, posted_board()))


def _judge() -> BackgroundJudge:
    judge: BackgroundJudge = current_app.config["JUDGE"]
    return judge


def _check_the_key() -> None:
    if not may_run_code(_judge().key):
        abort(Response(status=403, headers={KEY_HEADER: "missing"}))


def _stream(make_job: JobMaker, last_failure: Rung | None = None) -> Response:
    """The events of a job about the posted source. The job ends when nobody reads them."""
    text = posted_text()
    if not (languages := posted_languages(text)):
        raise PuzzleError("no-language")

    def events() -> Iterator[Event]:
        try:
            language, finding = yield from _in_its_language(text, languages, make_job)
            yield {"result": payload(language.id, finding, last_failure)}
        except CannotJudge as error:
            yield {"error": why_not_judged(error), "missingTool": isinstance(error, MissingTool)}
        except PuzzleError as error:
            yield {"error": explain(error)}
        except Cancelled:
            yield {"error": _("The server was stopped, and the program with it.")}

    body = stream_with_context(json.dumps(event) + "\n" for event in events())
    return Response(body, mimetype="application/x-ndjson")


def _in_its_language(
    text: str, languages: list[Language], make_job: JobMaker
) -> Generator[Event, None, tuple[Language, Report | SingleRun]]:
    """The finding in the first language that compiles, or else in that with the fewest errors."""
    refused = []
    for language in languages:
        with closing(_judge().watch(read_source(text, language), make_job)) as job:
            while isinstance(step := next_step(job), Batch):
                words = reports.activity(step)
                yield {"progress": {"text": words, "done": step.done, "total": step.total}}
        if compiler_errors(step) is None:
            return language, step
        refused.append((language, step))
    return min(refused, key=lambda pair: str(compiler_errors(pair[1])).count("error:"))
