"""Judging in the visitor's browser. The server plans the runs, and never runs or keeps a source.

Each request has the source and all the runs so far. The job is played again on those, and the reply
is its next batch or its result, so any process can answer any request.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from flask import Blueprint, render_template, request

from solver import PuzzleError
from solver.design.stages import Stage
from solver.design.stages.needs import SMALL_N
from solver.judge import judging, single
from solver.judge.judging import Rung, Settings
from solver.judge.report import Report
from solver.judge.runs import KEPT_OUTPUT, MAX_OUTPUT, Batch, Job, Request, Results, Run, next_step
from solver.judge.single import SingleRun
from solver.judge.subject import Subject
from webapp.core import costs
from webapp.judge.browser import runtimes, sent_runs, words
from webapp.judge.browser.sent_runs import BrowserRun, key_of
from webapp.judge.browser.views.sandbox import description
from webapp.judge.local.parsing import read_source
from webapp.judge.results import compiler_errors, payload
from webapp.judge.source import Source
from webapp.judge.views import posted_board, posted_languages, posted_settings, posted_text
from webapp.judge.words import reports

Reply = dict[str, object]
Start = Callable[[Subject, Results], Job[Report | SingleRun]]

blueprint = Blueprint("planning", __name__, url_prefix="/plan")


class NoVerdict(Exception):
    """The runs say more about the browser than about the program. The argument says why."""


@blueprint.before_request
def allow_room_for_runs() -> None:
    request.max_content_length = request.max_form_memory_size = sent_runs.MAX_BODY


@blueprint.post("/judge")
@costs.judging
def judge() -> Reply:
    settings = posted_settings()
    return _reply(partial(judging.judge, settings), settings)


@blueprint.post("/run")
@costs.judging
def run_once() -> Reply:
    return _reply(partial(single.run_once, posted_board()), Settings())


def _reply(start: Start, settings: Settings) -> Reply:
    """The next `batch`, the `result`, or an `error` in words.

    A second language is tried only if the source does not compile in the first.
    """
    text = posted_text()
    if not (languages := posted_languages(text)):
        raise PuzzleError("no-language")
    sent = sent_runs.read_runs(request.form.get("runs", ""))
    failed: list[tuple[Source, Report | SingleRun]] = []
    for language in languages:
        runtime = runtimes.BY_LANGUAGE.get(language.id)
        if runtime is None:
            return {"error": words.no_runtime(language, settings.up_to), "missingTool": True}
        if not runtimes.is_installed(runtime):
            return {"error": words.not_installed(language, settings.up_to), "missingTool": True}
        source = read_source(text, language)
        try:
            step = _replay(start, source, sent, settings.up_to)
        except NoVerdict as reason:
            return {"error": str(reason)}
        if isinstance(step, Batch):
            return _batch_reply(step, source, runtime)
        if compiler_errors(step) is None:
            return _result_reply(source, step, settings.last_failure)
        failed.append((source, step))
    source, step = min(failed, key=lambda pair: str(compiler_errors(pair[1])).count("error:"))
    return _result_reply(source, step, settings.last_failure)


def _replay(
    start: Start, source: Source, sent: Mapping[str, BrowserRun], up_to: Stage
) -> Batch | Report | SingleRun:
    """Plays the job as far as the runs go. Raises NoVerdict if it would rest on a gap."""
    language = source.language
    results: dict[Request, Run] = {}
    job = start(replace(source.subject, copies=source.subject.copies - {"checked"}), results)
    while isinstance(step := next_step(job), Batch):
        needed = step.requests[0]
        if (found := sent.get(key_of(language.id, needed))) is None:
            return step
        if found.gap and step.activity == "testing":
            detail = language.locate(found.run.errors).message
            raise NoVerdict(words.no_verdict(found.gap, language, up_to, detail))
        results[needed] = found.run
        # A run that met a gap is left until the job needs it, since it may never do so.
        for each in step.requests[1:]:
            if (ahead := sent.get(key_of(language.id, each))) and not ahead.gap:
                results[each] = ahead.run
    if gap := _doubt_about(step, source):
        report = step if isinstance(step, Report) else None
        raise NoVerdict(words.no_verdict(gap, language, up_to, report=report))
    return step


def _doubt_about(finding: Report | SingleRun, source: Source) -> str | None:
    """The gap that may be the true cause of a failure, although no run met it outright."""
    shown = finding.failure if isinstance(finding, Report) else finding
    if shown is None or not shown.attempt.run.compiled or shown.attempt.verdict == "accepted":
        return None
    attempt = shown.attempt
    spin = shown.recorded.spin if isinstance(shown, SingleRun) else shown.spin
    if attempt.exceeded == "time" and attempt.puzzle.n > SMALL_N and not spin:
        return "clock"
    return "long" if source.parsed.needs_wide_long else None


def _is_compiled(source: Source) -> bool:
    return runtimes.BY_LANGUAGE[source.language.id] == "clang"


def _result_reply(source: Source, finding: Report | SingleRun, last_failure: Rung | None) -> Reply:
    result = payload(source.language.id, finding, last_failure)
    if _is_compiled(source):
        result["html"] = f"{result['html']}{render_template('judge/browser/_caveat.html')}"
    return {"result": result}


def _batch_reply(batch: Batch, source: Source, runtime: str) -> Reply:
    """A batch, with the files of each copy that the browser does not say that it `has`."""
    language = source.language
    requests = [
        {
            "key": key_of(language.id, each),
            "copy": f"{language.id}/{each.copy}",
            "input": each.input,
            "files": source.working_files(each),
            "limit": each.limit,
            "memory": language.memory,
            "output": MAX_OUTPUT,
            "kept": KEPT_OUTPUT,
            "optimizes": each.copy != "recorded",
            "answer": answer,
        }
        for each, answer in zip(batch.requests, batch.answers, strict=True)
    ]
    needed = {f"{language.id}/{each.copy}": each.copy for each in batch.requests}
    has = request.form.getlist("has")
    progress = {"text": reports.activity(batch), "done": batch.done, "total": batch.total}
    reply: Reply = {"batch": {"requests": requests, **progress}}
    reply["copies"] = {name: source.files(copy) for name, copy in needed.items() if name not in has}
    if reply["copies"]:
        sentences = words.driver_words(language, runtimes.size(runtime))
        reply["setup"] = {"runtime": description(runtime), "words": sentences}
    return reply
