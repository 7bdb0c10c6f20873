"""The library's five rules against a plain model, in two tabs. It is judged by what /mine shows.

1. The kept drawing equals the screen.  2. Undo stays inside a drawing.  3. Opening keeps nothing.
4. What is given up is an earlier version.  5. Only the person deletes, and can take that back.
"""

from dataclasses import dataclass, field
from random import Random

import pytest
from playwright.sync_api import expect

from solver import encode
from solver.edits import paint
from solver.formats.judge_text import write_rows
from solver.puzzle import Puzzle
from solver.samples import SAMPLES
from tests.harness.boards import picture
from tests.harness.driving import cell, codes_in, expect_board, paste, pick, versions_of

MOVES = 45


@dataclass(eq=False)
class Drawing:
    start: Puzzle
    id: str = ""
    kept: Puzzle | None = None
    is_deleted: bool = False
    versions: set = field(default_factory=set)


@dataclass
class View:
    """A drawing as one tab has it."""

    drawing: Drawing
    now: Puzzle
    past: list = field(default_factory=list)
    future: list = field(default_factory=list)
    written: Puzzle | None = None
    is_undoing: bool = False

    def show(self, puzzle):
        drawing = self.drawing
        if drawing.kept is None and drawing.start.fish_count:
            drawing.versions.add(drawing.start)
        if drawing.kept not in (None, self.written, puzzle):
            drawing.versions.add(drawing.kept)
        self.now = self.written = drawing.kept = puzzle
        drawing.is_deleted = False

    def edit(self, puzzle):
        if puzzle != self.now:
            self.past, self.future, self.is_undoing = [*self.past, self.now], [], False
            self.show(puzzle)

    def travel(self, is_undo):
        source, target = (self.past, self.future) if is_undo else (self.future, self.past)
        if source:
            if is_undo and not self.is_undoing:
                self.drawing.versions.add(self.now)
            self.is_undoing = is_undo
            target.append(self.now)
            self.show(source.pop())

    def come_back(self):
        """The drawing is opened again, and shows what the library has."""
        kept = self.drawing.kept
        self.written, self.is_undoing = None, False
        if kept and kept != self.now and not self.drawing.is_deleted:
            self.past, self.now, self.future = [*self.past, self.now], kept, []


class Tab:
    def __init__(self, context, drawings, rng):
        self.context, self.drawings, self.rng = context, drawings, rng
        self.begin()

    def begin(self):
        self.page, self.views = self.context.new_page(), {}
        first = self.new_board()
        self.page.goto(f"/p/{encode(first)}")
        self.look_at(first)

    def new_board(self):
        values = [self.rng.choice([0, 1, 2, 6]) for _ in range(15)]
        return Puzzle.from_values(4, bytes([*values, 9]))

    def look_at(self, puzzle):
        self.view = View(Drawing(puzzle), puzzle)
        self.drawings.append(self.view.drawing)
        self.views[self.view.drawing] = self.view

    def return_to(self, drawing):
        self.view = self.views.setdefault(drawing, View(drawing, drawing.kept))
        self.view.come_back()

    def paint(self):
        row, col = (self.rng.randrange(self.view.now.n) for _ in range(2))
        value = self.rng.choice([0, 1, 3, 6, 9])
        pick(self.page, value)
        cell(self.page, row, col).click()
        self.view.edit(paint(self.view.now, row, col, value))

    def undo(self):
        self.page.keyboard.press("Control+z")
        self.view.travel(is_undo=True)

    def redo(self):
        self.page.keyboard.press("Control+y")
        self.view.travel(is_undo=False)

    def paste(self):
        self.look_at(self.new_board())
        paste(self.page, write_rows(self.view.now))

    def clear(self):
        self.page.click("#clear")
        now = self.view.now
        if now.fish_count:
            self.look_at(Puzzle(now.n, bytes(now.n**2), now.shark))

    def look_and_go_back(self):
        drawing = self.view.drawing
        if drawing.kept and not drawing.is_deleted:
            self.page.get_by_role("button", name="Sample 4").click()
            expect_board(self.page, picture(SAMPLES[3]))
            self.page.click("#back")
            self.return_to(drawing)

    def open(self):
        kept = [each for each in self.drawings if each.kept and not each.is_deleted]
        if kept:
            drawing = self.rng.choice(kept[-3:])
            self.page.click("#mine")
            self.page.click(f'[data-kept="{drawing.id}"] a')
            self.return_to(drawing)

    def back(self):
        self.page.click("#replay-link")
        self.page.wait_for_url("**/replay")
        self.page.go_back()
        self.view.come_back()

    def reload(self):
        self.page.reload()
        self.view.come_back()

    def close(self):
        self.page.close()
        self.begin()

    def move(self):
        name = self.rng.choice(
            [
                *["paint"] * 7 + ["undo"] * 4 + ["open"] * 3,
                *("redo", "redo", "paste", "clear", "look_and_go_back", "back", "reload", "close"),
            ]
        )
        self.page.bring_to_front()
        getattr(self, name)()
        expect_board(self.page, picture(self.view.now))
        expect(self.page.locator("#undo")).to_be_enabled(enabled=bool(self.view.past))
        self.view.drawing.id = self.page.evaluate("history.state.document")


def expect_library(library, drawings, with_versions):
    library.reload()
    kept = [each for each in drawings if each.kept and not each.is_deleted]
    rows = library.locator("[data-kept]")
    ids = rows.evaluate_all("(all) => all.map((row) => row.dataset.kept)")
    shown = dict(zip(ids, codes_in(rows.locator("a"), "href"), strict=True))
    assert shown == {each.id: encode(each.kept) for each in kept}
    for each in kept if with_versions else ():
        versions = versions_of(library.locator(f'[data-kept="{each.id}"]'))
        assert set(map(encode, each.versions - {each.kept})) <= set(versions)


@pytest.mark.parametrize("seed", range(3))
def test_the_library_is_always_what_the_model_has(context, seed):
    rng, drawings = Random(seed), []
    library = context.new_page()
    library.goto("/mine")
    tabs = [Tab(context, drawings, rng) for _ in range(2)]
    for _ in range(MOVES):
        rng.choice(tabs).move()
        expect_library(library, drawings, with_versions=False)
    assert sum(len(each.versions) for each in drawings) > 5

    deleted = next(each for each in drawings if each.kept)
    library.locator(f'[data-kept="{deleted.id}"]').get_by_role("button", name="Delete").click()
    deleted.is_deleted = True
    expect_library(library, drawings, with_versions=False)
    library.get_by_label("Deleted").check()
    library.get_by_role("button", name="Restore", exact=True).click()
    deleted.is_deleted = False
    expect_library(library, drawings, with_versions=True)
