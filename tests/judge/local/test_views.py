"""Judging from the page: each guard, and how a run ends."""

import json
import os
import signal
import time
from dataclasses import replace
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import psutil
import pytest

from solver import decode, encode
from tests.harness.boards import SAMPLE_4
from tests.harness.markup import words
from tests.harness.server import Server
from tests.judge.local.solutions import needs
from webapp.app import create_app
from webapp.judge.local.background import BackgroundJudge

JUDGE = BackgroundJudge()
OURS = {"X-Babyshark-Key": JUDGE.key, "Origin": "http://localhost"}


def post(source, headers=OURS, path="/judge", **form):
    return (
        create_app(judge=JUDGE)
        .test_client()
        .post(path, data={"source": source, "language": "python", **form}, headers=headers)
    )


def last_event(response):
    return json.loads(response.text.splitlines()[-1])["result"]


def start(server, source):
    headers = {"X-Babyshark-Key": server.key or "", "Origin": server.url}
    body = urlencode({"source": source, "language": "python"}).encode()
    return urlopen(Request(server.url + "/judge", body, headers))


@needs("g++")
def test_c_that_is_no_cpp_is_taken_for_c():
    source = '#include <stdio.h>\nint main() { int new = 60; printf("%d", new); }'
    result = last_event(post(source, path="/run", language="", board=SAMPLE_4))
    assert (result["language"], result["output"], result["is_right"]) == ("c", "60", True)


def test_a_board_that_no_input_can_hold_is_refused():
    grown = encode(replace(decode(SAMPLE_4), size=3))
    assert "always starts at size 2" in words(post("pass", path="/run", board=grown))


@pytest.mark.parametrize(
    ("source", "filename", "language", "problem"),
    [
        ("print(input())", "", "python", ""),
        ("print(input())", "a.js", "javascript", ""),
        ("fun main() {}", "", "", "-- "),
        ("hello", "", "", ""),
    ],
)
def test_the_server_names_the_language(client, source, filename, language, problem):
    found = client.post("/language", data={"source": source, "filename": filename}).json
    assert found["language"] == language
    assert problem in found["problem"] if problem else not found["problem"]


def test_a_compile_error_points_at_its_line():
    assert last_event(post("a = 1\nb = (\n"))["line"] == 2


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost"},
        {**OURS, "X-Babyshark-Key": BackgroundJudge().key},
        {**OURS, "X-Babyshark-Key": "é"},
        {"X-Babyshark-Key": JUDGE.key},
        {**OURS, "Origin": "http://localhost:8000"},
        {**OURS, "Origin": "null"},
        {**OURS, "Origin": "http://shark.example", "Host": "shark.example"},
    ],
    ids=["no key", "another start", "odd key", "no origin", "another port", "null", "rebound"],
)
def test_a_request_needs_the_key_our_origin_and_a_loopback_host(tmp_path, headers):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for path in ("/judge", "/run"):
        assert post(source, headers, path, board=SAMPLE_4).status_code == 403
    assert not (tmp_path / "ran").exists()


def test_no_page_holds_the_key_and_no_link_runs_code():
    client = create_app(judge=JUDGE).test_client()
    for page in ("", "/debug", "/replay"):
        response = client.get(f"/p/{SAMPLE_4}{page}")
        assert JUDGE.key not in response.text + str(response.headers)
    assert client.get("/judge?source=pass", headers=OURS).status_code == 405


def test_a_source_has_a_limit():
    assert post("#" * (256 * 1024 + 1)).status_code == 413


def test_by_default_there_is_no_route_and_the_page_says_where_the_code_goes(client):
    assert client.post("/judge", headers=OURS).status_code == 404
    assert "runs in this browser" in words(client.get(f"/p/{SAMPLE_4}/debug"))


@pytest.mark.parametrize("options", [["--trust-proxy"], ["--public-url", "https://example.org"]])
def test_a_server_for_others_has_no_route(options):
    with Server(*options) as server, pytest.raises(HTTPError, match="404"):
        start(server, "pass")
    assert server.key is None


@pytest.mark.skipif(os.name != "posix", reason="uses signals")
@pytest.mark.parametrize("ending", ["the tab closes", "the server stops"])
def test_one_run_at_a_time_and_nothing_is_left_of_it(tmp_path, ending):
    record = tmp_path / "run"
    spins = f"import os\nlog = open({str(record)!r}, 'a')\n"
    spins += "print(os.getpid(), __file__, file=log, flush=True)\nwhile True: pass"
    with Server() as server:
        watching = start(server, spins)
        while not (record.exists() and record.read_text()):
            watching.readline()
        assert "Another program" in start(server, "pass").read().decode()
        watching.close() if ending == "the tab closes" else server.process.send_signal(
            signal.SIGTERM
        )
        pid, source = record.read_text().splitlines()[0].split(" ", 1)
        for _ in range(300):
            if not psutil.pid_exists(int(pid)) and not os.path.exists(source):
                break
            time.sleep(0.02)
        assert (psutil.pid_exists(int(pid)), os.path.exists(source)) == (False, False)
