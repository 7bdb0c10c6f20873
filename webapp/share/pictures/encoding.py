"""Frames as PNG and GIF files."""

import io
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from PIL import GifImagePlugin, Image, ImageColor

from solver.puzzle import JUDGE_MAX_N
from solver.replay.marks import Changes, Look
from webapp.share.pictures import tiles
from webapp.share.pictures.canvas import Canvas
from webapp.share.pictures.frames import MAX_FRAMES, Caption, Frame
from webapp.share.pictures.strokes import INKS, stroke_layer

MAX_GIF_BYTES = 2_000_000  # up to 20×20; a bigger board may take four times as much
_COLOURS = 127
_UNCHANGED = _COLOURS  # the transparent index
_HELD_MS = 1500  # for the last frame, and for one with a note's strokes


def png_of(n: int, *frames: Frame) -> bytes:
    """Returns a PNG of the frames side by side."""
    canvas = Canvas(n, min(160, max(26, 800 // n)), captioned=frames[0].caption is not None)
    picture = Image.new("RGB", (canvas.width * len(frames), canvas.height))
    for place, frame in enumerate(frames):
        picture.paste(drawn(canvas, frame), (canvas.width * place, 0))
    return png_bytes(picture)


def drawn(canvas: Canvas, frame: Frame) -> Image.Image:
    picture, tile = canvas.blank(), lru_cache(maxsize=256)(tiles.tile)
    for index, look in frame.cells.items():
        picture.paste(tile(look, canvas.cell), canvas.box(index))
    for index, look in frame.cells.items():
        if look.shark:
            shark = _shark(look, canvas.cell)
            picture.paste(shark, canvas.box_around(index, shark.width), shark)
    if frame.strokes:
        layer = stroke_layer(frame.strokes, canvas.n, canvas.cell)
        picture.paste(layer, canvas.box(0)[:2], layer)
    if frame.caption:
        picture.paste(canvas.caption(frame.caption), canvas.caption_box)
    return picture


def _shark(look: Look, side: int) -> Image.Image:
    return tiles.shark(look.shark, look.facing, side, look.has_mother)


def png_bytes(picture: Image.Image) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", compress_level=4)
    return data.getvalue()


def gif_of(n: int, film: Callable[[int], Iterable[Frame]], speed: int) -> bytes:
    """Returns a GIF with as many frames as fit the size limit.

    `film` is called with the most frames allowed, and again with fewer if they do not fit.
    """
    small = n <= JUDGE_MAX_N
    canvas = Canvas.within(n, 600 if small else 800)
    limit = MAX_GIF_BYTES if small else 4 * MAX_GIF_BYTES
    most = MAX_FRAMES
    while True:
        data = bytearray()
        for block in _blocks(canvas, film(most), speed):
            data += block
            if len(data) >= limit:
                break
        else:
            return bytes(data + b";")
        most = max(2, most // 2)


def _blocks(canvas: Canvas, frames: Iterable[Frame], speed: int) -> Iterator[bytes]:
    """Yields the file a frame at a time, so that no more than two frames are ever in memory."""
    delay = max(20, 10 * round(100 / speed))  # browsers slow anything under 20 ms down to 100
    patches = _patches(canvas, frames)
    held = next(patches)
    header = b"".join(GifImagePlugin.getheader(held[0].copy(), info={"loop": 0})[0])
    for patch in patches:
        yield header + _block(*held[:2], _HELD_MS if held[2] else delay)
        header, held = b"", patch
    yield header + _block(*held[:2], _HELD_MS)


def _block(patch: Image.Image, corner: tuple[int, int], delay: int) -> bytes:
    options = {"duration": delay, "transparency": _UNCHANGED, "disposal": 1}
    return b"".join(GifImagePlugin.getdata(patch, corner, **options))


def _patches(
    canvas: Canvas, frames: Iterable[Frame]
) -> Iterator[tuple[Image.Image, tuple[int, int], bool]]:
    """Yields each frame's changed rectangle, its corner, and whether the frame has strokes.

    What stays the same is transparent.
    """
    tile = lru_cache(maxsize=2048)(lambda look: _indexed(tiles.tile(look, canvas.cell)))
    shark = lru_cache(maxsize=64)(lambda look: _cut_out(_shark(look, canvas.cell)))
    shown: Changes = {}
    caption: Caption | None = None
    shark_at, covered = 0, list[int]()
    for frame in frames:
        pieces = []
        if not shown:
            pieces.append((_indexed(canvas.blank()), (0, 0, canvas.width, canvas.height)))
        stale = set(covered)  # the cells under the shark as it was, or under strokes
        for index, look in frame.cells.items():
            if canvas.cell < tiles.SMALLEST_WITH_NOTES:
                look = tiles.without_numbers(look)
            if shown.get(index) != look:
                shown[index] = look
                stale.add(index)
            if look.shark:
                shark_at = index
        body, mask = shark(shown[shark_at])
        shark_box = canvas.box_around(shark_at, body.width)
        covered = list(shown) if frame.strokes else canvas.cells_under(shark_box)
        pieces += [(tile(shown[index]), canvas.box(index)) for index in stale.union(covered)]
        if frame.caption and frame.caption != caption:
            caption = frame.caption
            pieces.append((_indexed(canvas.caption(caption)), canvas.caption_box))
        lefts, tops, rights, bottoms = zip(*(box for _, box in pieces), strict=True)
        left, top = min(lefts), min(tops)
        patch = Image.new("P", (max(rights) - left, max(bottoms) - top), _UNCHANGED)
        patch.putpalette([*(_palette().getpalette() or []), 0, 0, 0])
        for piece, box in pieces:
            patch.paste(piece, (box[0] - left, box[1] - top))
        patch.paste(body, (shark_box[0] - left, shark_box[1] - top), mask)
        if frame.strokes:
            inks, mask = _cut_out(stroke_layer(frame.strokes, canvas.n, canvas.cell))
            patch.paste(inks, (canvas.box(0)[0] - left, canvas.box(0)[1] - top), mask)
        yield patch, (left, top), bool(frame.strokes)


def _cut_out(picture: Image.Image) -> tuple[Image.Image, Image.Image]:
    """Returns the picture in the palette, and a mask with hard edges, since a GIF cannot blend."""
    mask = picture.getchannel("A").convert("1", dither=Image.Dither.NONE)
    return _indexed(picture.convert("RGB")), mask


def _indexed(picture: Image.Image) -> Image.Image:
    return picture.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """Returns every GIF's palette: the flat colours exactly, and the rest from sample tiles."""
    marked = [
        Look(),
        Look(status="blocked"),
        Look(status="edible", role="chosen", distance=87, shade=2),
        Look(status="equal", swum=("up",), distance=88, shade=5),
        Look(number=88),
    ]
    sample = [look._replace(fish=fish) for fish in range(7) for look in marked]
    sample += [Look(status="eaten"), Look(distance=1, shade=1), Look(1, role="walled")]
    strip = Image.new("RGB", (48 * len(sample), 48))
    for place, look in enumerate(sample):
        strip.paste(tiles.tile(look, 48), (48 * place, 0))
    pair = tiles.shark(8, None, 30, has_mother=True)
    strip.paste(pair, (0, -8), pair)
    flat = [tiles.PAPER, tiles.WATER, tiles.LINE, tiles.INK, tiles.SOFT, tiles.GOOD]
    flat += [tiles.WAKE, tiles.WALL, *tiles.SHADES, *INKS.values()]
    exact = [ImageColor.getrgb(colour)[:3] for colour in flat]
    found = strip.quantize(_COLOURS - len(flat), Image.Quantize.FASTOCTREE).getpalette() or []
    # Pillow matches colours coarsely, so a near twin would steal a flat colour's pixels.
    others = [
        colour
        for colour in zip(found[::3], found[1::3], found[2::3], strict=True)
        if all(max(abs(a - b) for a, b in zip(colour, own, strict=True)) > 8 for own in exact)
    ]
    colours = (exact + others + [(0, 0, 0)] * _COLOURS)[:_COLOURS]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours for part in colour])
    return palette
