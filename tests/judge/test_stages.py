"""The ladder: no board needs a later rule, and each known mistake fails its own stage first."""

from functools import partial

import pytest
from hypothesis import given

from solver import answer
from solver.design.cases import fixed_cases, random_cases
from solver.design.stages import STAGES, ladder, stage_number, stage_of
from solver.design.stages.ladder import MADE_FOR
from solver.engine.rules import Rules, grow
from solver.engine.search import nearest
from solver.mistakes.catalogue import MISTAKES, Mistake
from tests.harness.boards import board, puzzles

LADDER = ladder(1)
OWN_STAGE = {
    "eats-water": "one-fish",
    "manhattan": "walls",
    "manhattan-reachable": "walls",
    "equal-blocks": "equal",
    "eats-equal": "equal",
    "waits-for-unreachable": "walled-off",
    "start-blocks": "next-meal",
    "stops-at-unreachable": "nearest-by-path",
    "count-not-reset": "count-restarts",
    "bfs-order": "tie-top",
    "left-first": "tie-top",
    "bottom-first": "tie-top",
    "last-tied": "tie-top",
    "smaller-first": "tie-top",
    "right-first": "tie-left",
    "forgets-unreachable": "wall-opens",
    "size-cap": "big-shark",
    "eats-itself": "big-shark",
    "eats-start": "big-shark",
    "time-cap": "big-sea",
    "small-infinity": "big-sea",
}


def waits_without_food(sea, blocked, edible):
    return nearest(sea, blocked, edible) if edible or sea.time else (1, sea.shark)


def one_meal_only(sea, blocked, edible):
    return (0, 0) if sea.time else nearest(sea, blocked, edible)


def aims_by_straight_distance(sea, blocked, edible):
    in_reach = edible & sea.board.grid.reach(sea.shark, blocked)
    return nearest(sea, blocked, nearest(sea, 0, in_reach)[1])


def without_rule(name, **rules):
    return Mistake(name, partial(Rules, **rules))


# Programs that lack a rule which no catalogued mistake is about.
LACKING = {
    without_rule("moves-without-food", search=waits_without_food): "no-food",
    without_rule("one-meal-only", search=one_meal_only): "next-meal",
    without_rule("aims-straight", search=aims_by_straight_distance): "nearest-by-path",
    without_rule("never-grows", grow=lambda size, eaten: (size, eaten)): "grows",
    without_rule("grows-once", grow=lambda s, e: grow(s, e) if s == 2 else (s, e)): (
        "count-restarts"
    ),
}
WRONG = {**{mistake: OWN_STAGE[mistake.id] for mistake in MISTAKES}, **LACKING}


@pytest.mark.parametrize("stage", MADE_FOR)
def test_a_board_that_was_made_for_a_stage_needs_its_rule_and_is_in_it(stage):
    made = {board(picture) for picture in MADE_FOR[stage]}
    assert {stage_of(puzzle) for puzzle in made} == {stage}
    assert made <= set(LADDER[stage])


def test_no_stage_is_empty():
    assert [stage for stage in STAGES if not LADDER[stage]] == []


def test_each_mistake_passes_the_earlier_stages_and_fails_its_own():
    def first_failed(mistake):
        for stage, boards in LADDER.items():
            if any(mistake.result(puzzle) != answer(puzzle) for puzzle in boards):
                return stage

    assert {m.key: first_failed(m) for m in WRONG} == {m.key: stage for m, stage in WRONG.items()}


@given(puzzles(high=4))
def test_a_program_that_lacks_a_later_rule_is_right_on_any_board(puzzle):
    number = stage_number(stage_of(puzzle))
    later = [mistake for mistake, stage in WRONG.items() if stage_number(stage) > number]
    assert [m.key for m in later if m.result(puzzle) != answer(puzzle)] == []


def test_answers_before_the_big_sea_are_under_n_squared():
    early = [puzzle for stage in STAGES[:-2] for puzzle in LADDER[stage]]
    assert [puzzle for puzzle in early if answer(puzzle) >= puzzle.n**2] == []


@pytest.mark.parametrize("seed", [1, 16236])
def test_every_fixed_and_random_case_is_on_the_ladder(seed):
    boards = [puzzle for own in ladder(seed).values() for puzzle in own]
    assert {*fixed_cases().values(), *random_cases(seed)} <= set(boards)
    assert len(boards) < 250
