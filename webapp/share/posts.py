"""A hunt as files that stand alone: the offline replay, the write-up, and a zip of both."""

from flask import g, render_template

from solver import encode, snapshots
from solver.engine.hunts import Hunt
from solver.formats.paste.exports import own_path
from solver.replay.highlights import folded
from webapp.core.downloads import markdown_text
from webapp.core.words.cells import place
from webapp.replay.player_state import PlayerState, speeds
from webapp.replay.step_data import step_data
from webapp.replay.words.meals import ending, narration
from webapp.share import offline
from webapp.share.pictures.poster import Poster


def path_of(hunt: Hunt) -> str:
    """Returns what a file says of its own board, so that the editor can open the file."""
    return own_path(f"/p/{encode(hunt.puzzle)}", g.title)


def inline_steps(hunt: Hunt) -> str:
    """Returns the step data in a form that can stand inside a script element."""
    return step_data(hunt).replace("<", "\\u003c")


def offline_replay(hunt: Hunt, time: int = 0, speed: int = 4) -> str:
    """Returns a replay as one page that needs no server."""
    state, bundle = PlayerState(hunt, time), offline.bundle("share/offline")
    return render_template(
        "share/offline.html",
        state=state,
        speeds=speeds(speed),
        steps=inline_steps(hunt),
        bundle=bundle,
        own_path=path_of(hunt),
    )


def zipped_post(hunt: Hunt) -> list[tuple[str, str | bytes]]:
    """Returns the name and content of the write-up, and of each file that it links to."""
    return [
        ("post.md", write_up(hunt, in_zip=True)),
        ("post.png", Poster(hunt).png()),
        ("replay.html", offline_replay(hunt)),
    ]


def write_up(hunt: Hunt, in_zip: bool = False) -> str:
    """Returns the hunt as a blog post in Markdown, whose one picture is the hunt's poster."""
    text = render_template(
        "share/write-up.md",
        code=encode(hunt.puzzle),
        hunt=hunt,
        own_path=path_of(hunt),
        runs=folded(hunt),
        ending=ending(snapshots(hunt)[-1].scene),
        place=place,
        reason=lambda at: narration(snapshots(hunt).scene(at)).sentence,
        markdown_text=markdown_text,
        poster=Poster(hunt),
        in_zip=in_zip,
    )
    return text.rstrip() + "\n"
