"""What is told of a program's shark is what its logging twin did, whatever its style."""

from functools import partial
from random import Random
from unittest.mock import patch

import pytest

from solver.design.random_boards import lively
from solver.formats.judge_text import write_puzzle
from solver.judge.single import run_once
from solver.puzzle import Puzzle
from tests.judge.recording.in_process import drive, executed
from tests.judge.recording.styles import Style
from webapp.judge.stepper.starts import find_false_start

SYMMETRIC = [Puzzle.from_picture(each) for each in ("91/10", "911/120/103", "011/190/102")]


def board_for(style, chance):
    """A board on which the bug shows, if one of a few does."""
    for _ in range(12):
        puzzle = lively(chance, chance.randint(2, 4), chance.uniform(0.3, 1))
        puzzle = chance.choice([puzzle] * 12 + SYMMETRIC)
        if truth_of(style, puzzle) != truth_of(Style(**vars(style) | {"bug": None}), puzzle):
            break
    return puzzle


def truth_of(style, puzzle):
    """The cell, the total and the size at each meal that the twin takes."""
    meals = []

    def log(row, col, total, size):
        meals.append(((row, col), total, size))

    executed(style.source(logs=True), write_puzzle(puzzle), log=log)
    return meals


def falsehoods(style, trace, truth):
    """Whatever the account says that the twin did not do."""
    lines = style.source().splitlines()
    seen = trace.observed.meals
    if len(seen) > len(truth) or (len(seen) < len(truth) and trace.observed.ending != "cut"):
        yield f"{len(seen)} meals for {len(truth)}"
    for own, true in zip(seen, truth, strict=False):
        if any(part not in (None, true_part) for part, true_part in zip(own, true, strict=True)):
            yield f"{own} for {true}"
    if trace.erasure and "# erases" not in lines[trace.erasure.line - 1]:
        yield f"{trace.erasure}"
    for line, mark in zip(trace.lines, ("# removes", "# times", "# grows"), strict=True):
        if line and mark not in lines[line - 1] and "# erases" not in lines[line - 1]:
            yield f"line {line} for {mark}"


def accounts(seed, folder):
    """For each variant of one program on one board: its account, if any, and what is false."""
    chance = Random(seed)
    style = Style.at_random(chance)
    puzzle = board_for(style, chance)
    truth = truth_of(style, puzzle)
    window = chance.choice([600, 3000])  # a run that is longer is surveyed, as on a large board
    for variant in style.variants(chance):
        assert truth_of(variant, puzzle) == truth
        with patch("solver.judge.recording.recorded.WINDOW", window):
            evidence = drive(variant.source(), partial(run_once, puzzle), folder).evidence
        assert find_false_start(evidence) is None
        if trace := evidence.recorded.trace:
            told = trace.parting and trace.parting.number, trace.reason, bool(trace.erasure)
            yield told, [(variant, each) for each in falsehoods(variant, trace, truth)]
        else:
            yield None, []


@pytest.mark.parametrize(
    "first", [0, *(pytest.param(first, marks=pytest.mark.corpus) for first in range(20, 200, 20))]
)
def test_an_account_is_true_and_no_harmless_change_makes_it_another(first, tmp_path):
    followed = []
    for seed in range(first, first + 20):
        told, false = zip(*accounts(seed, tmp_path), strict=True)
        assert [each for variant in false for each in variant] == [], seed
        assert len(set(told) - {None}) <= 1, seed
        followed += [each is not None for each in told]
    assert sum(followed) > 0.5 * len(followed)  # saying nothing would be true too


@pytest.mark.parametrize("seed", [1108, 1162, 1271])
def test_seeds_that_once_gave_a_false_account(seed, tmp_path):
    assert [false for _told, false in accounts(seed, tmp_path) if false] == []
