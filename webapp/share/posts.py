"""A hunt as files that stand alone: the offline replay, the write-up, and a whole blog post."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from flask import g, render_template

from solver import encode, snapshots
from solver.engine.hunts import Hunt
from solver.formats.paste.exports import own_path
from solver.replay.highlights import deciding, folded
from webapp.core.downloads import markdown_text
from webapp.core.words.cells import place
from webapp.replay.player_state import PlayerState, speeds
from webapp.replay.step_data import step_data
from webapp.replay.words.meals import ending, reason
from webapp.share import offline
from webapp.share.pictures import frames
from webapp.share.pictures.encoding import gif_of, png_bytes, png_of
from webapp.share.pictures.legend import SAMPLES, used_marks
from webapp.share.pictures.poster import Poster
from webapp.share.pictures.tiles import tile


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


def write_up(hunt: Hunt) -> str:
    """Returns the hunt as Markdown that needs no other file."""
    return _markdown(hunt)


def one_picture_post(hunt: Hunt) -> str:
    """Returns the Markdown that goes with the hunt's poster."""
    poster = Poster(hunt)
    return _markdown(hunt, poster=poster, deciding=poster.meals)


def post_files(hunt: Hunt) -> Iterator[tuple[str, str | bytes]]:
    """Yields the name and content of a write-up, and of every file that it links to."""
    n = hunt.puzzle.n
    stills = {at: frames.still(hunt, hunt.time_after(at), "") for at in deciding(hunt)}
    film = partial(frames.film, hunt, 0, hunt.answer, "")
    legend = used_marks(chain(stills.values(), film(frames.MAX_FRAMES)))
    yield "post.md", _markdown(hunt, in_zip=True, deciding=list(stills), legend=legend)
    yield "replay.html", offline_replay(hunt)
    yield "images/board.png", png_of(n, frames.bare(hunt.puzzle))
    yield "images/hunt.gif", gif_of(n, film, 4)
    for at, still in stills.items():
        yield f"images/meal-{at + 1}.png", png_of(n, still)
    for mark in legend:
        yield f"images/legend-{mark}.png", png_bytes(tile(SAMPLES[mark], 48))


def _markdown(hunt: Hunt, **pictures: object) -> str:
    text = render_template(
        "share/write-up.md",
        code=encode(hunt.puzzle),
        hunt=hunt,
        own_path=path_of(hunt),
        runs=folded(hunt),
        ending=ending(snapshots(hunt)[-1].scene),
        place=place,
        reason=lambda at: reason(hunt.meals[at], hunt.shark_after(at)[0]),
        markdown_text=markdown_text,
        **pictures,
    )
    return text.rstrip() + "\n"
