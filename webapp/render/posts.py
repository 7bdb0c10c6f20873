"""A hunt as files that stand alone: the offline replay, the write-up, and a whole blog post."""

from collections.abc import Iterator

from flask import render_template

from solver import encode, snapshots
from solver.engine.hunts import Hunt
from solver.replay.highlights import deciding, folded
from solver.replay.marks import Look
from webapp.http.downloads import markdown_text
from webapp.render import offline
from webapp.render.pictures import frames
from webapp.render.pictures.encoding import gif_of, png_bytes, png_of
from webapp.render.pictures.tiles import tile
from webapp.render.player_state import PlayerState, speeds
from webapp.render.step_data import step_data
from webapp.words.cells import place
from webapp.words.meals import ending, reason

_LEGEND = {
    "route": Look(ahead=("left", "right")),
    "chosen": Look(1, role="chosen"),
    "tied": Look(1, role="tied"),
    "distance": Look(distance=3, shade=2),
    "edible": Look(1, standing="edible"),
    "equal": Look(2, standing="equal"),
    "blocked": Look(3, standing="blocked"),
}


def inline_steps(hunt: Hunt) -> str:
    return step_data(hunt).replace("<", "\\u003c")


def offline_replay(hunt: Hunt, time: int = 0, speed: int = 4) -> str:
    state, bundle = PlayerState(hunt, time), offline.bundle("replay/offline")
    return render_template(
        "share/offline.html",
        state=state,
        speeds=speeds(speed),
        steps=inline_steps(hunt),
        bundle=bundle,
    )


def write_up(hunt: Hunt, in_zip: bool = False) -> str:
    text = render_template(
        "share/write-up.md",
        code=encode(hunt.puzzle),
        hunt=hunt,
        runs=folded(hunt),
        deciding=deciding(hunt) if in_zip else [],
        legend=_LEGEND,
        in_zip=in_zip,
        ending=ending(snapshots(hunt)[-1].scene),
        place=place,
        reason=lambda at: reason(hunt.meals[at], hunt.shark_after(at)[0]),
        markdown_text=markdown_text,
    )
    return text + "\n"


def post_files(hunt: Hunt) -> Iterator[tuple[str, str | bytes]]:
    """The write-up, and every file that it links to."""
    n = hunt.puzzle.n
    yield "post.md", write_up(hunt, in_zip=True)
    yield "replay.html", offline_replay(hunt)
    yield "images/board.png", png_of(n, frames.bare(hunt.puzzle))
    yield "images/hunt.gif", gif_of(n, lambda most: frames.film(hunt, 0, hunt.answer, "", most), 4)
    for at in deciding(hunt):
        yield f"images/meal-{at + 1}.png", png_of(n, frames.still(hunt, hunt.time_after(at), ""))
    for name, look in _LEGEND.items():
        yield f"images/legend-{name}.png", png_bytes(tile(look, 48))
