"""`babyshark judge`: what it prints, its exit status, and which files it runs."""

import json
import os
import shlex
import subprocess
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.request import urlopen

import pytest

from solver import answer, read_puzzles
from solver.judge.judging import Settings
from solver.judge.subject import Subject
from solver.mistakes.catalogue import BY_ID
from solver.samples import SAMPLES
from tests.harness.boards import DATA
from tests.harness.server import BABYSHARK, Server
from tests.judge.driving import judged
from tests.judge.local.solutions import SLIPS, needs, with_slips
from webapp.cli.folders import sources_in
from webapp.cli.report import as_row, as_text

posix = pytest.mark.skipif(os.name != "posix", reason="uses a shell, or odd file names")


def plain_text(report):
    return as_text(report, "", "http://a.example").replace("\x1b[0m", "").replace("\x1b[1m", "")


def test_the_report_leads_with_the_stage_and_ends_with_what_to_check():
    text = plain_text(judged(BY_ID["start-blocks"].result, Subject()))
    parts = [
        "Wrong answer\nStages 1 to 5 pass. Stage 6, searching again after a meal, fails on this",
        "Input:\n",
        "Expected: ",
        "The rule: The shark eats the nearest fish",
        "Things to check:\n- ",
        "(start-blocks)",
        "http://a.example/p/",
        "&stage=next-meal",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_a_fault_of_form_is_not_blamed_on_a_rule():
    text = plain_text(judged(lambda puzzle: f"\x1b]0;hi\x07answer: {answer(puzzle)}"))
    assert "Drop the label" in text
    assert [part for part in ("Stage", "The rule", "\x1b]", "\x07") if part in text] == []


def test_a_stage_is_checked_alone(babyshark, tmp_path):
    (tmp_path / "a.py").write_text(with_slips(*SLIPS["equal-blocks"]))
    passed, failed = (babyshark("judge", tmp_path / "a.py", "--stage", stage) for stage in (3, 4))
    assert (passed.returncode, failed.returncode) == (0, 1)
    assert passed.stdout.startswith("Passed\nStages 1 to 3 pass.")


def test_cases_has_every_board_that_no_seed_decides(command, tmp_path):
    assert command("cases", tmp_path).exit_code == 0
    written = {read_puzzles(path.read_text())[0] for path in tmp_path.glob("*.in")}
    assert written == {rung.puzzle for rung in Settings().rungs() if rung.stage != "mixed"} | {
        *SAMPLES
    }


def test_a_row_has_the_stage_and_the_mistake():
    row = as_row(judged(BY_ID["left-first"].result), "http://a.example")
    assert "  Stage 10: taking the topmost of tied fish  (left-first)  http://a.example/p/" in row


@pytest.mark.corpus
def test_a_right_program_as_people_save_it(babyshark, tmp_path):
    source = with_slips(("print(time)", "print('끝', y, x)\nprint(time)"))
    (tmp_path / "collections.py").write_bytes(f"# 아기 상어\r\n{source}".encode("cp949"))
    done = babyshark("judge", tmp_path / "collections.py", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["stage"]) == (1, "not-ready", None)
    assert (len(report["stages_passed"]), report["notes"][0]["detail"][0]) == (15, "끝")


def test_a_missing_compiler(babyshark, tmp_path):
    (tmp_path / "a.cpp").write_text("int main() {}")
    done = babyshark("judge", tmp_path / "a.cpp", PATH=str(tmp_path))
    assert (done.returncode, "g++ was not found" in done.stderr) == (2, True)


@pytest.fixture
def open_at(monkeypatch, command):
    """Runs `judge --open` on a wrong program, as if the usual port were another."""
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("webapp.cli.judge.on_interrupt", lambda handler: None)

    def run(port):
        monkeypatch.setattr("webapp.cli.judge.PORT", port)
        monkeypatch.setattr("webapp.cli.judge.DEFAULT_URL", f"http://127.0.0.1:{port}")
        return command("judge", "--json", "--open", "--", "echo", "77"), opened

    return run


@posix
def test_open_uses_the_server_that_is_running(open_at):
    with Server() as server:
        done, opened = open_at(server.port)
        assert (done.exit_code, opened) == (1, [json.loads(done.stdout)["link"]])
        assert opened[0].startswith(server.url)
        assert urlopen(opened[0]).status == 200


@posix
def test_open_leaves_another_programs_port_alone(open_at):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        Thread(target=other.handle_request, daemon=True).start()
        done, opened = open_at(other.server_port)
    assert (done.exit_code, opened) == (1, [])
    assert "Another program is using port" in done.stderr


@posix
def test_open_serves_the_debug_page(tmp_path):
    (tmp_path / "a.py").write_text(with_slips(("sea[a][b] <= size", "sea[a][b] < size")))
    command = [*BABYSHARK, "judge", tmp_path / "a.py", "--json", "--open"]
    environment = {**os.environ, "BROWSER": "true", "BABYSHARK_PUBLIC_URL": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            page = urlopen(json.loads(process.stdout.readline())["link"]).read().decode()
        finally:
            process.terminate()
    assert 'data-mistake="equal-blocks"' in page


@posix
@pytest.mark.parametrize(("redirect", "status"), [("> /dev/full", 2), ("| true", 141), ("<&-", 1)])
def test_status_1_is_for_a_wrong_program_alone(redirect, status):
    command = f"set -o pipefail; {shlex.join(BABYSHARK)} judge -- echo 77 {redirect}"
    done = subprocess.run(["bash", "-c", command], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False)


@needs("gcc")
def test_a_group_goes_on_past_files_that_cannot_be_judged(babyshark, tmp_path):
    right = (DATA / "programs/void_main.c").read_text().replace("void main", "int main")
    (tmp_path / "a.c").write_text(right.replace("return total;", "return total + (total == 1234);"))
    (tmp_path / "b.kt").write_text("fun main() {}")
    (tmp_path / "c.py").write_text("def broken(:")
    with (tmp_path / "d.py").open("wb") as huge:
        huge.truncate(98 * 1024 * 1024)
    (tmp_path / "e.c").write_text(right)
    board = babyshark("make", "--n", 20, "--answer", 1234, "--seed", 1).stdout
    (tmp_path / "1.in").write_text(board)
    done = babyshark("judge", tmp_path, "--cases", tmp_path, "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    verdicts = ["wrong-answer", None, "compile-error", None, "accepted"]
    assert ([row["verdict"] for row in rows], done.returncode) == (verdicts, 2)
    assert (rows[0]["expected"], rows[0]["stage"]) == (1234, "mixed")
    assert "past the limit of 256 KB" in rows[3]["problem"]
    assert "These files will run:" in done.stderr
    assert ("e.c" in done.stderr, "b.kt" in done.stderr) == (True, False)


def test_environments_and_build_output_are_left_out(tmp_path):
    people = ["bin/a.py", "env/b.cpp", "kim/src/Main.java"]
    tools = {
        "kim/py311": ["pyvenv.cfg", "bin/activate_this.py"],
        "kim/cmake-build-debug": ["CMakeCache.txt", "id.c"],
        "kim/out": ["Main.java"],
        "miniconda": ["conda-meta/history", "lib/os.py"],
        "node_modules": ["left-pad/index.js"],
    }
    inside = [f"{folder}/{name}" for folder, names in tools.items() for name in names]
    for name in [*people, *inside, ".venv/a.py", "__MACOSX/._a.py"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found, left_out = sources_in(tmp_path)
    assert found == [tmp_path / name for name in people]
    assert left_out == sorted(tmp_path / name for name in tools)


@posix
def test_a_files_name_stays_text(tmp_path):
    name = "\x1b]0;owned\x07\x1b[2J\nfake.py"
    (tmp_path / name).write_text("def broken(:")
    for target in (tmp_path, tmp_path / f"missing{name}"):
        done = subprocess.run([*BABYSHARK, "judge", target], capture_output=True, text=True)
        said = done.stdout + done.stderr
        assert r"\x1b]0;owned\x07\x1b[2J\nfake.py" in said
        assert not {"\x1b", "\x07"} & set(said)
