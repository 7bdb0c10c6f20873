import gzip
import io
import re
import runpy

import pytest

from solver import encode, hunt
from solver.formats.judge_text import write_puzzle
from solver.mistakes.boards import CATALOGUE
from solver.mistakes.catalogue import BY_KEY
from solver.replay.marks import Look
from solver.samples import SAMPLES
from tests.harness.boards import IDS, SAMPLE_4, board, code, full, longest
from tests.harness.markup import by_id, values, words
from tests.solver import reference
from webapp.core.tables import cell_parts
from webapp.course import plain_solution
from webapp.replay.player_state import PlayerState


def test_a_second_is_a_whole_table_with_its_reason(client):
    page = client.get(f"/p/{SAMPLE_4}/replay?t=10")
    assert values(page).startswith("549034430345")
    assert "(0, 4), (1, 1), (1, 3). The topmost of them is (0, 4)" in words(page)
    for time in (0, 9, 11, 12, 60):
        assert f'href="?t={time}"' in page.text


@pytest.mark.parametrize(("time", "target"), [(0, 0), (2, 0), (3, 2), (4, 2)])
def test_a_meal_back_is_the_last_meal_before_this_second(time, target):
    assert PlayerState(hunt(board("901/000/001")), time).targets["meal-back"] == target


def test_every_mark_changes_a_cells_attributes():
    marks = [{"status": "edible"}, {"role": "tied"}, {"ahead": ("up",)}, {"swum": ("up",)}]
    marks += [
        {},
        {"distance": 1},
        {"shade": 1},
        {"number": 1},
        {"shark": 2},
        {"shark": 2, "facing": "up"},
    ]
    assert len({cell_parts(Look(1, **mark))[0] for mark in marks}) == len(marks)


@pytest.mark.parametrize("time", ["61", "9" * 5000], ids=["one past", "huge"])
def test_a_second_past_the_end_is_the_end(client, time):
    assert by_id(client.get(f"/p/{SAMPLE_4}/replay?t={time}"), "time") == "60"


@pytest.mark.parametrize(
    ("picture", "sentence"),
    [("90/00", "The sea is empty"), ("90/02", "too big to eat"), ("93/31", "bigger ones: (1, 1)")],
)
def test_an_answer_of_zero_says_why(client, picture, sentence):
    assert sentence in words(client.get(f"/p/{code(picture)}/replay"))


def test_the_search_of_one_meal(client):
    url = f"/p/{code('900/330/101')}/inspect?view="
    assert " 0  1  2\n-1 -1  3\n 6  5  4\n" in client.get(url + "distances").text
    assert 'data-copy="4 2 2\n6 2 0\n"' in client.get(url + "ranking").text
    rings = client.get(url + "rings")
    assert 'data-note="4"' in rings.text
    assert 'data-note="5"' not in rings.text
    assert "This search 7 5 The whole hunt 23 19" in words(rings)


def test_edit_from_here(client):
    moved = client.get(f"/p/{code('911/000/001')}/from?t=3", follow_redirects=True)
    assert values(moved) == "000009001"
    assert "starts at size 3 with 0 eaten" in words(moved)
    inside = client.get(f"/p/{code('92/31')}/from?t=1", follow_redirects=True)
    assert values(inside) == "9231"
    assert "1 s earlier, at the start of that trip" in words(inside)


def test_the_step_data_of_the_worst_boards_is_within_budget(client):
    for puzzle in (longest(64), full(64)):
        response = client.get(f"/p/{encode(puzzle)}/steps", headers={"Accept-Encoding": "gzip"})
        assert len(response.data) <= 500_000 < len(gzip.decompress(response.data))


def test_the_quiz_gives_nothing_away(client):
    page = client.get(f"/p/{SAMPLE_4}/quiz")
    assert 'id="board"' in page.text
    for spoiler in ("/replay", "/debug", f'/p/{SAMPLE_4}"', "chosen", 'id="answer"', ".png?"):
        assert spoiler not in page.text
    assert "60" not in words(page)


def test_the_gallery_has_every_mistake(client):
    page = client.get("/examples").text
    assert {BY_KEY[key].id for key in re.findall(r"mistake=([\w-]+)", page)} == set(IDS)


def test_the_plain_solution_is_right_and_is_the_one_shown(client, monkeypatch, capsys):
    for puzzle in (*SAMPLES, *CATALOGUE):
        monkeypatch.setattr("sys.stdin", io.StringIO(write_puzzle(puzzle)))
        runpy.run_path(plain_solution.__file__, run_name="__main__")
        assert int(capsys.readouterr().out) == reference.answer(puzzle)
    assert "distance, row, col = min(food)" in client.get("/rules").text


def test_a_reason_holds_mid_trip_and_in_the_bottom_row(client):
    assert "4 steps from (0, 0)" in words(client.get(f"/p/{code('900/000/001')}/replay?t=3"))
    said = words(client.get(f"/p/{SAMPLE_4}/replay?t=42"))
    assert "the leftmost of those in its row" in said
    assert "top row" not in said


def test_a_row_of_the_log_leads_to_the_second_of_its_reason(client):
    page = client.get(f"/p/{SAMPLE_4}/replay?t=7").text
    assert '<a href="?t=0"><span>1</span>' in page
    assert '<a href="?t=7" aria-current="step"><span>5</span>' in page


def test_the_last_search_marks_walled_off_fish(client):
    page = client.get(f"/p/{code('93/31')}/inspect").text
    assert "(1, 1) fish of size 1, edible, walled off" in page


@pytest.mark.parametrize("suffix", ["/replay", ".png", ".gif"])
def test_the_ranking_is_a_view(client, suffix):
    assert client.get(f"/p/{code('91/01')}{suffix}?view=ranking").status_code == 200
