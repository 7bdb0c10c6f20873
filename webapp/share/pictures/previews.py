"""The pictures that a chat app shows for a link: to a board, a challenge or a set."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from solver.challenge import Challenge
from solver.puzzle import SHARK, Puzzle
from webapp.puzzles.challenge_data import challenge_looks, indexes
from webapp.share.pictures import tiles
from webapp.share.pictures.canvas import Canvas
from webapp.share.pictures.encoding import drawn, png_bytes
from webapp.share.pictures.frames import Frame, bare

PREVIEW = 1200, 600
FLAG, HEART = "#0a7547", "#d6246e"  # as in static/css/puzzles/challenge.css

_BOARD, _PIECE, _GAP = 540, 130, 16
_LEFT_MIDDLE, _RIGHT_MIDDLE = 165, 1035


def preview_of(n: int, frame: Frame) -> bytes:
    """Returns a PNG for a link's preview.

    It is twice as wide as high, which KakaoTalk does not crop, and a square crop still holds the
    board.
    """
    width, height = PREVIEW
    canvas = Canvas(n, (height - 70) // n, captioned=frame.caption is not None)
    picture = Image.new("RGB", PREVIEW, tiles.SHADES[-1])
    picture.paste(tiles.PAPER, ((width - height) // 2, 0, (width + height) // 2, height))
    picture.paste(
        drawn(canvas, frame), ((width - canvas.width) // 2, (height - canvas.height) // 2)
    )
    for name, side, corner in (("fish", 130, (85, 235)), ("shark", 210, (945, 150))):
        picture.paste(tiles.sprite(name, side), corner, tiles.sprite(name, side))
    for text, size, top in (("Baby Shark", 44, 370), ("16236", 30, 428)):
        words = tiles.lettering(text, size)
        picture.paste(tiles.INK, (1050 - words.width // 2, top), words)
    return png_bytes(picture)


def set_preview(items: Sequence[Puzzle | Challenge]) -> bytes:
    """Returns a PNG of a set's first three members, each under its place in the set."""
    picture = Image.new("RGB", PREVIEW, tiles.SHADES[-1])
    shown, side, pitch = items[:3], 350, 390
    for place, item in enumerate(shown):
        middle = (picture.width + pitch * (2 * place + 1 - len(shown))) // 2
        board = _board(item).resize((side, side), Image.Resampling.LANCZOS)
        picture.paste(board, (middle - side // 2, 115))
        _write(picture, f"{place + 1} / {len(items)}", 40, middle, 50)
    _write(picture, "Baby Shark", 44, picture.width // 2, 505)
    return png_bytes(picture)


def challenge_preview(challenge: Challenge) -> bytes:
    """Returns a PNG with the board in the middle, so that a square crop still holds it."""
    picture = Image.new("RGB", PREVIEW, tiles.SHADES[-1])
    board = _board(challenge)
    picture.paste(board, ((picture.width - board.width) // 2, (picture.height - board.height) // 2))
    top = (picture.height - len(challenge.tray) * (_PIECE + _GAP) + _GAP) // 2
    for place, piece in enumerate(challenge.tray):
        corner = _LEFT_MIDDLE - _PIECE // 2, top + place * (_PIECE + _GAP)
        image = tiles.sprite("shark" if piece == SHARK else f"fish-{piece}", _PIECE)
        picture.paste(tiles.WATER, (*corner, corner[0] + _PIECE, corner[1] + _PIECE))
        picture.paste(image, corner, image)
    _write(picture, "?", 64, _LEFT_MIDDLE, top - 80)
    shark = tiles.sprite("shark", 180)
    picture.paste(shark, (_RIGHT_MIDDLE - 90, 110), shark)
    _write(picture, "Baby Shark", 44, _RIGHT_MIDDLE, 300)
    _draw_totals(picture, challenge)
    return png_bytes(picture)


def _board(item: Puzzle | Challenge) -> Image.Image:
    """Returns the cells alone, with any goal's flags."""
    n, flags = item.n, dict[int, int | None]()
    side = _BOARD // n
    if isinstance(item, Puzzle):
        frame = bare(item)
    else:
        frame = Frame(dict(enumerate(challenge_looks(item))), None)
        flags |= dict.fromkeys(indexes(item.goal.spared, n))
        flags |= {at: number for number, at in enumerate(indexes(item.goal.order, n), 1)}
    canvas = Canvas(n, side, captioned=False)
    board = drawn(canvas, frame)
    for at, number in flags.items():
        flag = _flag(number, max(18, side * 2 // 5))
        board.paste(flag, canvas.box(at)[:2], flag)
    return board.crop((*canvas.box(0)[:2], *canvas.box(n * n - 1)[2:]))


def _flag(number: int | None, side: int) -> Image.Image:
    """Returns a numbered disc, or a heart for None.

    It is drawn large, since Pillow's edges are hard.
    """
    flag = Image.new("RGBA", (200, 200))
    draw = ImageDraw.Draw(flag)
    draw.ellipse((8, 8, 192, 192), fill=FLAG if number else HEART, outline=tiles.PAPER, width=10)
    if number:
        digits = tiles.digits(number, 130 if number < 10 else 80)
        flag.paste(tiles.PAPER, ((200 - digits.width) // 2, (200 - digits.height) // 2), digits)
    else:
        for left in (46, 96):
            draw.ellipse((left, 56, left + 58, 114), fill=tiles.PAPER)
        draw.polygon([(53, 104), (100, 85), (147, 104), (100, 154)], fill=tiles.PAPER)
    return flag.resize((side, side), Image.Resampling.LANCZOS)


def _draw_totals(picture: Image.Image, challenge: Challenge) -> None:
    """Draws the fish to eat and the seconds to take as numbers, which need no language."""
    goal, top = challenge.goal, 390
    if goal.eaten is not None:
        fish = tiles.sprite("fish", 64)
        picture.paste(fish, (_RIGHT_MIDDLE - 100, top), fish)
        _write(picture, f"= {goal.eaten}", 52, _RIGHT_MIDDLE + 30, top)
        top += 76
    if goal.seconds is not None:
        _write(picture, f"= {goal.seconds} s", 52, _RIGHT_MIDDLE, top)


def _write(picture: Image.Image, text: str, size: int, middle: int, top: int) -> None:
    words = tiles.lettering(text, size)
    picture.paste(tiles.INK, (middle - words.width // 2, top), words)
