"""What release 1 promised: all that its docs/reference.md names, and its links.

The data beside this file was written by that release. Add to these tests; never loosen one.
"""

import io
import json
import re
import sys
from pathlib import Path
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from PIL import Image

import solver
from tests.harness.markup import by_id, values, words
from tests.harness.server import Server
from tests.harness.sets import members_on

HERE = Path(__file__).parent
HUNTS = json.loads((HERE / "hunts-1.json").read_text())
SAMPLE_2, SAMPLE_4, MID_HUNT = "Z000078m6oq2L", "Z0000EIcMOUGWM4lEGWMCclll4Qf", "Z00R4Jh8O4f6yPY"
TEXT_2 = "3\n0 0 1\n0 0 0\n0 9 0\n"
BOARD = f"/p/{SAMPLE_4}"
CHECKUP = [
    "Z0000AC0eB1h07MCCN",
    "Z0000EHUEHJ7572B91HYCGw",
    "Z0000mrn7777777777777777777777mZ2X",
    "Z000008qNNNNKq2NNNNqNNNNKq2NNNNqNNNNLoQV",
]
MISTAKES = """eats-itself eats-start start-blocks bfs-order-ULRD bfs-order-DRLU left-first
smaller-first manhattan manhattan-reachable waits-for-unreachable stops-at-unreachable
forgets-unreachable count-not-reset equal-blocks eats-equal eats-water time-cap small-infinity"""


def assert_same_hunt(given, pinned):
    assert (given["answer"], given["ending"]) == (pinned["answer"], pinned["ending"])
    for meal, old in zip(given["meals"], pinned["meals"], strict=True):
        assert old.items() <= meal.items()


@pytest.mark.parametrize("code", HUNTS)
def test_python(code):
    puzzle, pinned = solver.decode(code), HUNTS[code]
    hunt = solver.hunt(puzzle)
    meals = [
        {name: getattr(m, name) for name in old}
        for m, old in zip(hunt.meals, pinned["hunt"]["meals"], strict=True)
    ]
    fields = {"answer": hunt.answer, "ending": hunt.ending, "meals": meals}
    assert_same_hunt(json.loads(json.dumps(fields)), pinned["hunt"])
    assert solver.answer(puzzle) == hunt.answer == len(solver.snapshots(hunt)) - 1
    assert ["{},{}".format(*now.shark) for now in solver.snapshots(hunt)] == pinned[
        "sharks"
    ].split()
    assert solver.encode(puzzle) == code


def test_python_takes_its_arguments_by_name_and_refuses_with_a_kind():
    [puzzle] = solver.read_puzzles(text=TEXT_2)
    assert solver.decode(code=solver.encode(puzzle=puzzle)) == puzzle
    assert solver.snapshots(hunt=solver.hunt(puzzle=puzzle))[2].shark == (0, 1)
    assert solver.answer(puzzle=puzzle) == 3
    with pytest.raises(solver.PuzzleError) as caught:
        solver.read_puzzles("2\n9 0\n0 9")
    assert (caught.value.kind, caught.value.details) == ("two-sharks", {"first": 2, "second": 3})


@pytest.mark.parametrize("code", HUNTS)
def test_a_link_to_a_second_shows_the_same_position(client, code):
    assert_same_hunt(client.get(f"/p/{code}.json").json, HUNTS[code]["hunt"])
    n = solver.decode(code).n
    for time, place in enumerate(HUNTS[code]["sharks"].split()):
        page = client.get(f"/p/{code}/replay?t={time}")
        assert "{},{}".format(*divmod(values(page).index("9"), n)) == place


@pytest.mark.parametrize(
    ("url", "mimetype"),
    [
        *(
            (url, "text/html")
            for url in ("/", "/examples", "/rules", f"/set/{SAMPLE_4}-{MID_HUNT}")
        ),
        *((BOARD + page, "text/html") for page in ("", "/replay", "/embed", "/quiz", "/debug")),
        *((f"{BOARD}/replay?view={view}", "text/html") for view in ("distances", "rings", "order")),
        *(
            (f"{BOARD}.png?view={view}", "image/png")
            for view in ("", "distances", "rings", "order")
        ),
        *((BOARD + suffix, "text/plain") for suffix in (".txt", ".in", ".out")),
        (BOARD + "/quiz?done=3&score=2&missed=1", "text/html"),
        (BOARD + "/preview.png", "image/png"),
        (BOARD + ".html", "text/html"),
        (BOARD + ".md", "text/markdown"),
        (BOARD + "?unknown=1", "text/html"),
    ],
)
def test_routes(client, url, mimetype):
    response = client.get(url)
    assert (response.status_code, response.mimetype) == (200, mimetype)


def test_what_routes_and_query_values_give(client):
    assert client.get("/healthz").text == "ok"
    assert client.get(f"/p/{SAMPLE_2}.txt").text == TEXT_2
    assert client.get(f"/p/{MID_HUNT}.txt").status_code == 422
    assert '<html lang="ko"' in client.get(BOARD + "?lang=ko").text
    assert "Week 3" in words(client.get(BOARD + "?title=Week+3"))
    assert by_id(client.get(BOARD + "/replay?t=61"), "time") == "60"
    assert re.search('value="7" selected', client.get(BOARD + "/replay?speed=7").text)
    gif = Image.open(io.BytesIO(client.get(BOARD + ".gif?from=2&to=5&speed=10").data))
    assert (gif.n_frames, gif.info["duration"]) == (4, 100)
    for bad in (BOARD[:-2], BOARD + "/replay?t=x", BOARD + "/replay?speed=61"):
        assert client.get(bad).status_code == 400


def test_a_set_link_holds_its_boards_in_order(client):
    url = f"/set/{SAMPLE_4}-{SAMPLE_2}"
    assert members_on(client.get(url)) == [[SAMPLE_4, ""], [SAMPLE_2, ""]]
    assert ZipFile(io.BytesIO(client.get(url + ".zip").data)).read("02.in").decode() == TEXT_2


def test_debug_links(client):
    page = client.get(BOARD + "/debug?got=56&mistake=bfs-order-ULRD&t=12")
    assert "The first fish that BFS meets" in words(page)
    assert re.findall(r'data-show="time">(\d+)', page.text) == ["12", "12"]
    page = client.get(BOARD + "/debug", query_string={"board": CHECKUP, "out": [14, 38, 46, 54]})
    assert page.status_code == 200
    assert re.findall(r"Yours (\d+)", words(page)) == ["14", "38", "46", "54"]
    for key in MISTAKES.split():
        assert client.get(f"{BOARD}/debug?got=hang&mistake={key}").status_code == 200


def test_solve_and_link(command, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT_2 * 2)
    assert command("solve", tmp_path / "a.txt").stdout == "3\n3\n"
    assert_same_hunt(
        json.loads(command("solve", SAMPLE_4, "--json").stdout), HUNTS[SAMPLE_4]["hunt"]
    )
    base = "https://example.org/shark"
    assert command("link", given=TEXT_2.encode()).stdout == f"http://127.0.0.1:16236/p/{SAMPLE_2}\n"
    assert command("link", SAMPLE_4, "--public-url", base).stdout == f"{base}{BOARD}\n"
    assert command("link", SAMPLE_4, BABYSHARK_PUBLIC_URL=base).stdout == f"{base}{BOARD}\n"
    assert command("solve", given=b"no board").exit_code == 2


def test_cases_still_writes_every_board_with_its_answer(command, tmp_path):
    assert command("cases", tmp_path).exit_code == 0
    written = {
        solver.read_puzzles(path.read_text())[0]: path.with_suffix(".out").read_text()
        for path in tmp_path.glob("*.in")
    }
    for puzzle in map(solver.decode, (HERE / "cases-1.txt").read_text().split()):
        assert written[puzzle] == f"{solver.answer(puzzle)}\n"


def test_the_judges_report(babyshark, tmp_path):
    (tmp_path / "a.py").write_text("print(77)")
    options = ["--json", "--seed", 1, "--time-limit", 9, "--public-url", "http://a.example"]
    for target in ([tmp_path / "a.py"], ["--", sys.executable, tmp_path / "a.py"]):
        done = babyshark("judge", *options, *target)
        report = json.loads(done.stdout)
        [puzzle] = solver.read_puzzles(report["input"])
        pinned = {"verdict": "wrong-answer", "got": "77", "mistakes": [], "hints": [], "errors": ""}
        assert (done.returncode, report["expected"]) == (1, solver.answer(puzzle))
        assert pinned.items() <= report.items()
        assert report["link"].startswith(f"http://a.example/p/{solver.encode(puzzle)}/debug")


def test_serve():
    with Server("--host", "127.0.0.1", "--trust-proxy") as server:
        request = Request(server.url + BOARD, headers={"X-Forwarded-Host": "a.example"})
        assert f"http://a.example{BOARD}" in urlopen(request).read().decode()
