"""One look as a small square picture. This follows the light colours of css/core/marks.css."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps, PngImagePlugin

from solver.replay.marks import Look
from solver.replay.timeline import Direction

PAPER, WATER, LINE, INK, SOFT = "#ffffff", "#e9f6fb", "#d0e4ed", "#12283a", "#4a6272"
SHADES = ("#8fd0ec", "#a0d7ef", "#b0def2", "#bfe4f4", "#cdeaf7", "#d9eff9")
NOTE, GOOD, BAD, WAKE, WALL = "#0a4f6b", "#0a7547", "#c22633", "#4fa894", "#24394a"
_SMALLEST_WITH_ORDERED_FISH = 48
_TURNS = {"up": -65, "down": 65}
_SHARK_WIDTHS = {2: 0.9, 3: 1.02, 4: 1.12, 5: 1.2, 6: 1.27}  # in cells, by its size
_WIDEST_SHARK, _WITH_MOTHER = 1.33, 1.4
# On smaller cells than these, the shark is drawn as on these, so that it is found at once.
_LEAST_CELL, _LEAST_WITH_MOTHER = 32, 42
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
    """Returns a look as a square of `side` pixels, with the numbers that fit, and no shark."""
    number_alone = look.number and SMALLEST_WITH_NOTES <= side < _SMALLEST_WITH_ORDERED_FISH
    plain = without_numbers(look)
    picture = _background(plain._replace(fish=0) if number_alone else plain, side).copy()
    if not look.note or side < SMALLEST_WITH_NOTES:
        return picture
    if not look.number:
        picture.paste(NOTE, (side // 16, side // 30), _slanted(look.note, max(10, side // 5)))
        return picture
    widest = 0.42 if look.number < 1000 else 0.34
    number = digits(look.number, round(side * widest) if number_alone else max(10, side // 5))
    tall = number.height + 2
    wide = min(max(number.width + 4, tall), side - 1)
    left, top = ((side - wide) // 2, (side - tall) // 2) if number_alone else (2, 2)
    ImageDraw.Draw(picture).rounded_rectangle(
        (left, top, left + wide - 1, top + tall - 1), tall // 2, GOOD
    )
    picture.paste(PAPER, (left + (wide - number.width) // 2, top + 1), number)
    return picture


@lru_cache(maxsize=1024)
def _slanted(number: int, size: int) -> Image.Image:
    """Returns a distance as a mask. It leans, which no other number on a board does."""
    upright, lean = digits(number, size), 0.2
    shift = round(lean * upright.height)
    slant = Image.Transform.AFFINE, (1, lean, -shift, 0, 1, 0), Image.Resampling.BICUBIC
    return upright.transform((upright.width + shift, upright.height), *slant)


@lru_cache(maxsize=64)
def shark(size: int, facing: Direction | None, side: int, has_mother: bool = False) -> Image.Image:
    """Returns the shark for cells of `side` pixels. It outgrows its cell, so it is no tile."""
    unit = max(side, _LEAST_WITH_MOTHER if has_mother else _LEAST_CELL)
    width = round(unit * (0.8 if has_mother else _SHARK_WIDTHS.get(size, _WIDEST_SHARK)))
    body = sprite("shark", width).copy()
    if facing == "right" and not has_mother:
        body = ImageOps.mirror(body)
    elif facing in _TURNS and not has_mother:
        body = body.rotate(_TURNS[facing], Image.Resampling.BICUBIC)
    number = digits(size, round(width * (0.3 if size < 100 else 0.2)))
    body.paste(PAPER, ((width - number.width) // 2, (width - number.height) // 2), number)
    if not has_mother:
        return body
    whole = round(unit * _WITH_MOTHER)
    pair = Image.new("RGBA", (whole, whole))
    mother = sprite("mother", whole * 7 // 8)
    pair.alpha_composite(mother, (whole - mother.width, 0))
    pair.alpha_composite(body, (0, whole - width))
    return pair


def without_numbers(look: Look) -> Look:
    """Returns the look without its corner number, so that such looks can share one picture."""
    return look._replace(number=0, distance=None)


@lru_cache(maxsize=512)
def _background(look: Look, side: int) -> Image.Image:
    inner = side - 1
    is_wall = look.status == "blocked"
    cell = Image.new("RGB", (side, side), WALL if is_wall else LINE)
    if not is_wall:
        cell.paste(SHADES[look.shade - 1] if look.shade else WATER, (0, 0, inner, inner))
    draw = ImageDraw.Draw(cell, "RGBA")
    _draw_route(draw, look, side)
    if look.fish and look.shark:
        _place(cell, sprite(f"fish-{look.fish}", side // 2), (side // 2, side * 6 // 10))
    elif look.fish:
        _place(cell, sprite(f"fish-{look.fish}", inner))
    if is_wall:
        draw.rectangle((0, 0, inner, inner), fill=WALL + ("8c" if look.fish == 6 else "4d"))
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
