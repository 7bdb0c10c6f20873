"""One look as a small square picture. This follows static/css/board.css, in its light colours."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps, PngImagePlugin

from solver.replay.marks import Look

PAPER, WATER, LINE, INK, SOFT = "#f3f7fa", "#ffffff", "#d5e1e8", "#12283a", "#52697a"
RINGS = ("#e0f3f9", "#bfe6f3")
SHARK_CELL = "#a5def0"
NOTE, GOOD, BAD = "#075672", "#0b7d4c", "#c22633"
_VEIL, _HATCH = (232, 238, 242, 140), (150, 168, 180, 110)
_TURNS = {"up": -90, "down": 90}
SMALLEST_WITH_NOTES = 18

SHEET = Path(__file__).with_name("sprites.png")


@cache
def _sheet() -> dict[str, Image.Image]:
    with PngImagePlugin.PngImageFile(SHEET) as sheet:
        side, names = sheet.height, enumerate(sheet.text["names"].split())
        return {name: sheet.crop((at * side, 0, (at + 1) * side, side)) for at, name in names}


@lru_cache(maxsize=256)
def sprite(name: str, side: int) -> Image.Image:
    return _sheet()[name].resize((side, side), Image.Resampling.LANCZOS)


@lru_cache(maxsize=512)
def lettering(text: str, size: int) -> Image.Image:
    """The text as a mask, in the font that ships inside Pillow."""
    font, bold = ImageFont.load_default(size), size / 45
    mask = Image.new("L", (int(font.getlength(text)) + 2, int(size * 1.25)))
    ImageDraw.Draw(mask).text((1, 0), text, fill=255, font=font, stroke_width=bold)
    return mask


def digits(number: int, size: int) -> Image.Image:
    """A number put together from cached digits, which is far quicker than setting it."""
    glyphs = [lettering(digit, size) for digit in str(number)]
    pitch = glyphs[0].width - 2
    mask = Image.new("L", (pitch * len(glyphs) + 2, glyphs[0].height))
    for place, glyph in enumerate(glyphs):
        mask.paste(255, (place * pitch, 0), glyph)
    return mask


def tile(look: Look, side: int) -> Image.Image:
    picture = _background(without_numbers(look), side).copy()
    if look.shark and side >= 12:
        number = digits(look.shark, round(side * (0.36 if look.shark < 100 else 0.26)))
        picture.paste(WATER, ((side - number.width) // 2, (side - number.height) // 2), number)
    elif look.note and side >= SMALLEST_WITH_NOTES:
        number = digits(look.note, max(10, round(side * 0.2)))
        corner = side // 14
        if look.number:
            picture.paste(INK, (0, 0, number.width + 2 * corner, number.height + corner))
        picture.paste(WATER if look.number else NOTE, (corner, corner // 2), number)
    return picture


def without_numbers(look: Look) -> Look:
    """One look for all those that differ only in their corner."""
    return look._replace(number=0, distance=look.distance and look.distance % 2)


@lru_cache(maxsize=512)
def _background(look: Look, side: int) -> Image.Image:
    inner = side - 1
    ring = WATER if look.distance is None else RINGS[look.distance % 2]
    cell = Image.new("RGB", (inner, inner), SHARK_CELL if look.shark else ring)
    if look.shark:
        _draw_shark(cell, look)
    elif look.fish:
        _place(cell, sprite(f"fish-{look.fish}", inner))
    draw = ImageDraw.Draw(cell, "RGBA")
    if look.standing in ("blocked", "uneaten"):
        draw.rectangle((0, 0, inner, inner), fill=_VEIL)
    for at in range(0, 2 * inner, max(5, inner // 6)) if look.standing == "blocked" else ():
        draw.line((at, 0, 0, at), fill=_HATCH, width=1 + inner // 50)
    for badge in (look.standing, look.role):
        if badge in _sheet():
            _place(cell, sprite(badge, inner))
    if look.ahead or look.swum:
        trail = sprite(
            f"ahead-{look.ahead}" if look.ahead else "swum", inner * 3 // 5 if look.fish else inner
        )
        _place(cell, trail, (-inner // 10, inner // 2) if look.fish else (0, 0))
    _draw_outline(draw, look, inner)
    picture = Image.new("RGB", (side, side), LINE)
    picture.paste(cell)
    return picture


def _draw_shark(cell: Image.Image, look: Look) -> None:
    side = cell.width
    shark = sprite("shark", side * 4 // 5 if look.fish else side)
    if look.facing == "right":
        shark = ImageOps.mirror(shark)
    elif look.facing in _TURNS:
        shark = shark.rotate(_TURNS[look.facing])
    _place(cell, shark, ((side - shark.width) // 2,) * 2)
    if look.fish:
        small = sprite(f"fish-{look.fish}", side * 11 // 20)
        _place(cell, small, (side - small.width, side - small.height + side // 12))


def _draw_outline(draw: ImageDraw.ImageDraw, look: Look, side: int) -> None:
    thick, last = max(2, side // 16), side - 1
    if look.role == "chosen":
        draw.rectangle((0, 0, last, last), outline=GOOD, width=thick)
    elif look.role:
        colour, dash = (GOOD, max(2, side // 7)) if look.role == "tied" else (BAD, thick)
        edge = thick * 3 // 4
        for at in range(0, side, 2 * dash):
            for near in (0, side - edge):
                draw.rectangle((at, near, at + dash - 1, near + edge - 1), fill=colour)
                draw.rectangle((near, at, near + edge - 1, at + dash - 1), fill=colour)


def _place(cell: Image.Image, picture: Image.Image, at: tuple[int, int] = (0, 0)) -> None:
    cell.paste(picture, at, picture)
