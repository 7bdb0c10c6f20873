"""A note's rings and arrows in a picture. static/js/replay/strokes.js draws the same on a page."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from solver.notes import Stroke

INKS = {"purple": "#a435f0", "red": "#e0203c", "orange": "#f07800"}  # as in replay/notes.css

_FINE = 2  # It is drawn this many times too large, since Pillow's edges are hard.
# An arrow's outline, in cells: how far before the middle of its last cell, and how far aside.
_HEAD = ((0.5, 0.06), (0.5, 0.2), (0.15, 0), (0.5, -0.2), (0.5, -0.06))


def stroke_layer(strokes: Sequence[Stroke], n: int, cell: int) -> Image.Image:
    """Returns the strokes on a clear picture as large as the board's cells."""
    side = cell * _FINE
    layer = Image.new("RGBA", (n * side, n * side))
    draw = ImageDraw.Draw(layer)
    for stroke in strokes:
        (row, col), ink = stroke.end, INKS[stroke.colour]
        if stroke.is_ring:
            box = col * side, row * side, (col + 1) * side, (row + 1) * side
            draw.ellipse(box, outline=ink, width=max(side // 11, 2 * _FINE))
            continue
        end = complex(col + 0.5, row + 0.5)
        way = complex(stroke.start[1] - col, stroke.start[0] - row)
        outline = [(abs(way) - 0.2, 0.06), *_HEAD, (abs(way) - 0.2, -0.06)]
        points = [(end + complex(*point) * way / abs(way)) * side for point in outline]
        draw.polygon([(point.real, point.imag) for point in points], fill=ink)
    return layer.reduce(_FINE)
