import random
import re
from functools import cache

import pytest

from solver.design.stages import STAGES, ladder, stage_number, stage_of
from solver.formats.judge_text import write_puzzle
from solver.puzzle import Puzzle
from tests.course.following import UNCHANGED, versions
from tests.harness.markup import words
from tests.solver import reference
from webapp.course.programs import LANGUAGES, program
from webapp.course.steps import steps
from webapp.course.words.captions import CAPTIONS

PYTHON = versions("python")
compiled = cache(lambda source: compile(source, "hints", "exec"))


def is_right(source, puzzle):
    lines, printed = iter(write_puzzle(puzzle).splitlines()), []
    exec(compiled(source), {"input": lines.__next__, "print": printed.append})
    return printed == [reference.answer(puzzle)]


def first_failed_stage(source):
    for stage, boards in ladder(0).items():
        if not all(is_right(source, board) for board in boards):
            return stage
    return None


def test_the_python_starter_passes_nothing():
    assert first_failed_stage(program("python").starter) == STAGES[0]


@pytest.mark.parametrize("stage", PYTHON)
def test_the_python_hints_pass_exactly_as_far_as_their_stage(stage):
    following = STAGES[stage_number(stage)]
    assert first_failed_stage(PYTHON[stage]) == (None if following in UNCHANGED else following)


def test_the_hints_are_right_on_any_board_of_their_stage_and_not_just_the_judges():
    rng, seen = random.Random(1), set()
    for _ in range(1500):
        n = rng.randint(3, 5)
        values = rng.choice(["0001", "00016", "0000000166", "000126", "0001123", "000000000226"])
        cells = rng.choices(values, k=n * n)
        cells[rng.randrange(n * n)] = "9"
        board = Puzzle.from_picture("/".join(re.findall("." * n, "".join(cells))))
        stage = stage_of(board)
        seen.add(stage)
        assert is_right(PYTHON.get(stage, PYTHON["tie-left"]), board), write_puzzle(board)
    assert seen >= set(PYTHON)


def test_a_steps_board_shows_its_rule_and_defeats_the_program_so_far():
    before = program("python").starter
    for step in steps()[:-1]:
        board = step.state.hunt.puzzle
        assert stage_of(board) == step.stage
        if step.stage in PYTHON:
            assert not is_right(before, board), step.stage
            before = PYTHON[step.stage]
        assert is_right(before, board), step.stage


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_makes_the_same_small_changes(language):
    changes = program(language).changes
    assert [change.name for change in changes] == list(CAPTIONS)
    assert [*versions(language), *UNCHANGED] == list(STAGES)
    for change in changes:
        added = [line for place in change.places for line in place if line.action == "add"]
        assert len(added) <= 17, change.name


def test_the_rings_end_at_the_fish():
    walls = steps()[stage_number("walls") - 1]
    assert [ring.cells for ring in walls.rings[:2]] == [[(0, 1)], [(0, 0), (1, 1)]]
    assert (len(walls.rings) - 1, walls.answer) == (6, 6)
    assert (0, 3) in walls.rings[-1].cells


@pytest.mark.parametrize("url", ["/learn", "/rules"])
def test_both_addresses_have_the_rules_and_the_steps(client, url):
    page = client.get(url)
    assert "Equal fish let it pass" in words(page)
    assert re.findall(r'<template data-step="([\w-]+)"', page.text) == list(STAGES)
    assert "`" not in page.text
