"""The quiz's score, and the boards that it goes on to."""

import pytest

from solver import hunt, snapshots
from solver.play import practice
from solver.play.practice import DRILLS, next_board, tempts
from solver.play.quiz import Quiz
from solver.play.worksheet import Result, mark
from solver.samples import SAMPLES
from tests.harness.boards import board, full

QUIZ = Quiz(hunt(board("101/090/203")))


def test_water_is_no_answer():
    missed = QUIZ.pick((2, 2))
    assert QUIZ.pick((0, 1)).pick((0, 0)).score == 1
    assert missed.pick((0, 1)).weakness == "too-big"


def test_the_weakness_is_the_rule_missed_most_and_then_the_latest():
    twice_too_big = QUIZ.pick((2, 2)).pick((2, 2)).pick((2, 0))
    assert twice_too_big.weakness == "too-big"
    assert twice_too_big.pick((2, 0)).pick((0, 0)).weakness == "same-size"


def test_a_skipped_quiz_counts_against_all_its_meals():
    skipped = QUIZ.pick((0, 0)).stop()
    assert (skipped.score, skipped.asked) == (1, 3)
    assert mark(QUIZ.hunt.puzzle, Result(5, (1, 1))).quiz == (1, 3)


@pytest.mark.parametrize(
    ("fault", "tempting", "plain"),
    [
        ("lower", "001/019/000", "010/091/000"),
        ("further-right", "000/191/000", "010/190/000"),
        ("farther", "090/030/110", "091/000/010"),
        ("unreachable", "1300/3900/0000/0001", "130/391/000"),
        ("too-big", "930/000/001", "910/000/003"),
        ("same-size", "920/000/001", "910/000/002"),
    ],
)
def test_what_tempts_a_fault(fault, tempting, plain):
    first_scenes = [snapshots(hunt(board(picture))).scene(0) for picture in (tempting, plain)]
    assert [tempts(scene, fault) for scene in first_scenes] == [True, False]


@pytest.mark.parametrize("fault", DRILLS)
def test_the_next_boards_tempt_the_fault_and_the_easier_is_the_shorter(fault):
    for last in (board("90/01"), SAMPLES[2], SAMPLES[3], full(12)):
        easier, harder = (hunt(next_board(last, fault, level)) for level in (False, True))
        assert easier.puzzle.n < harder.puzzle.n
        assert len(easier.meals) < len(harder.meals)
        assert easier.answer < harder.answer
        for record in (easier, harder):
            scenes = map(snapshots(record).scene, range(len(record.meals)))
            assert any(tempts(scene, fault) for scene in scenes)


def test_the_search_for_a_next_board_ends_though_none_tempts(monkeypatch):
    monkeypatch.setattr(practice, "tempts", lambda scene, fault: False)
    assert next_board(SAMPLES[3], "lower", harder=True).n == 7
