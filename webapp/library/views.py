"""The page of all that a person made. Only their browser holds it, so the server sends a frame."""

from flask import Blueprint, render_template

from webapp.core.costs import light

blueprint = Blueprint("library", __name__)


@blueprint.get("/mine")
@light
def page() -> str:
    return render_template("library/page.html")
