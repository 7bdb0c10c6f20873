"""The offline file: any board, study, puzzle or set as one page that fetches nothing."""

import base64
import hashlib
import json
import re
from functools import cache

from flask import render_template

from solver.challenge import Challenge
from solver.formats.result_lines import NOT_ASKED, WRONG, sheet_id
from solver.play.solutions import placement_count, solutions
from webapp.core.assets import STATIC, page_script
from webapp.puzzles.answers import all_answers
from webapp.share.viewer import Viewer

_STYLE = "".join(
    STATIC[f"built/{name}.css"].decode() for name in ("core", "replay", "puzzles", "sets")
)
_SCRIPT = STATIC[page_script("share/offline")[0]].decode()
_MOST_PLACEMENTS = 100_000  # of all puzzles together; no puzzle that can be counted has more


@cache
def policy() -> str:
    """Returns the content security policy under which the file runs."""
    style, script = (
        base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
        for source in (_STYLE, _SCRIPT)
    )
    return (
        f"default-src 'none'; img-src data:; style-src 'sha256-{style}'; "
        f"script-src 'sha256-{script}'; base-uri 'none'; form-action 'none'"
    )


def offline_page(viewer: Viewer, path: str | None, **options: object) -> str:
    """Returns the file. It names the `path` of what it holds or, without one, holds its JSON."""
    entries = viewer.set.entries
    _add_answers(viewer)
    return render_template(
        "share/offline.html",
        viewer=viewer,
        origin=json.dumps(path) if path else _for_a_comment(viewer.data),
        sheet=sheet_id(entries, viewer.set.task),
        marks="".join(NOT_ASKED if entry.is_challenge else WRONG for entry in entries),
        style=_STYLE,
        script=_SCRIPT,
        policy=policy(),
        **options,
    )


def _for_a_comment(data: object) -> str:
    """Returns JSON in which no text can end the HTML comment that holds it."""
    return re.sub("[<>-]", lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(data))


def _add_answers(viewer: Viewer) -> None:
    """Gives each puzzle all that it would ask the site for. One past counting gets nothing."""
    room = _MOST_PLACEMENTS
    for screen in viewer.screens:
        item = screen.entry.item
        if isinstance(item, Challenge) and placement_count(item) <= room:
            room -= placement_count(item)
            if solutions(item) is not None:
                screen.data = json.dumps(all_answers(item), separators=(",", ":"))
