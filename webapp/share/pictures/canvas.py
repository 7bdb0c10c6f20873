"""Where things go in a picture: rulers, the board, and a caption under it."""

from PIL import Image

from webapp.share.pictures.frames import Caption
from webapp.share.pictures.tiles import INK, LINE, PAPER, SOFT, digits, lettering, sprite

Box = tuple[int, int, int, int]

_RULER, _MARGIN, _CAPTION, _NARROWEST = 24, 10, 36, 400


class Canvas:
    def __init__(self, n: int, cell: int, captioned: bool) -> None:
        self.n, self.cell = n, cell
        self.width = max(_RULER + n * cell + _MARGIN, _NARROWEST)
        self.left = (self.width - n * cell + _RULER - _MARGIN) // 2
        self.bottom = _RULER + n * cell
        self.height = self.bottom + (_CAPTION if captioned else _MARGIN)

    @classmethod
    def within(cls, n: int, side: int) -> "Canvas":
        """Returns the largest captioned canvas that fits a square."""
        return cls(n, min(120, (side - _RULER - _CAPTION) // n), captioned=True)

    def box(self, index: int) -> Box:
        """Returns the pixels of the cell with this index."""
        row, col = divmod(index, self.n)
        x, y = self.left + col * self.cell, _RULER + row * self.cell
        return x, y, x + self.cell, y + self.cell

    def box_around(self, index: int, side: int) -> Box:
        """Returns a square on the middle of a cell, moved inwards if it would leave the board."""
        left, top, right, bottom = self.box(index)
        x = min((left + right - side) // 2, self.left + self.n * self.cell - side)
        y = min((top + bottom - side) // 2, self.bottom - side)
        x, y = max(x, self.left), max(y, _RULER)
        return x, y, x + side, y + side

    def cells_under(self, box: Box) -> list[int]:
        """Returns the index of each cell that a box on the board touches."""
        left, top, right, bottom = box
        rows = range((top - _RULER) // self.cell, (bottom - 1 - _RULER) // self.cell + 1)
        cols = range((left - self.left) // self.cell, (right - 1 - self.left) // self.cell + 1)
        return [row * self.n + col for row in rows for col in cols]

    @property
    def caption_box(self) -> Box:
        return 0, self.bottom, self.width, self.height

    def blank(self) -> Image.Image:
        """Returns the picture with its rulers and no cells."""
        picture = Image.new("RGB", (self.width, self.height), PAPER)
        picture.paste(
            LINE, (self.left - 1, _RULER - 1, self.left + self.n * self.cell, self.bottom)
        )
        for at in range(0, self.n, 1 if self.cell >= 18 else 5):
            number, middle = digits(at, 12), at * self.cell + self.cell // 2
            picture.paste(SOFT, (self.left + middle - number.width // 2, 6), number)
            beside = (self.left - 4 - number.width, _RULER + middle - number.height // 2)
            picture.paste(SOFT, beside, number)
        return picture

    def caption(self, caption: Caption) -> Image.Image:
        """Returns the strip that shows the time, the shark's size and the fish eaten."""
        strip = Image.new("RGB", (self.width, _CAPTION), PAPER)
        x = _RULER + digits(caption.answer, 18).width
        time, total = digits(caption.time, 18), lettering(f" / {caption.answer} s", 14)
        strip.paste(INK, (x - time.width, 7), time)
        strip.paste(SOFT, (x, 11), total)
        x += total.width + 16
        for name, count, room in (("shark", caption.size, 62), ("fish", caption.meals, 0)):
            icon = sprite(name, 26)
            strip.paste(icon, (x, 5), icon)
            strip.paste(INK, (x + 28, 7), digits(count, 18))
            x += room
        if caption.note:
            note = lettering(caption.note, 13)
            strip.paste(SOFT, (self.width - _MARGIN - note.width, 11), note)
        return strip
