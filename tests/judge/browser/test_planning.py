"""The routes that plan runs for a browser, driven by a stand-in for it."""

import gzip
import json

import pytest

from solver import encode
from tests.harness.boards import SAMPLE_4, full
from tests.judge.browser.planning import conversation, right
from tests.judge.local.test_parsing import DEEP_BLOCKS
from webapp.app import create_app
from webapp.judge.browser import runtimes, sent_runs

PYTHON = {"source": "print(1)", "language": "python"}
CRASH = {"status": 1, "errors": "ModuleNotFoundError: No module named 'tkinter'"}
LATE = {"status": None, "exceeded": "time", "seconds": 8}
ONE_LARGE_BOARD = {"path": "/plan/run", "board": encode(full(20))}


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """Stand-ins for the runtimes' files, each of which holds its own name."""
    monkeypatch.setenv("BABYSHARK_RUNTIMES", str(tmp_path))
    runtimes.folder().mkdir()
    for names in runtimes.PACKAGE_FILES.values():
        for name in names:
            runtimes.packed_path(name).write_bytes(gzip.compress(name.encode()))


@pytest.fixture
def talk(client):
    def talk(program=right, path="/plan/judge", **fields):
        return conversation(lambda data: client.post(path, data=data).json, program, **fields)

    return talk


@pytest.fixture(scope="module")
def local_client():
    return create_app(is_private=True).test_client()


def failing_when_large(run):
    return lambda text: run if int(text.split()[0]) > 7 else right(text)


def test_a_right_program_is_accepted_in_a_few_requests_and_its_files_are_sent_once(talk):
    replies = talk(**PYTHON)
    assert replies[-1]["result"]["verdict"] == "accepted"
    assert len(replies) <= 10
    sent = [reply["copies"] for reply in replies if reply.get("copies")]
    assert sent == [{"python/plain": {"solution.py": "print(1)"}}]


def test_a_wrong_program_gets_its_stage_and_no_sanitizer_is_asked_for(talk):
    replies = talk(lambda text: {"status": 0, "output": "0\n"}, source="int x;", language="cpp")
    result = replies[-1]["result"]
    assert (result["verdict"], result["stage"]) == ("wrong-answer", "one-fish")
    assert "compiled by clang" in result["html"]
    assert not any("cpp/checked" in reply.get("copies", ()) for reply in replies)


def test_an_es_module_is_told_what_to_change_and_is_not_run(talk):
    [reply] = talk(source='\nimport fs from "fs";', language="javascript")
    assert "use require in place of the import or export on line 2" in reply["error"]
    assert "It was not run here" in reply["error"]


def test_one_board_is_run(talk):
    assert talk(path="/plan/run", board=SAMPLE_4, **PYTHON)[-1]["result"]["output"] == "60\n"


def test_a_right_answer_on_one_board_is_not_doubted(talk):
    replies = talk(source="long far = 1e18;", language="cpp", **ONE_LARGE_BOARD)
    assert replies[-1]["result"]["is_right"]


def test_a_source_that_is_not_cpp_is_tried_as_c(talk):
    runs = iter([{"status": 1, "compiled": False, "errors": "error: class"}])
    source = "#include <stdio.h>\nint class;\nint main() {}"
    result = talk(lambda text: next(runs, None) or right(text), source=source, up_to="one-fish")
    assert (result[-1]["result"]["language"], result[-1]["result"]["verdict"]) == ("c", "passed")


def test_an_input_file_holds_the_board_except_in_the_run_without_it(talk):
    replies = talk(source="open('a.txt')", language="python", up_to="one-fish")
    requests = [each for reply in replies[:-1] for each in reply["batch"]["requests"]]
    has_file = {(each["copy"], each["files"] == {"input.txt": each["input"]}) for each in requests}
    assert has_file == {("python/plain", True), ("python/bare", False)}


@pytest.mark.parametrize(
    ("program", "fields", "said"),
    [
        (failing_when_large(CRASH | {"gap": "module"}), PYTHON, "No module named 'tkinter'"),
        (failing_when_large(LATE), PYTHON, "Stages 1 to 13 pass. Your program ran out of time"),
        (lambda text: CRASH, {"source": "long far = 1e18;", "language": "cpp"}, "has 32 bits"),
        (lambda text: LATE, PYTHON | ONE_LARGE_BOARD, "ran out of time"),
        (
            lambda text: CRASH,
            {"source": "long far = 1e18;", "language": "cpp"} | ONE_LARGE_BOARD,
            "has 32 bits",
        ),
    ],
    ids=["module", "clock", "long", "clock-on-one-board", "long-on-one-board"],
)
def test_what_only_a_browser_may_fail_gets_no_verdict(talk, program, fields, said):
    error = talk(program, **fields)[-1]["error"]
    assert said in error
    assert "no verdict" in error
    assert "./run judge solution." in error


@pytest.mark.parametrize(
    ("run", "fields", "verdict"),
    [
        (LATE, PYTHON, "time-limit"),
        (LATE, PYTHON | {"path": "/plan/run", "board": SAMPLE_4}, "time-limit"),
        (CRASH, {"source": "long long far = 1e18;", "language": "cpp"}, "runtime-error"),
    ],
)
def test_what_would_fail_anywhere_gets_its_verdict(talk, run, fields, verdict):
    assert talk(lambda text: run, **fields)[-1]["result"]["verdict"] == verdict


@pytest.mark.parametrize(
    ("source", "is_doubted"),
    [
        ("// a long way\nlong long far = 1e18;", False),
        ('long near = 9; auto text = "12345678901"; /* 1 << 40 */', False),
        ("unsigned long int far = 1L << 40;", True),
        ("#define big long\nbig far = 10000000000;", True),
    ],
)
def test_only_the_code_itself_makes_long_a_doubt(talk, source, is_doubted):
    assert ("error" in talk(lambda text: CRASH, source=source, language="cpp")[-1]) == is_doubted


def test_each_request_has_its_limits(talk):
    request = talk(up_to="one-fish", **PYTHON)[0]["batch"]["requests"][0]
    assert (request["limit"], request["memory"], request["output"]) == (8, 1056 << 20, 32 << 20)


def test_a_source_that_crashes_the_parser_is_refused_and_the_server_goes_on(client, talk):
    refused = client.post("/plan/judge", data=PYTHON | {"source": DEEP_BLOCKS})
    assert (refused.status_code, "our parser crashed" in refused.text) == (400, True)
    assert talk(up_to="one-fish", **PYTHON)[-1]["result"]["verdict"] == "passed"


@pytest.mark.parametrize("path", ["/plan/judge", "/plan/run", "/language"])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://localhost:8000", "Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://rebound.example", "Host": "rebound.example"}, 403),
    ],
)
def test_a_local_server_takes_sources_only_from_its_own_pages(local_client, path, headers, status):
    response = local_client.post(path, data=PYTHON | {"board": SAMPLE_4}, headers=headers)
    assert response.status_code == status


def test_a_hosted_copy_takes_sources_under_any_name_of_its_own(client):
    headers = {"Origin": "https://shark.example", "Host": "shark.example"}
    assert client.post("/plan/judge", data=PYTHON, headers=headers).status_code == 200


def test_the_command_offered_at_a_step_checks_that_step(talk):
    [reply] = talk(source="class Main {}", language="java", up_to="walls")
    assert reply["error"].endswith("./run judge --stage 3 Main.java")


def test_java_gets_the_local_command(talk):
    [reply] = talk(source="class Main {}", language="java")
    assert reply["missingTool"]
    assert reply["error"].endswith("./run judge Main.java")


def test_without_the_runtimes_only_javascript_runs(talk, monkeypatch, tmp_path):
    monkeypatch.setenv("BABYSHARK_RUNTIMES", str(tmp_path / "none"))
    assert "babyshark runtimes" in talk(**PYTHON)[0]["error"]
    assert "result" in talk(source="1", language="javascript", up_to="one-fish")[-1]


@pytest.mark.parametrize(
    "runs",
    [
        "[",
        "[]",
        "[" * 100_000,
        '{"a": 1}',
        '{"a": {}}',
        '{"a": {"status": "0"}}',
        '{"a": {"status": 1e999}}',
        '{"a": {"status": 0, "exceeded": "time"}}',
        '{"a": {"status": null, "exceeded": []}}',
        '{"a": {"status": 0, "seconds": NaN}}',
        '{"a": {"status": 0, "seconds": -1}}',
        '{"a": {"status": 0, "gap": "other"}}',
        '{"a": {"status": 0, "output": 5}}',
        json.dumps({"a": {"status": 0, "output": "1" * 200_000}}),
        json.dumps({key: {"status": 0} for key in range(sent_runs.MAX_RUNS + 1)}),
    ],
    ids=lambda runs: runs[:44],
)
def test_malformed_runs_are_refused(client, runs):
    assert client.post("/plan/judge", data=PYTHON | {"runs": runs}).status_code == 400


def test_a_request_past_the_limit_is_refused(client):
    runs = " " * sent_runs.MAX_BODY
    assert client.post("/plan/judge", data=PYTHON | {"runs": runs}).status_code == 413


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", "\ud800", "9" * 9999, "\0\x1e-\x1f"])
def test_whatever_a_run_says_stays_text(talk, text):
    run = {"status": 1, "output": text, "errors": text, "recording": text}
    html = talk(lambda _input: run, **PYTHON)[-1]["result"]["html"]
    assert 'data-verdict="runtime-error"' in html
    assert "<script>alert" not in html


def test_runtimes_are_served_for_good_and_nothing_beside_them(client, talk):
    runtime = talk(up_to="one-fish", **PYTHON)[0]["setup"]["runtime"]
    url = runtime["files"][0]["url"]
    with client.get(url, headers={"Accept-Encoding": "br, gzip"}) as response:
        assert gzip.decompress(response.data) == b"pyodide/pyodide.mjs"
        assert response.cache_control.immutable
    (runtimes.folder().parent / "secret.gz").write_text("secret")
    for other in (url.replace(runtimes.VERSION, "0"), url.replace("pyodide.mjs", "..%2Fsecret")):
        assert client.get(other).status_code == 404
