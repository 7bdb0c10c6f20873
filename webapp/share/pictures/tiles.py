"""One look as a small square picture. This follows the light colours of css/core/marks.css."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps, PngImagePlugin

from solver.replay.marks import Look

PAPER, WATER, LINE, INK, SOFT = "#ffffff", "#e9f6fb", "#d0e4ed", "#12283a", "#4a6272"
SHADES = ("#8fd0ec", "#a0d7ef", "#b0def2", "#bfe4f4", "#cdeaf7", "#d9eff9")
NOTE, GOOD, BAD, WAKE, SHARK = "#0a4f6b", "#0a7547", "#c22633", "#7fb5a8", "#17425f"
_VEIL = (217, 228, 235, 168)
_SMALLEST_WITH_ORDERED_FISH = 48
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
    """Returns the text as a mask, in the font that ships inside Pillow."""
    font, bold = ImageFont.load_default(size), size / 45
    mask = Image.new("L", (int(font.getlength(text)) + 2, int(size * 1.25)))
    ImageDraw.Draw(mask).text((1, 0), text, fill=255, font=font, stroke_width=bold)
    return mask


def digits(number: int, size: int) -> Image.Image:
    """Returns a number as a mask. Pasting cached digits is far quicker than setting the text."""
    glyphs = [lettering(digit, size) for digit in str(number)]
    pitch = glyphs[0].width - 2
    mask = Image.new("L", (pitch * len(glyphs) + 2, glyphs[0].height))
    for place, glyph in enumerate(glyphs):
        mask.paste(255, (place * pitch, 0), glyph)
    return mask


def tile(look: Look, side: int) -> Image.Image:
    """Returns the look as a square of `side` pixels, with the numbers that fit in it."""
    number_alone = look.number and SMALLEST_WITH_NOTES <= side < _SMALLEST_WITH_ORDERED_FISH
    plain = without_numbers(look)
    picture = _background(plain._replace(fish=0) if number_alone else plain, side).copy()
    if look.shark and side >= 12:
        room = side * 3 // 4 if look.fish else side
        number = digits(look.shark, round(room * (0.36 if look.shark < 100 else 0.26)))
        picture.paste(PAPER, ((room - number.width) // 2, (room - number.height) // 2), number)
    elif number_alone:
        number = digits(look.number, round(side * (0.46 if look.number < 1000 else 0.36)))
        picture.paste(INK, ((side - number.width) // 2, (side - number.height) // 2), number)
    elif look.note and side >= SMALLEST_WITH_NOTES:
        number = digits(look.note, max(10, round(side * 0.18)))
        corner = side // 14
        if look.number:
            picture.paste(INK, (0, 0, number.width + 2 * corner, number.height + corner))
        picture.paste(PAPER if look.number else NOTE, (corner, corner // 2), number)
    return picture


def without_numbers(look: Look) -> Look:
    """Returns the look without its corner number, so that such looks can share one picture."""
    return look._replace(number=0, distance=None)


@lru_cache(maxsize=512)
def _background(look: Look, side: int) -> Image.Image:
    inner = side - 1
    cell = Image.new("RGB", (side, side), LINE)
    cell.paste(SHADES[look.shade - 1] if look.shade else WATER, (0, 0, inner, inner))
    draw = ImageDraw.Draw(cell, "RGBA")
    _draw_route(draw, look, side)
    if look.shark:
        _draw_shark(cell, look)
    elif look.fish:
        _place(cell, sprite(f"fish-{look.fish}", inner))
    if look.status == "blocked":
        draw.rectangle((0, 0, inner - 1, inner - 1), fill=_VEIL)
    badge = "walled" if look.role in ("walled", "mistaken") else look.status
    if badge in _sheet():
        _place(cell, sprite(badge, inner))
    _draw_outline(draw, look, inner)
    return cell


def _draw_route(draw: ImageDraw.ImageDraw, look: Look, side: int) -> None:
    wide = max(3, side // 8)
    low, high = (side - wide) // 2, (side + wide) // 2 - 1
    halves = {
        "up": (low, 0, high, high),
        "left": (0, low, high, high),
        "right": (low, low, side, high),
        "down": (low, low, high, side),
    }
    for ways, colour in ((look.swum, WAKE), (look.ahead, BAD if look.is_wrong_route else GOOD)):
        for way in ways:
            draw.rectangle(halves[way], fill=colour)


def _draw_shark(cell: Image.Image, look: Look) -> None:
    side = cell.width
    if look.fish:
        small = sprite(f"fish-{look.fish}", side * 11 // 20)
        _place(cell, small, (side - small.width, side - small.height + side // 12))
    shark = _in_a_disc(side * 3 // 4 if look.fish else side)
    if look.facing == "right":
        shark = ImageOps.mirror(shark)
    elif look.facing in _TURNS:
        shark = shark.rotate(_TURNS[look.facing])
    _place(cell, shark)


@lru_cache(maxsize=32)
def _in_a_disc(side: int) -> Image.Image:
    """Returns the shark in its disc, scaled down from a large one to smooth the edge."""
    disc = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(disc).ellipse((1, 1, 198, 198), fill=PAPER, outline=SHARK, width=6)
    disc.alpha_composite(sprite("shark", 180), (10, 10))
    return disc.resize((side, side), Image.Resampling.LANCZOS)


def _draw_outline(draw: ImageDraw.ImageDraw, look: Look, side: int) -> None:
    thick, last = max(2, side // 16), side - 1
    if look.role in ("chosen", "mistaken"):
        colour = GOOD if look.role == "chosen" else BAD
        draw.rectangle((0, 0, last, last), outline=colour, width=thick)
    elif look.role:
        colour, dash = (GOOD, max(2, side // 7)) if look.role == "tied" else (BAD, thick)
        edge = max(1, thick * 2 // 3)
        for at in range(0, side, 2 * dash):
            for near in (0, side - edge):
                draw.rectangle((at, near, at + dash - 1, near + edge - 1), fill=colour)
                draw.rectangle((near, at, near + edge - 1, at + dash - 1), fill=colour)


def _place(cell: Image.Image, picture: Image.Image, at: tuple[int, int] = (0, 0)) -> None:
    cell.paste(picture, at, picture)
