"""Any trace that decodes can be replayed, however little sense its meals make."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import encode, hunt
from solver.engine.given import GivenMeal
from solver.formats.trace_codes import MAX_LENGTH, Observed, decode_trace, encode_trace
from tests.harness.boards import board, puzzles
from webapp.replay.comparison import Comparison
from webapp.replay.step_data import step_data
from webapp.share.pictures.frames import parted

ODD_NUMBERS = st.sampled_from([-1, 0, 7, 650, 651, 10**18, -(10**18)])


@st.composite
def traces(draw):
    """A right hunt, and a trace whose meals mostly move on in time, to any cell at all."""
    right = hunt(draw(puzzles(high=4, mid_hunt=draw(st.booleans()))))
    shared = draw(st.integers(0, len(right.meals)))
    time, parts = (
        right.time_after(shared),
        [draw(st.sampled_from(["1", "1t", "1s", "1ts"])), shared],
    )

    def usually(number, *others):
        rarely = st.one_of(ODD_NUMBERS, *map(st.just, others))
        return draw(rarely) if draw(st.integers(0, 9)) == 9 else number

    for _ in range(draw(st.integers(0, 5))):
        time += draw(st.integers(1, 3))
        row, col = (usually(draw(st.integers(0, right.puzzle.n - 1))) for _ in "rc")
        size = usually(draw(st.integers(1, 10)), "")
        parts.append(f"{row}.{col}.{usually(time, '')}.{size}")
    parts.append(draw(st.sampled_from(["end", "hang", "crash", "cut"])))
    return right, "_".join(map(str, parts))


def expect_to_replay(client, code, trace):
    for path in ("debug?by=judge&got=1&", "debug?by=judge&got=1&t=999&", "steps?", "parting.png?"):
        assert client.get(f"/p/{code}/{path}trace={trace}").status_code == 200


@pytest.mark.parametrize("trace", ["1ts_0_0.0.2.2_0.0.3.3_end", "1_0_0.0.._0.0.._hang"])
def test_a_shark_that_eats_the_cell_where_it_stands(client, trace):
    expect_to_replay(client, "Z00001166g9G", trace)


@settings(max_examples=20)
@given(traces())
def test_the_page_the_steps_and_the_picture_take_any_trace(client, drawn):
    right, trace = drawn
    expect_to_replay(client, encode(right.puzzle), trace)


@settings(max_examples=150)
@given(traces())
def test_every_second_of_any_trace_can_be_drawn(drawn):
    right, trace = drawn
    comparison = Comparison.of_trace(right, decode_trace(trace, right))
    steps = json.loads(step_data(comparison.shown, mistaken=True))["steps"]
    assert len(steps) == comparison.shown.answer + 1
    for frame in parted(right, comparison.shown, comparison.parting):
        assert sum(look.shark > 0 for look in frame.cells.values()) == 1


@pytest.mark.parametrize("time", [10**18, 10**30])
def test_meals_that_do_not_fit_a_link_are_cut(time):
    right = hunt(board("90/01"))
    meals = (GivenMeal((0, 0), time, 2),) * 250
    trace = encode_trace(Observed(meals, None, True, True), right)
    assert len(trace) <= MAX_LENGTH
    assert decode_trace(trace, right).ending == "cut"
