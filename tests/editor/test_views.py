import io
import re
from dataclasses import replace

import pytest

from solver import encode
from solver.formats.judge_text import write_puzzle
from solver.formats.paste.reader import MAX_TEXT
from tests.harness.boards import DATA, SAMPLE_4, board, code, full
from tests.harness.markup import by_id, values, words
from tests.judge.local.solutions import RIGHT


def edit(client, start, edits):
    return client.post("/edit", data={"code": start, "edits": edits})


def read(client, data, **more):
    return client.post("/read", data={"file": (io.BytesIO(data), "board.txt"), **more})


def test_the_front_page_is_sample_3(client):
    page = client.get("/")
    assert (values(page), by_id(page, "answer")) == ("4321000000901234", "14")
    assert [page.text.count(f'class="{look}"') for look in ("uneaten", "blocked")] == [2, 2]


def test_a_paint_sends_back_only_what_changed(client):
    response = edit(client, code("900/000/002"), "paint:0,1,1 paint:0,2,1")
    assert response.headers["HX-Replace-Url"] == f"/p/{code('911/000/002')}"
    assert re.findall(r'<td id="(\S+)"', response.text) == ["c0-1", "c0-2", "c2-2"]
    assert "uneaten" not in response.text
    assert by_id(response, "answer") == "4"


def test_a_load_sends_the_table(client):
    assert values(edit(client, code("91/00"), f"load:{code('090/010/000')}")) == "090010000"


def test_a_bad_edit_is_named(client):
    response = edit(client, SAMPLE_4, "paint:0,0,1 paint:9,9,<b> paint:0,0,2")
    assert response.status_code == 422
    assert "paint:9,9,&lt;b&gt;" in response.text


def test_notes_on_boards_that_the_judge_cannot_take(client):
    assert "past the judge’s limit" in words(client.get(f"/p/{encode(full(21))}"))
    assert "past the judge’s limit" not in words(client.get(f"/p/{encode(full(20))}"))
    mid_hunt = encode(replace(board("90/01"), size=5, eaten=2))
    for suffix, status in (("", 200), ("/debug", 200), (".txt", 422)):
        response = client.get(f"/p/{mid_hunt}{suffix}")
        assert response.status_code == status
        assert "text format cannot hold" in words(response)


@pytest.mark.parametrize("name", ["powershell-utf16", "cp949-labels", "notepad-bom"])
def test_a_file_is_read(client, name):
    response = read(client, (DATA / f"pastes/{name}.txt").read_bytes())
    assert f'data-load="{code("1020/0391/0310/2001")}"' in response.text


def test_a_board_without_a_shark_waits_for_one(client):
    assert 'data-draft="1001"' in read(client, b"1 0\n0 1").text


@pytest.mark.parametrize(
    "page", [f"/p/{SAMPLE_4}/quiz?title=a", f"/p/{SAMPLE_4}/replay?t=3", f"/set/{SAMPLE_4}"]
)
def test_a_link_opens_what_it_points_at(client, page):
    assert f'data-opens="{page}"' in read(client, f"https://example.org/shark{page}".encode()).text
    said = f"이거 풀어 봐요 (https://example.org{page}) 내일까지"
    assert f'data-opens="{page}"' in read(client, said.encode()).text


def test_boards_keep_their_labels(client):
    text = "반례 1\n2\n9 0\n0 1\n답: 2\n\n# Two fish\n입력\n2\n9 1\n0 1\n\n2\n9 1\n1 1\n"
    assert re.findall('data-name="(.*?)"', read(client, text.encode()).text) == [
        "반례 1",
        "Two fish",
    ]


def test_of_several_files_each_is_listed_or_named(client):
    texts = {"a.in": b"2\n9 0\n0 1", "b.in": b"2\n9 0\n0", "c.in": b"2\n9 1\n0 1"}
    page = client.post(
        "/read", data={"file": [(io.BytesIO(text), name) for name, text in texts.items()]}
    )
    assert re.findall('data-name="(.*?)"', page.text) == ["a", "c"]
    assert "b.in: Line 3 has 1 cell" in words(page)


def test_a_program_leads_to_the_debug_page_and_a_board_in_one_opens_too(client):
    assert "data-program=" in read(client, RIGHT.encode()).text
    both = read(client, f"{RIGHT}\n\n# 2\n# 9 0\n# 0 1\n".encode()).text
    assert f'data-load="{code("90/01")}"' in both
    assert "Test the program" in both


def test_a_thousand_boards_fit_in_a_megabyte(client):
    response = read(client, write_puzzle(full(20)).encode() * 1000)
    assert response.text.count("<b>399</b>") == 1000
    assert len(response.data) < 1_000_000


@pytest.mark.parametrize("size", [MAX_TEXT + 1, 3 * MAX_TEXT])
def test_text_past_the_limit(client, size):
    response = read(client, b"0" * size)
    assert response.status_code == 413
    assert "1 MB" in words(response)


def test_random_boards_are_not_cached(client):
    first, second = (client.get("/random?n=20&density=50") for _ in range(2))
    assert first.text != second.text
    assert first.headers["Cache-Control"] == "no-store"


def test_a_broken_board_is_named_and_the_whole_ones_are_offered(client):
    response = read(client, (DATA / "pastes/refused-first-board-broken.txt").read_bytes())
    assert "Line 2 has 1 cell, not 2. 1 board is whole." in words(response)
    assert re.findall('data-code="(.*?)"', response.text) == [code("1020/0391/0310/2001")]
    assert "data-load" not in response.text


def test_skipped_lines_are_named(client):
    response = client.post("/read", data={"text": "2\n9 0\n0 1\n\n0 1\n1 2"})
    assert f'data-load="{code("90/01")}"' in response.text
    assert words(response) == "Skipped numbers that are not a board. Lines: 5-6"


def dropped(client, texts):
    files = [(io.BytesIO(text), name) for name, text in texts.items()]
    return client.post("/read", data={"file": files})


def test_out_files_are_the_expected_answers_to_their_in_files(client):
    texts = {"a.out": b"2\r\n", "a.in": b"2\n9 0\n0 1", "b.in": b"2\n9 1\n0 0", "b.out": b"1"}
    page = dropped(client, texts)
    assert re.findall('data-name="(.*?)"', page.text) == ["a", "b"]
    assert "in all 2 .out files are right" in words(page)
    assert "error" not in page.text
    wrong = words(dropped(client, {**texts, "b.out": b"14\n"}))
    assert "b.out expects “14”, but the answer is 1." in wrong
    assert "are right" not in wrong
    assert "no board came with it" in words(dropped(client, {"c.out": b"7"}))
    broken = words(dropped(client, {"a.in": b"2\n9 0\n0", "a.out": b"2"}))
    assert broken == "a.in: Line 3 has 1 cell, not 2."


def test_a_pasted_challenge_opens_its_page(client):
    challenge = "X" + "0" * 24
    for text, opens in [
        (f" {challenge}\n", f"/c/{challenge}"),
        (f"Try https://example.org/c/{challenge}?title=A.", f"/c/{challenge}?title=A"),
        (f"https://example.org/set/W-{challenge}-E000/work", f"/set/W-{challenge}-E000/work"),
    ]:
        assert f'data-opens="{opens}"' in read(client, text.encode()).text
