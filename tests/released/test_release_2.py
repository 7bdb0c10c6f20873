"""What release 2 (fb9c9ef) added: `Y` set links, traces and more named cases.

The data beside this file was written by that release. What it stored in the browser is in
tests/released/test_release_2_storage.py. Add to these tests; never loosen one.
"""

import json
from pathlib import Path

import pytest

import solver
from solver.formats.set_codes import decode_set
from solver.formats.trace_codes import decode_trace
from tests.harness.markup import words
from tests.harness.sets import members_on

HERE = Path(__file__).parent
LINKS = json.loads((HERE / "links-2.json").read_text("utf-8"))


@pytest.mark.parametrize("link", LINKS["sets"])
def test_a_titled_set_opens_whole(client, link):
    pinned = LINKS["sets"][link]
    assert [[solver.encode(puzzle), title] for puzzle, title in decode_set(link)] == pinned
    assert members_on(client.get(f"/set/{link}")) == pinned
    for suffix in ("/work", ".html", ".zip"):
        assert client.get(f"/set/{link}{suffix}").status_code == 200


@pytest.mark.parametrize("pinned", LINKS["traces"], ids=lambda pinned: pinned["trace"])
def test_a_trace_replays_the_same_meals(client, pinned):
    observed = decode_trace(pinned["trace"], solver.hunt(solver.decode(pinned["board"])))
    assert [[*cell, time, size] for cell, time, size in observed.meals] == pinned["meals"]
    assert observed.ending == pinned["ending"]
    board, query = f"/p/{pinned['board']}", {"trace": pinned["trace"]}
    page = client.get(f"{board}/debug", query_string={"got": 7, "by": "judge", **query})
    told = f"meal {pinned['first_wrong']}" if pinned["first_wrong"] else "hangs"
    assert told in words(page).lower()
    assert client.get(f"{board}/steps", query_string=query).status_code == 200


def test_cases_still_writes_every_board_with_its_answer(command, tmp_path):
    assert command("cases", tmp_path).exit_code == 0
    written = {
        solver.read_puzzles(path.read_text())[0]: path.with_suffix(".out").read_text()
        for path in tmp_path.glob("*.in")
    }
    for puzzle in map(solver.decode, (HERE / "cases-2.txt").read_text().split()):
        assert written[puzzle] == f"{solver.answer(puzzle)}\n"
