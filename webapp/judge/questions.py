"""What a page asks about a source, read from its form. Both drivers answer the same questions."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from flask import request

from solver import PuzzleError, decode
from solver.design.stages import STAGES, Stage
from solver.formats.judge_text import write_puzzle
from solver.formats.sets import MAX_BOARDS
from solver.judge.judging import Rung, Settings, judge
from solver.judge.report import Report
from solver.judge.runs import Job, Results
from solver.judge.single import run_once
from solver.judge.subject import Subject
from solver.puzzle import JUDGE_MAX_N, Puzzle
from webapp.core import query
from webapp.judge.guard import check_the_sender
from webapp.judge.languages import BY_ID, recognize
from webapp.judge.languages.language import Language
from webapp.judge.local.parsing import read_source
from webapp.judge.results import judging_payload, run_payload
from webapp.judge.source import Source, check_source_length

Progress = TypeVar("Progress")  # whatever a driver yields until it has a report


@dataclass(frozen=True)
class Question:
    """A source, the job to do with it, and how the page shows that job's report."""

    text: str
    languages: list[Language]  # those that it may be in, the likeliest first
    job: Callable[[Subject, Results], Job[Report]]
    payload: Callable[[str, Report], dict[str, object]]
    up_to: Stage = STAGES[-1]

    def answer(
        self, drive: Callable[[Source], Generator[Progress, None, Report]]
    ) -> Generator[Progress, None, dict[str, object]]:
        """The payload in the first language that compiles, or in that with the fewest errors."""
        refused = []
        for language in self.languages:
            report = yield from drive(read_source(self.text, language))
            if report.verdict != "compile-error":
                return self.payload(language.id, report)
            refused.append((language.id, report))
        return self.payload(*min(refused, key=lambda pair: pair[1].errors.count("error:")))


def posted_question(kind: str) -> Question:
    """The form's question, whose `kind` is "judge" or "run". Raises PuzzleError for a bad form."""
    text = posted_text()
    if not (languages := posted_languages(text)):
        raise PuzzleError("no-language")
    if kind == "run":
        puzzle = decode(request.form.get("board", ""))
        write_puzzle(puzzle)  # this refuses a board that no input could hold
        payload = partial(run_payload, puzzle=puzzle)
        return Question(text, languages, partial(run_once, puzzle), payload)
    settings = _posted_settings()
    payload = partial(judging_payload, last_failure=settings.last_failure)
    return Question(text, languages, partial(judge, settings), payload, settings.up_to)


def posted_text() -> str:
    """The form's source, with plain line ends. Raises PuzzleError if we do not take it."""
    check_the_sender()
    text = request.form.get("source", "").replace("\r\n", "\n")
    check_source_length(len(text.encode()))
    return text


def posted_languages(text: str) -> list[Language]:
    """The language that was chosen by hand, or else those that the source may be in."""
    chosen = query.choice("language", list(BY_ID))
    return [BY_ID[chosen]] if chosen else recognize(text, request.form.get("filename", ""))


def _posted_settings() -> Settings:
    """`first` has boards of the learner's own, and `last` the board that failed at `last_stage`."""
    own = _for_the_judge(request.form.getlist("first")[:MAX_BOARDS])
    last = _for_the_judge(request.form.getlist("last")[:1])
    last_failure = Rung(_posted_stage("last_stage"), last[0]) if last else None
    return Settings(own_boards=own, up_to=_posted_stage("up_to"), last_failure=last_failure)


def _posted_stage(name: str) -> Stage:
    """The stage that a field names, or the last stage."""
    chosen = query.choice(name, STAGES)
    return next((stage for stage in STAGES if stage == chosen), STAGES[-1])


def _for_the_judge(codes: list[str]) -> list[Puzzle]:
    """Those of the boards that the real judge could give."""
    boards = [decode(code) for code in codes if code]
    return [board for board in boards if board.n <= JUDGE_MAX_N and not board.mid_hunt]
