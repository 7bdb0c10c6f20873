"""The Share dialog, and the group's hosted address that is entered there."""

from datetime import timedelta

from flask import Blueprint, Response, abort, render_template, request

from solver import PuzzleError
from solver.challenge import Challenge
from solver.formats.set_codes import packed_length
from solver.formats.sets import MAX_LENGTH, BoardSet
from solver.play.solutions import can_count
from solver.puzzle import Puzzle
from solver.replay.notes import changed
from webapp.core import addresses, query
from webapp.core.cache import hunt
from webapp.core.costs import heavy_if, light, long_text
from webapp.share.posts import code_of, strokes_code

blueprint = Blueprint("dialog", __name__)

CHAT_LIMIT = 2000  # characters in a message on Discord, the least among the usual chats


@blueprint.app_template_global()
def changed_counts(board_set: BoardSet) -> list[int]:
    """Returns how many notes of each member stand at a moment that has changed."""
    return [
        len(changed(notes, hunt(item))) if notes and isinstance(item, Puzzle) else 0
        for item, _title, notes, _clue in board_set.entries
    ]


@blueprint.post("/share")
@heavy_if(long_text)
def share() -> str:
    """The posted set is what is on show. With `alone`, it is one board or puzzle, and no set."""
    board_set, is_alone = query.board_set(None), "alone" in request.form
    first = board_set.entries[0]
    challenges = [each.item for each in board_set.entries if isinstance(each.item, Challenge)]
    return render_template(
        "share/_dialog.html",
        set=board_set,
        entry=first if is_alone else None,
        codes=code_of(board_set),
        length=packed_length(board_set),
        limit=MAX_LENGTH,
        chat_limit=CHAT_LIMIT,
        time=query.second("t", 10**9),
        strokes=strokes_code(first) if is_alone else None,
        uncountable=sum(not can_count(challenge) for challenge in challenges),
    )


@blueprint.post("/hosted-address")
@light
def keep_hosted_address() -> Response:
    """Keeps the group's hosted address in this browser, or forgets it when the field is empty."""
    if "HX-Request" not in request.headers:  # another site's form cannot send this header
        abort(400)
    response = Response(status=204, headers={"HX-Trigger": "hosted-address"})
    text = request.form.get("address", "").strip()
    if not text:
        response.delete_cookie(addresses.COOKIE)
        return response
    address = addresses.read_address(text)
    if address is None:
        raise PuzzleError("bad-address")
    response.set_cookie(
        addresses.COOKIE, address, max_age=timedelta(days=400), httponly=True, samesite="Lax"
    )
    return response
