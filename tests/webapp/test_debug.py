import re

import pytest

from solver import encode
from solver.debugging.boards import CHECKUP
from solver.debugging.mistakes import MISTAKES
from tests.boards import NO_MISTAKE, SAMPLE_4, code
from tests.markup import words

DEBUG = f"/p/{SAMPLE_4}/debug"


def named(response):
    return re.findall(r'<code class="id">(.*?)</code>', response.text)


def checkup(client, mistake):
    query = {"board": list(map(encode, CHECKUP)), "out": list(map(mistake.result, CHECKUP))}
    return client.get(DEBUG, query_string=query)


def test_56_fits_two_mistakes(client):
    page = client.get(DEBUG + "?got=56")
    assert named(page) == ["bfs-order", "left-first"]
    assert "They part at meal 7, at 10 s" in words(page)
    assert "This board tells them apart" in words(page)


@pytest.mark.parametrize("got", ["hangs", "무한 루프", "시간 초과", "TLE", "끝나지 않아요"])
def test_a_hang(client, got):
    page = client.get(f"/p/{code('93/31')}/debug", query_string={"got": got})
    assert named(page) == ["waits-for-unreachable"]


def test_it_never_guesses(client):
    page = client.get(DEBUG + "?got=1234")
    assert named(page) == []
    assert "No known mistake fits" in words(page)
    assert "That is right" in words(client.get(DEBUG + "?got=60"))


def test_a_bad_output_keeps_the_form(client):
    page = client.get(DEBUG + "?got=fifty")
    assert page.status_code == 400
    assert 'value="fifty"' in page.text


def test_a_typo_keeps_what_is_known(client):
    page = client.get(DEBUG, query_string={"got": "56초", "board": encode(CHECKUP[0]), "out": "l4"})
    assert named(page) == ["bfs-order", "left-first"]
    assert "“l4” is not an output" in words(page)


def test_a_checkup_with_gaps_clears_nobody(client):
    outputs = [NO_MISTAKE.result(CHECKUP[0]), "", "", ""]
    page = client.get(DEBUG, query_string={"board": list(map(encode, CHECKUP)), "out": outputs})
    assert "No mistake so far. 3 boards of the check-up still need" in words(page)


def test_the_checkup_names_every_mistake(client):
    for mistake in MISTAKES:
        assert named(checkup(client, mistake)) == [mistake.id]
    assert "All of those are right" in words(checkup(client, NO_MISTAKE))


@pytest.mark.parametrize(
    ("log", "sentences"),
    [
        ("x=2 y=4\nx=3 y=5\nhi\nx=2 y=5", ["Meal 3, on line 4", "(column, row), counted from 1"]),
        ("(3, 1)\n(4, 2)\n(3, 2)\n(3, 0)", ["just as near, but lower", "lines skipped: 0"]),
        ("2\n4\n", ["stops early, after 2 of 35", "total time at each meal"]),
        ("2\n4\n9", ["The log arrives at 9 s", "at 5 s"]),
        ("nothing", ["No meals found"]),
    ],
)
def test_a_log(client, log, sentences):
    said = words(client.post(f"/p/{SAMPLE_4}/log", data={"log": log}))
    assert [sentence for sentence in sentences if sentence not in said] == []
