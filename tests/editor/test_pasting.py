import html
import json
from dataclasses import replace

import pytest

from solver import encode, hunt
from solver.samples import SAMPLES
from tests.harness.boards import DATA, SAMPLE_4, code
from tests.harness.markup import on_one_line, words


def test_both_readings_of_a_table_are_offered(client):
    response = client.post("/read", data={"text": "2,1,2\n1,9,0\n2,0,1"})
    assert "either a 3×3 board, or a 2×2 board" in words(response)
    for reading in ("90/01", "212/190/201"):
        assert f'data-code="{code(reading)}"' in response.text


MID_HUNT = encode(replace(SAMPLES[3], size=3, eaten=1))
TITLE = '3주차 --> "*~" 1.'


def read(client, text, **fields):
    return html.unescape(client.post("/read", data={"text": text, **fields}).text)


@pytest.mark.parametrize("suffix", [".md", ".json", ".html"])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_our_own_files_open_whole(client, command, suffix, language):
    query = {"title": TITLE, "lang": language}
    text = client.get(f"/p/{MID_HUNT}{suffix}", query_string=query).text
    assert f'data-load="{MID_HUNT}" data-title="{TITLE}"' in on_one_line(read(client, text))
    assert command("link", given=text.encode()).stdout.strip().endswith(f"/p/{MID_HUNT}")


def test_an_offline_worksheet_and_a_puzzles_json_open_their_pages(client):
    codes, puzzle = f"{SAMPLE_4}-{MID_HUNT}", "X6900300090F010C00000000024Co0mC0ttU"
    assert f'data-opens="/set/{codes}"' in read(client, client.get(f"/set/{codes}.html").text)
    assert f'data-opens="/c/{puzzle}"' in read(client, client.get(f"/c/{puzzle}.json").text)


def test_a_hunt_without_its_board_says_so(client):
    assert "but not its board" in read(client, json.dumps(hunt(SAMPLES[3]).as_json()))


def test_a_last_row_that_could_be_a_board_by_itself_completes_the_typed_rows(client):
    rows, last = "9\n" + "1 0 0 0 0 0 0 0 0\n" * 8, "0 0 0 0 9 0 0 0 0"
    assert code("000/090/000") in read(client, last)
    assert code("100000000/" * 8 + "000090000") in read(client, rows + last, pasted=last)


def test_a_backup_is_sent_to_the_library(client):
    backup = (DATA.parent / "released/backup-1.json").read_text("utf-8")
    assert "Restore it in My work" in read(client, backup)
