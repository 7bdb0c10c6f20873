"""Mazes, caves and What if."""

from random import Random

import pytest

from solver import hunt, snapshots
from solver.design.labyrinths import cave, maze
from solver.design.what_if import answers_if
from solver.puzzle import MAX_N, MIN_N
from tests.harness.boards import board


@pytest.mark.parametrize("make", [maze, cave])
def test_every_size_gives_a_board_with_a_meal(make):
    for n in [*range(MIN_N, 13), 33, MAX_N]:
        puzzle = make(Random(n), n)
        assert puzzle.n == n
        assert hunt(puzzle).meals


@pytest.mark.parametrize("make", [maze, cave])
@pytest.mark.parametrize("n", [10, 15, 20])
def test_the_shark_grows_through_doors_and_the_walls_hold(make, n):
    for seed in range(10):
        record = hunt(make(Random(seed), n))
        scenes = map(snapshots(record).scene, range(len(record.meals)))
        assert record.meals[-1].size == 5
        assert {scene.size for scene in scenes if scene.doors()} >= {3, 4}


def test_what_if_paints_the_mirror_images_too_but_never_doubles_the_shark():
    puzzle = board("090/000/000")
    assert answers_if(puzzle, 1) == [1, 0, 1, 2, 1, 2, 3, 2, 3]
    assert answers_if(puzzle, 1, "across") == [3, 0, 3, 4, 1, 4, 5, 2, 5]
    assert answers_if(board("190/000/000"), 9, "both") == [0, 1, 2, 1, 2, 3, 2, 3, 4]
