"""The routes of challenges: playing, making, the levels and sets."""

import html
import io
import json
import re

import pytest
from PIL import Image

from solver import encode
from solver.formats.challenge_codes import decode_challenge, encode_challenge
from solver.formats.set_codes import encode_set
from solver.formats.sets import Entry
from solver.play.levels import LEVELS, drawn
from tests.harness.boards import board, code, full
from tests.harness.markup import values, words

WALL = "/c/" + encode_challenge(LEVELS["wall"])
TIE = "/c/" + encode_challenge(LEVELS["higher"])
MAKE = f"/p/{code('160/600/091')}/make"


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def test_the_page_holds_no_solution_and_no_route(client):
    page = client.get(WALL)
    assert values(page) == "160000091"
    assert page.text.count("data-piece=") == 1
    assert f"{WALL}/preview.png" in page.text
    assert code("160/600/091") not in page.text
    assert Image.open(io.BytesIO(client.get(WALL + "/preview.png").data)).size == (1200, 600)


def test_a_miss_is_cut_at_its_moment_and_says_why(client):
    result = client.get(TIE + "/swim?at=2").json
    assert (result["moves"][0].isupper(), len(result["moves"])) == (True, 1)
    assert text_of(result["miss"]) == (
        "It ate 2 before 1. 2 and 1 were both 1 step away, and 2 is higher."
    )


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_kind_of_miss_has_its_words(client, lang):
    said = set()
    for challenge in (
        drawn("1a 3 . / . 1b . / 2c 9 1!", 6),
        drawn("3a . 1 / . . . / 2b . 1", 9),
        drawn("1b . 1a / . . . / 2c 6 .", 9, eaten=2),
        drawn("1 6 . / . . . / . 9 1", 6, eaten=2, seconds=7),
        drawn("1 6 . / . . . / . . 1", 9, seconds=6),
    ):
        for row, col in challenge.water:
            url = f"/c/{encode_challenge(challenge)}/swim?at={3 * row + col}&lang={lang}"
            said.add(text_of(client.get(url).json["miss"]))
    assert len(said) >= 10
    assert not any("[" in text or "%" in text for text in said)


def test_the_line_to_send_back_has_no_local_link(client):
    local, hosted = (client.get(WALL, base_url=at).text for at in (None, "https://shark.example"))
    assert 'data-address=""' in local
    assert f'data-address="https://shark.example{WALL}"' in hosted


def test_hints_come_one_at_a_time(client):
    answers = [client.get(f"{WALL}/hints?count={count}").json for count in (1, 2, 3)]
    assert [(len(each["texts"]), each["rows"], each["solution"]) for each in answers] == [
        (1, [], None),
        (2, [1], None),
        (3, [1], [3]),
    ]


def test_making_counts_and_offers_to_tighten(client):
    loose = client.get(MAKE + "/count?lifted=3&marked=8")
    assert "5 solutions" in words(loose)
    assert "Tighten the goal to one solution" in words(loose)
    tight = client.get(MAKE + "/count?lifted=3&marked=0-8")
    assert "Exactly 1 solution" in words(tight)
    assert WALL in tight.text


def test_the_maker_is_told_of_a_puzzle_that_cannot_be_missed(client):
    assert "nothing to solve" in words(client.get(f"/p/{code('91/11')}/make/count?lifted=0&fish=1"))
    assert "nothing to solve" not in words(client.get(MAKE + "/count?lifted=3&marked=0-8"))


def test_a_new_draft_numbers_only_the_first_meals_of_a_long_hunt(client):
    page = client.get(f"/p/{code('9111/1111/1111/1111')}/make")
    assert len(json.loads(re.search("data-choices='(.*?)'", page.text)[1])["marked"]) == 9


def test_past_the_limit_nothing_is_counted(client):
    drawing = code("/".join(["911" + "0" * 17] + ["0" * 20] * 19))
    made = client.get(f"/p/{drawing}/make/count?lifted=0-1&marked=2")
    assert "too many to count" in words(made)
    assert client.get(re.search(r"/c/\w+", made.text)[0] + ".json").json["solutions"] is None


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (WALL[:-2], "cut short"),
        (f"/c/{code('90/01')}", "unknown format version"),
        (WALL + "/swim?at=0", "water cell"),
        (WALL + "/swim?at=3-4", "water cell"),
        (WALL + "/swim?at=9", "cells of the board"),
        (MAKE + "/count?lifted=2", "one to three pieces"),
        (MAKE + "/count?lifted=0-1-3-8", "one to three pieces"),
        (f"/p/{encode(full(21))}/make", "at most 20×20"),
        ("/play/daily?date=soon", "not a date"),
        ("/play/surprise?difficulty=evil", "easy, medium, hard"),
    ],
)
def test_refusals(client, url, cause):
    response = client.get(url)
    assert response.status_code == 400
    assert cause in words(response)


def test_play_links_to_every_level_and_to_a_daily_puzzle(client):
    linked = re.findall(r'href="/c/(\w+)"', client.get("/play").text)
    assert [decode_challenge(each) for each in linked] == list(LEVELS.values())
    today = client.get("/play/daily")
    assert today.headers["Cache-Control"] == "no-store"
    assert "Puzzle of the day, 20" in words(client.get(today.location))


def test_a_worksheet_takes_challenges_among_its_boards(client):
    wall = Entry(LEVELS["wall"], "Wall")
    link = "/set/" + encode_set([wall, Entry(board("90/01")), wall])
    assert 'id="swim"' in client.get(link + "/work").text
    assert 'id="total"' in client.get(link + "/work?total=4", follow_redirects=True).text
    summary = client.get(link + "/work?results=4-2-x").text
    assert "2/3\nO Wall (Tries: 4)\nO Board 2\nX Wall\n" in summary
    assert [client.get(f"{link}/{number}.out").status_code for number in (1, 2)] == [404, 200]
    for suffix in (".zip", ".html"):
        assert client.get(link + suffix).status_code == 200
    assert "no plain board" in words(client.get(f"/set/{encode_set([wall])}.zip"))
