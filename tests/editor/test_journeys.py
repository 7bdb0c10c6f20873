"""Seeded random journeys through the editor, outages included, beside a model made of lists."""

from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from solver import answer, encode
from solver.design.random_boards import lively
from solver.edits import flip, paint, resize, rotate
from solver.formats.judge_text import write_rows
from solver.puzzle import Puzzle
from solver.samples import SAMPLES
from tests.harness.boards import picture
from tests.harness.driving import OUTAGE, PICTURE, cell, expect_board, open_tools, pick


class Model:
    def __init__(self):
        self.past, self.now, self.future = [], SAMPLES[2], []

    def step(self, puzzle):
        if puzzle != self.now:
            self.past, self.now, self.future = [*self.past, self.now], puzzle, []

    def open(self, puzzle):
        self.past, self.now, self.future = [], puzzle, []

    def travel(self, source, target):
        if source:
            target.append(self.now)
            self.now = source.pop()


def shifted_down(puzzle):
    return Puzzle.from_values(puzzle.n, puzzle.values[-puzzle.n :] + puzzle.values[: -puzzle.n])


def move(page, model, rng, online):
    now, kind = (
        model.now,
        rng.choice(["paint"] * 4 + ["button", "button", "undo", "undo", "redo", "text", "reload"]),
    )
    if kind == "paint":
        row, col, value = rng.randrange(now.n), rng.randrange(now.n), rng.choice([0, 1, 1, 2, 6, 9])
        pick(page, value)
        cell(page, row, col).click()
        model.step(paint(now, row, col, value))
    elif kind == "button":
        results = {
            "Rotate": rotate(now),
            "Flip": flip(now),
            "Clear": replace(now, fish=bytes(now.n**2)),
        }
        results |= {
            "Larger": resize(now, now.n + 1),
            "Smaller": resize(now, max(now.n - 1, 2)),
        }
        results |= {"Sample 5": SAMPLES[4], "Shift down": shifted_down(now)}
        name = rng.choice(list(results))
        page.get_by_role("button", name=name, exact=True).click()
        is_opened = name == "Sample 5" or (name == "Clear" and now.fish_count)
        (model.open if is_opened else model.step)(results[name])
    elif kind in ("undo", "redo"):
        page.keyboard.press("Control+z" if kind == "undo" else "Control+y")
        model.travel(*(model.past, model.future)[:: 1 if kind == "undo" else -1])
    elif kind == "text" and online:
        model.open(lively(rng, rng.randint(2, 5), 0.5))
        page.fill("#text", write_rows(model.now))
        page.locator("#text").blur()
        expect_board(page, picture(model.now))
    elif kind == "reload" and online:
        expect(page.locator("#reconnecting")).to_be_hidden()
        page.reload()


@pytest.mark.parametrize("seed", range(2))
def test_the_editor_is_always_where_the_model_is(page, expected_errors, seed):
    expected_errors += OUTAGE
    rng, model, online = Random(seed), Model(), True
    page.goto("/")
    open_tools(page)
    for _ in range(40):
        if rng.random() < 0.12:
            page.context.set_offline(online)
            online = not online
        move(page, model, rng, online)
        assert page.evaluate(PICTURE) == picture(model.now)
    page.context.set_offline(False)
    expect(page.locator("#state")).to_have_attribute("data-code", encode(model.now))
    expect(page.locator("#answer")).to_have_text(str(answer(model.now)))
    names = "() => [...document.querySelectorAll('#board td')].map((cell) => cell.ariaLabel)"
    page.wait_for_load_state("networkidle")
    shown = page.evaluate(names)
    page.goto(f"/p/{encode(model.now)}")
    assert shown == page.evaluate(names)
