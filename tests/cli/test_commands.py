import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from solver import read_puzzles
from tests.harness.boards import DATA, SAMPLE_4, code
from tests.harness.server import Server
from tests.solver import reference

PASTES = DATA / "pastes"


def test_solve_reads_files_standard_input_links_and_codes(command):
    assert command("solve", PASTES / "several-labelled.txt").stdout.split() == ["17", "6", "2"]
    assert command("solve", given=(PASTES / "powershell-utf16.txt").read_bytes()).stdout == "17\n"
    assert command("solve", f"https://example.org/p/{SAMPLE_4}/replay?t=3").stdout == "60\n"
    assert len(json.loads(command("solve", "--json", SAMPLE_4).stdout)["meals"]) == 35


def test_link(command):
    text, path = b"9 0\n0 1", f"/p/{code('90/01')}\n"
    assert command("link", given=text).stdout == "http://127.0.0.1:16236" + path
    base = "https://example.org/shark"
    assert command("link", "--public-url", base + "/", given=text).stdout == base + path
    assert command("link", given=text, BABYSHARK_PUBLIC_URL=base).stdout == base + path


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["solve", PASTES / "refused-second-board-broken.txt"], "Line 7 has 2 cells, not 3"),
        (["solve", "missing.txt"], "Cannot use missing.txt"),
        (["solve", "a.txt", "b\x1b[2J.txt"], r"b\x1b[2J.txt"),
        (["solve", SAMPLE_4[:-4]], "cut short"),
        (["link", "--public-url", "example.org"], "must look like"),
        (["cases", PASTES / "clean.txt"], "Cannot use"),
        (["judge", "missing.py"], "Cannot use missing.py"),
        (["judge", PASTES / "clean.txt"], "must end in"),
        (["judge", "--", "no-such-program"], "Cannot run no-such-program"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(babyshark, args, cause):
    done = babyshark(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr.splitlines()[-1]


def test_korean_on_a_cp949_console(babyshark):
    console = {"LANGUAGE": "", "LC_ALL": "ko_KR.CP949", "PYTHONIOENCODING": "cp949"}
    assert "3번 줄" in babyshark("solve", PASTES / "refused-short-row.txt", **console).stderr
    assert "편집기를 띄웁니다" in babyshark("--help", **console).stdout
    assert "?.txt" in babyshark("solve", "🦈.txt", **console).stderr


def test_cases(command, tmp_path):
    assert command("cases", tmp_path / "new").exit_code == 0
    inputs = sorted((tmp_path / "new").glob("*.in"))
    assert len(inputs) > 50
    for path in inputs:
        (puzzle,) = read_puzzles(path.read_text())
        if puzzle.n < 20:
            assert path.with_suffix(".out").read_text() == f"{reference.answer(puzzle)}\n"


def test_a_port_in_use(babyshark):
    with Server() as server:
        assert urlopen(server.url + "/healthz").read() == b"ok"
        done = babyshark("--port", server.port)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"127.0.0.1:{server.port}" in done.stderr


def test_a_wheel_serves_away_from_the_checkout(tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    assert uv, "run the tests with ./run test"
    subprocess.run([uv, "build", "-q", "--wheel", "-o", tmp_path], cwd=DATA.parents[1], check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "unpacked", "zip")
    start = "import webapp.cli as cli; assert 'unpacked' in cli.__file__; cli.main()"
    with Server(command=[sys.executable, "-c", start], cwd=tmp_path / "unpacked") as server:
        page = urlopen(server.url + "/?lang=ko").read().decode()
        assert "정답" in page
        for path in [*re.findall(r'"(/static/[^"]+)"', page), f"/p/{SAMPLE_4}.png", "/rules"]:
            assert urlopen(server.url + path).read()


def test_skipped_lines_are_named_on_standard_error(command):
    done = command("solve", PASTES / "then-meal-log.txt")
    assert (done.exit_code, done.stdout) == (0, "17\n")
    assert done.stderr.endswith("Lines: 8-11\n")


def test_make_prints_different_boards_that_meet_the_order(command):
    order = "make", "--n", 7, "--answer", 100, "--tie", 3, "--count", 5, "--seed", 1
    text = command(*order).stdout
    assert len(set(text.split("\n\n"))) == 5
    assert command("solve", given=text.encode()).stdout == "100\n" * 5
    assert command(*order).stdout == text


def test_an_order_that_is_not_met_says_how_near_it_came(command):
    done = command("make", "--n", 2, "--answer", 50)
    assert (done.exit_code, done.stdout) == (2, "")
    assert "its answer is 4, not 50" in done.stderr
