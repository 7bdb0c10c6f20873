"""A set's receiver: its cover, each member in turn, and its ending."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from webapp.core import query
from webapp.core.costs import heavy_if, large_member, many_cells
from webapp.core.links import link
from webapp.share.posts import code_of
from webapp.share.viewer import Viewer

blueprint = Blueprint("receiving", __name__)


@blueprint.get("/set/<codes>")
@blueprint.post("/set", endpoint="preview")
@heavy_if(large_member, many_cells)
def page(codes: str | None = None) -> ResponseReturnValue:
    """An author's preview is posted, and goes on to the set's link if it has one."""
    board_set = query.board_set(codes)
    if not codes and (packed := code_of(board_set)):
        return redirect(link(".page", codes=packed), 303)
    viewer = Viewer(board_set, query.second("t", 10**9) if len(board_set.entries) == 1 else 0)
    return render_template("sets/receiving.html", viewer=viewer, codes=codes)


@blueprint.get("/set/<codes>/embed")
@heavy_if(large_member, many_cells)
def embed(codes: str) -> ResponseReturnValue:
    return page(codes)
