"""What the bench needs on any page and for any driver: its templates' words, and a language."""

from flask import Blueprint
from flask.blueprints import BlueprintSetupState

from solver import PuzzleError
from solver.design.stages import STAGES
from webapp.core.costs import judging
from webapp.core.words.errors import explain
from webapp.judge.languages import BY_ID
from webapp.judge.questions import posted_languages, posted_text
from webapp.judge.source import MAX_SOURCE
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
