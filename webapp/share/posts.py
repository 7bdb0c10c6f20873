"""A board or a set as a blog post in Markdown, and the addresses that its files name."""

from dataclasses import replace
from typing import Any

from flask import render_template

from solver import PuzzleError, snapshots
from solver.engine.hunts import Hunt
from solver.formats.set_codes import pack_set
from solver.formats.sets import BoardSet, Entry
from solver.notes import Note
from solver.puzzle import Puzzle
from solver.replay.highlights import folded
from solver.replay.notes import shown
from webapp.core.cache import hunt
from webapp.core.downloads import markdown_text
from webapp.core.words.cells import place
from webapp.replay.words.meals import ending, narration
from webapp.share.pictures.poster import Poster
from webapp.share.pictures.previews import challenge_preview


def code_of(board_set: BoardSet) -> str | None:
    """Returns the set's code, or None if no link holds it."""
    try:
        return pack_set(board_set)
    except PuzzleError:
        return None


def strokes_code(entry: Entry) -> str | None:
    """Returns the `notes` of a picture's address: the strokes of as many notes as a link holds."""
    notes = tuple(replace(note, text="") for note in entry.notes if note.strokes)
    while notes:
        if code := code_of(BoardSet((Entry(entry.item, notes=notes),))):
            return code
        notes = notes[: len(notes) // 2]
    return None


class Section:
    """What a post says of one member."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.hunt: Hunt | None = None
        self.notes: tuple[Note, ...] = ()
        if isinstance(entry.item, Puzzle):
            self.hunt = hunt(entry.item)
            self.timeline = snapshots(self.hunt)
            self.notes = shown(entry.notes, self.hunt)
            self.poster = Poster(self.hunt, self.notes)
            self.runs = folded(self.hunt)
            self.ending = ending(self.timeline[-1].scene)

    def reason(self, meal: int) -> str:
        return narration(self.timeline.scene(meal)).sentence

    def png(self) -> bytes:
        item = self.entry.item
        return self.poster.png() if isinstance(item, Puzzle) else challenge_preview(item)


class Post:
    """A write-up, and the one picture that it has for each member."""

    def __init__(self, board_set: BoardSet) -> None:
        self.set = board_set
        self.sections = [Section(entry) for entry in board_set.entries]
        numbered = [f"post-{at + 1}.png" for at in range(len(self.sections))]
        self.picture_names = numbered if len(numbered) > 1 else ["post.png"]

    def pictures(self) -> list[tuple[str, bytes]]:
        """Returns each picture with its name in a zip."""
        pairs = zip(self.picture_names, self.sections, strict=True)
        return [(name, section.png()) for name, section in pairs]

    def text(self, **values: Any) -> str:
        """Returns the Markdown. The template is also given these values."""
        text = render_template(
            "share/write-up.md",
            set=self.set,
            sections=self.sections,
            pictures=self.picture_names,
            place=place,
            markdown_text=markdown_text,
            strokes_code=strokes_code,
            **values,
        )
        return text.rstrip() + "\n"
