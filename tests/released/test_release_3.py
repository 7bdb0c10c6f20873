"""What release 3 (d757692) added: `X` puzzles, `W` sets, worksheets' progress and `R1` results.

The data beside this file was written by that release, whose named cases are those of release 2.
What it stored in the browser is in tests/released/test_release_3_storage.py. Add to these tests;
never loosen one.
"""

import html
import json
import re
from pathlib import Path

import pytest

from solver.formats.challenge_codes import decode_challenge, encode_challenge
from solver.formats.result_lines import sheet_id
from solver.formats.set_codes import encode_set, unpack_set
from tests.harness.markup import by_id, words
from tests.harness.sets import members_on

LINKS = json.loads((Path(__file__).parent / "links-3.json").read_text("utf-8"))


def each(part):
    """One test for each link of a part, named by its place, since the links are long."""
    return pytest.mark.parametrize(
        ("link", "pinned"), LINKS[part].items(), ids=range(len(LINKS[part]))
    )


def opened(client, link):
    page = client.get(link)
    assert page.status_code == 200
    return page


def table_rows(page):
    body = re.search("<tbody.*?</tbody>", page.text, re.S)[0]
    rows = [re.findall(r"<t[hd]\b.*?</t[hd]>", row, re.S) for row in body.split("</tr>")[:-1]]
    return [[html.unescape(re.sub("<[^>]*>", "", cell)).strip() for cell in row] for row in rows]


@each("puzzles")
def test_a_challenge_opens_whole(client, link, pinned):
    assert client.get(f"/c/{link}.json").json == pinned
    opened(client, f"/c/{link}")
    assert encode_challenge(decode_challenge(link)) == link


def test_levels_keep_their_codes(client):
    """A level's attempt is stored under its code, so a new code would lose the win."""
    assert set(LINKS["levels"]) <= set(re.findall(r"/c/(X\w+)", opened(client, "/play").text))


@each("sets")
def test_a_set_opens_whole(client, link, pinned):
    entries, _title, _author, task = unpack_set(link)
    assert [[entry.code, entry.title] for entry in entries] == pinned["members"]
    assert (task and task.stage) == pinned["stage"]
    assert bool(task and task.solves_boards) == pinned["program_solves_boards"]
    assert sheet_id(entries, task) == pinned["sheet"]
    assert encode_set(entries, task) == link

    assert members_on(opened(client, f"/set/{link}")) == pinned["members"]
    has_boards = not all(entry.is_challenge for entry in entries)
    for suffix in ("/work", "/results", ".html", *((".zip",) if has_boards else ())):
        opened(client, f"/set/{link}{suffix}")


@each("progress")
def test_a_worksheet_goes_on_where_it_was_left(client, link, pinned):
    shown = words(opened(client, link))
    assert [text for text in pinned if text not in shown] == []


@each("code_tasks")
def test_a_code_task_asks_the_same(client, link, pinned):
    page = opened(client, link).text
    assert re.findall(r'<button[^>]* data-board="(\w+)"', page) == pinned["boards"]
    assert f'data-up-to="{pinned["up_to"]}"' in page


@each("finished")
def test_a_finished_worksheet_gives_the_same_line(client, link, pinned):
    assert by_id(opened(client, link), "summary").splitlines()[-1] == pinned


@each("results")
def test_sent_results_make_the_same_table(client, link, pinned):
    page = client.post(f"/set/{link}/results", data={"text": pinned["text"]})
    width = len(pinned["rows"][0])
    assert [row[:width] for row in table_rows(page)] == pinned["rows"]


@each("debug")
def test_outputs_name_the_same_suspects(client, link, pinned):
    named = re.findall(r'data-mistake="([^"]+)"', opened(client, link).text)
    assert sorted(set(named)) == pinned
