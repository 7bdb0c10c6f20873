import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import answer, hunt, snapshots
from solver.play.quiz import Quiz
from solver.replay.full_search import FullSearch, total_visits
from solver.replay.marks import Look, changes, look_at, looks, order_looks
from solver.samples import SAMPLES
from tests.harness.boards import board, puzzles
from tests.solver import reference


def test_sample_4_at_ten_seconds():
    now = snapshots(hunt(SAMPLES[3]))[10]
    assert (now.shark, now.size, now.eaten, now.facing) == ((0, 2), 4, 1, "right")
    assert (now.chosen, now.ending) == ((0, 4), None)
    assert now.tied == ((0, 4), (1, 1), (1, 3))
    assert look_at(now, (2, 2)).distance == 2
    assert [look_at(now, cell).status for cell in ((0, 0), (3, 0))] == ["blocked", "edible"]
    assert look_at(now, (0, 4)) == Look(
        3, status="edible", role="chosen", distance=2, shade=2, ahead=("left",)
    )
    assert look_at(now, (1, 1)).role == "tied"
    assert look_at(now, (0, 3)) == Look(distance=1, shade=1, ahead=("left", "right"))


def test_a_fish_that_is_swum_through_stays():
    seconds = snapshots(hunt(board("92/31")))
    assert look_at(seconds[1], (0, 1)) == Look(
        2, shark=2, facing="down", distance=1, shade=1, ahead=("down",), swum=("left",)
    )
    assert look_at(seconds[2], (0, 1)) == Look(2, status="equal", swum=("down", "left"))
    assert seconds[1].as_puzzle() == board("92/31")


def test_walled_off_fish_are_marked_at_the_end():
    (end,) = snapshots(hunt(board("93/31")))
    assert look_at(end, (1, 1)) == Look(1, status="edible", role="walled")


@given(puzzles(mid_hunt=True), st.integers(1, 5))
def test_changes_add_up_to_each_second(puzzle, stride):
    seconds = snapshots(hunt(puzzle))
    shown = {}
    for snapshot, changed in changes(seconds.at(range(0, len(seconds), stride))):
        shown |= changed
        assert list(shown.values()) == looks(seconds[snapshot.time])


@given(puzzles(high=6))
def test_any_moment_as_a_puzzle_has_the_rest_of_the_answer(puzzle):
    total = answer(puzzle)
    for now in snapshots(hunt(puzzle)):
        since = now.scene.departure if now.inside_fish else now.time
        assert answer(now.as_puzzle()) == total - since


@given(puzzles(high=6))
def test_full_searches_match_the_reference(puzzle):
    record = hunt(puzzle)
    searches = [FullSearch(snapshots(record).scene(done)) for done in range(len(record.meals) + 1)]
    for search, slow in zip(searches, reference.meals(puzzle), strict=False):
        assert search.distances == slow["distances"]
        assert search.ranking == slow["food"]
    assert searches[-1].ranking == []
    assert total_visits(record).full == sum(search.visits.full for search in searches)
    assert total_visits(record).early == sum(search.visits.early for search in searches)


@pytest.mark.parametrize(
    ("pick", "fault"),
    [
        ((1, 1), None),
        ((1, 3), "further-right"),
        ((2, 2), "lower"),
        ((0, 0), "farther"),
        ((4, 4), "unreachable"),
        ((3, 4), "too-big"),
        ((4, 0), "same-size"),
        ((0, 1), "no-fish"),
        ((5, 0), "outside"),
    ],
)
def test_why_a_pick_is_wrong(pick, fault):
    scene = snapshots(hunt(board("10000/01910/00100/00006/20061"))).scene(0)
    assert FullSearch(scene).fault(pick) == fault


def test_the_eating_order():
    record = hunt(board("901/000/106"))
    assert [look.note for look in order_looks(record)] == [0, 0, 1, 0, 0, 0, 2, 0, 0]
    assert order_looks(record, by_time=True)[6].note == 6
    assert order_looks(record)[8].status == "blocked"


@pytest.mark.parametrize(("picture", "way"), [("91/00", "right"), ("10/90", "up")])
def test_at_the_end_the_shark_faces_the_way_it_came_in(picture, way):
    assert snapshots(hunt(board(picture)))[-1].facing == way


def test_the_quiz_scores_first_tries_only():
    quiz = Quiz(hunt(board("901/000/001"))).pick((2, 2)).pick((0, 2))
    assert (quiz.done, quiz.score) == (1, 0)
    assert quiz.pick((2, 2)).score == 1


@given(puzzles(high=6))
def test_a_route_is_one_unbroken_line_from_the_start_to_the_fish(puzzle):
    across = {
        "up": (-1, 0, "down"),
        "down": (1, 0, "up"),
        "left": (0, -1, "right"),
        "right": (0, 1, "left"),
    }
    for now in snapshots(hunt(puzzle))[:-1]:
        sides = {divmod(at, puzzle.n): each.ahead + each.swum for at, each in enumerate(looks(now))}
        assert {cell for cell in sides if len(sides[cell]) == 1} == {now.scene.start, now.chosen}
        for (row, col), own in sides.items():
            for down, right, back in map(across.get, own):
                assert back in sides[row + down, col + right]


def test_shades_only_deepen_with_distance():
    board_now = looks(snapshots(hunt(board("900000/" + "000000/" * 4 + "000001")))[0])
    shades = [look.shade for look in sorted(board_now, key=lambda look: look.distance)]
    assert shades == sorted(shades)
    assert {*shades} == {1, 2, 3, 4, 5, 6}
