import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import encode
from tests.harness.boards import SAMPLE_4, code, puzzles
from tests.harness.markup import words


def check(client, board, log):
    return client.post(f"/p/{board}/log", data={"log": log})


def lines(*meals):
    return "".join("meal row={} col={} time={} size={}\n".format(*meal) for meal in meals)


@pytest.mark.parametrize(
    ("log", "first_wrong", "sentences"),
    [
        (
            "hi\n" + lines((2, 4, 2, 2), (3, 5, 4, 3), (3, 4, 5, 3), (1, 4, 7, 3)),
            "4",
            ["on line 5", "takes (1, 4)", "cells as (column, row) from 1, the total time"],
        ),
        (lines((3, 1, 2, 2), (4, 2, 2, 2)), "3", ["early, after 2 of 35", "size before growing"]),
        (lines((3, 1, 3, 2)), "1", ["at 2 s. This one arrives at 3 s"]),
        (lines((3, 1, 0, 2)), "1", ["move the print"]),
        ("3 1\n4 2", "unknown", ["no “meal” line", "paste the code itself"]),
    ],
)
def test_a_log(client, log, first_wrong, sentences):
    response = check(client, SAMPLE_4, log)
    assert f'data-first-wrong="{first_wrong}"' in response.text
    assert [sentence for sentence in sentences if sentence not in words(response)] == []


def test_a_right_log(client):
    response = check(client, code("91/00"), "<script>" + lines((1, 2, 1, 2)))
    assert 'data-first-wrong="none"' in response.text
    assert "(row, column) from 1" in words(response)
    assert "<script>" not in response.text


@settings(max_examples=200)
@given(
    puzzles(high=3), st.lists(st.tuples(*[st.integers(-1, 4) | st.just(10**17)] * 4), max_size=6)
)
def test_any_log_is_answered(client, puzzle, meals):
    assert "data-first-wrong" in check(client, encode(puzzle), lines(*meals)).text
