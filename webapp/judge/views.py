"""The source that a page sends, for whichever driver runs it."""

from flask import Blueprint, request
from flask.blueprints import BlueprintSetupState

from solver import PuzzleError, decode
from solver.design.stages import STAGES, Stage
from solver.formats.judge_text import write_puzzle
from solver.formats.set_codes import MAX_BOARDS
from solver.judge.judging import Rung, Settings
from solver.puzzle import JUDGE_MAX_N, Puzzle
from webapp.core import query
from webapp.core.costs import judging
from webapp.core.words.errors import explain
from webapp.judge.guard import check_the_sender
from webapp.judge.languages import BY_ID, recognize
from webapp.judge.languages.language import Language
from webapp.judge.source import MAX_SOURCE, check_source_length
from webapp.judge.words.stages import stage_fails, stage_label, stage_words

blueprint = Blueprint("sources", __name__)


@blueprint.record_once
def _add_template_globals(state: BlueprintSetupState) -> None:
    """Gives the macros of templates/judge/ what they use, on whichever page they stand."""
    state.app.jinja_env.globals.update(
        max_source=MAX_SOURCE,
        language_names={language.id: language.name for language in BY_ID.values()},
        all_stages=STAGES,
        stage_fails=stage_fails,
        stage_label=stage_label,
        stage_words=stage_words,
    )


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


def posted_settings() -> Settings:
    """`first` has boards of the learner's own, and `last` the board that failed at `last_stage`."""
    own = _for_the_judge(request.form.getlist("first")[:MAX_BOARDS])
    last = _for_the_judge(request.form.getlist("last")[:1])
    last_failure = Rung(_posted_stage("last_stage"), last[0]) if last else None
    return Settings(own_boards=own, up_to=_posted_stage("up_to"), last_failure=last_failure)


def posted_board() -> Puzzle:
    """The board of a single run. Raises PuzzleError if no input could hold it."""
    puzzle = decode(request.form.get("board", ""))
    write_puzzle(puzzle)
    return puzzle


def _posted_stage(name: str) -> Stage:
    """The stage that a field names, or the last stage."""
    chosen = query.choice(name, STAGES)
    return next((stage for stage in STAGES if stage == chosen), STAGES[-1])


def _for_the_judge(codes: list[str]) -> list[Puzzle]:
    """Those of the boards that the real judge could give."""
    boards = [decode(code) for code in codes if code]
    return [board for board in boards if board.n <= JUDGE_MAX_N and not board.mid_hunt]


@blueprint.post("/language")
@judging
def language() -> dict[str, str]:
    """The id of a source's language, or why it cannot be run. Both are empty if it is not known."""
    text = posted_text()
    try:
        languages = posted_languages(text)
        return {"language": languages[0].id if languages else "", "problem": ""}
    except PuzzleError as error:
        return {"language": "", "problem": explain(error)}
