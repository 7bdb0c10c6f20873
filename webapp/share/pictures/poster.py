"""One picture that is enough for a blog post: the eating order, the deciding meals and a legend."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from PIL import Image

from solver.engine.hunts import Hunt
from solver.notes import Note
from solver.replay.highlights import deciding
from webapp.share.pictures import frames, tiles
from webapp.share.pictures.canvas import Canvas
from webapp.share.pictures.encoding import drawn, png_bytes
from webapp.share.pictures.legend import SAMPLES, used_marks

_MOST_MEALS, _MOST_NOTES, _COLUMNS = 3, 11, 2
_SWATCH, _ENTRY, _MARGIN = 52, 100, 16  # pixels: a mark, and a mark with its letter


class Poster:
    """The parts of the picture, which the post's text describes."""

    def __init__(self, hunt: Hunt, notes: Sequence[Note] = ()) -> None:
        """Notes that have strokes take the place of the deciding meals."""
        self.n = hunt.puzzle.n
        self.seconds = [note.time for note in notes if note.strokes][:_MOST_NOTES]
        self.meals = [] if self.seconds else deciding(hunt)[:_MOST_MEALS]  # counted from 0
        self.panels = [
            frames.still(hunt, 0, "order"),
            *(_panel(hunt, at) for at in self.meals),
            *(frames.still(hunt, time, "", notes) for time in self.seconds),
        ]
        self.legend = dict(zip(ascii_uppercase, used_marks(self.panels), strict=False))

    def png(self) -> bytes:
        canvas = Canvas(self.n, min(120, max(18, 540 // self.n)), captioned=True)
        width = canvas.width * min(len(self.panels), _COLUMNS)
        top = canvas.height * -(-len(self.panels) // _COLUMNS)
        legend = self._legend_strip(width, min(canvas.cell, _SWATCH))
        picture = Image.new("RGB", (width, top + legend.height), tiles.PAPER)
        for place, panel in enumerate(self.panels):
            row, column = divmod(place, _COLUMNS)
            picture.paste(drawn(canvas, panel), (column * canvas.width, row * canvas.height))
        picture.paste(legend, (0, top))
        return png_bytes(picture)

    def _legend_strip(self, width: int, side: int) -> Image.Image:
        """Returns each mark behind its letter, in a square of `side` pixels.

        Pictures have no language, so the text has the names. A small cell draws some marks in
        another way, so a square is never larger than the boards' cells.
        """
        across, pitch = (width - _MARGIN) // _ENTRY, _SWATCH + _MARGIN
        rows = -(-len(self.legend) // across)
        strip = Image.new("RGB", (width, _MARGIN + rows * pitch), tiles.PAPER)
        for place, (letter, mark) in enumerate(self.legend.items()):
            row, column = divmod(place, across)
            left, top = _MARGIN + column * _ENTRY, _MARGIN + row * pitch
            strip.paste(tiles.INK, (left + 6, top + 12), tiles.lettering(letter, 22))
            strip.paste(tiles.tile(SAMPLES[mark], side), (left + 28, top + (_SWATCH - side) // 2))
        return strip


def _panel(hunt: Hunt, meal: int) -> frames.Frame:
    """Returns the shark as it sets off for a meal, with the meal's number in the caption."""
    frame = frames.still(hunt, hunt.time_after(meal), "")
    return replace(frame, caption=frame.caption and replace(frame.caption, note=f"#{meal + 1}"))
