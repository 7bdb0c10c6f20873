import json
import os
import shutil
import signal
import subprocess
import sys
import time
from urllib.request import urlopen

import psutil
import pytest

from solver import answer, read_puzzles
from solver.debugging.boards import EXPOSED_BY
from tests.boards import IDS
from tests.cli.solutions import RIGHT, SLIPS, STOP, before_stopping, with_slips
from tests.server import BABYSHARK

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals")


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


@pytest.fixture
def judge(babyshark, tmp_path):
    def run(source, *options, name="my solution.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        done = babyshark("judge", tmp_path / name, "--json", *options)
        report = json.loads(done.stdout)
        assert done.returncode == (report["verdict"] != "accepted")
        return report

    return run


def test_a_right_program_as_people_save_it(judge):
    noisy = with_slips(("print(time)", "print('끝', y, x)\nprint(time, end=' \\r\\n\\r\\n')"))
    report = judge("# 아기 상어 풀이\n" + noisy, name="collections.py", encoding="cp949")
    assert (report["verdict"], report["debug_prints"]) == ("accepted", True)
    assert report["passed"] > 150


@pytest.mark.parametrize("mistake", IDS)
def test_each_mistake_is_caught_and_named(judge, mistake):
    report = judge(with_slips(*SLIPS[mistake]))
    (puzzle,) = read_puzzles(report["input"])
    assert report["mistakes"] == [mistake]
    assert puzzle.n <= EXPOSED_BY[mistake].n
    assert report["expected"] == answer(puzzle)
    assert report["got"] != str(report["expected"])
    assert "/debug?got=" in report["link"]


@pytest.mark.parametrize(
    "slip",
    [
        ("if eaten == size:", "if eaten == size and size < 6:"),
        ("print(time)", "print(time % 256)"),
        ("print(time)", "print(time + (n == 20))"),
        ("time += steps", "time += steps + (size == 4 and steps == 3)"),
    ],
)
def test_bugs_in_no_catalogue_are_caught_and_not_named(judge, slip):
    report = judge(with_slips(slip))
    assert (report["verdict"], report["mistakes"]) == ("wrong-answer", [])
    assert report["got"] != str(answer(*read_puzzles(report["input"])))


def test_a_crash_on_the_boards_of_one_mistake_is_a_hint(judge):
    report = judge(with_slips((STOP, "    if not small:\n")))
    assert (report["verdict"], report["got"]) == ("runtime-error", None)
    assert (report["mistakes"], report["hints"]) == ([], ["waits-for-unreachable"])
    assert "ValueError" in report["errors"]


def test_debug_prints_do_not_hide_the_mistake(babyshark, tmp_path):
    source = tmp_path / "a.py"
    source.write_text(with_slips(before_stopping("print(y, x)"), *SLIPS["left-first"]))
    done = babyshark("judge", "--", sys.executable, source)
    assert done.returncode == 1
    for part in ("Wrong answer", "Expected: ", "(left-first)", "debug prints", "http://127.0.0.1"):
        assert part in done.stdout


@pytest.mark.parametrize("body", ["pass", "print('x' * 9999)"])
def test_an_endless_program(judge, body):
    report = judge(f"while True: {body}", "--time-limit", 1)
    assert (report["verdict"], report["mistakes"]) == ("time-limit", [])
    assert report["flooded"] == (body != "pass")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "def broken(:"),
        pytest.param("a.cpp", "int main() { broken }", marks=needs("g++")),
        pytest.param("a.java", "class A { broken }", marks=needs("javac")),
        pytest.param("a.js", "broken(;", marks=needs("node")),
    ],
)
def test_a_compile_error(judge, name, source):
    report = judge(source, name=name)
    assert report["verdict"] == "compile-error"
    assert "broken" in report["errors"]


JAVA = """package study.week3; // 아기 상어: public class Decoy {
class Fish { public static class Inner {} }
public class Shark_16236 {
    public static void main(String[] args) { System.out.println(77); }
}"""
CPP = '#include <cstdio>\nint main() { puts("77"); } // 상어'


@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param("-상어 (1).java", JAVA, marks=needs("javac")),
        pytest.param("b.java", JAVA.replace("public class Sh", "class Sh"), marks=needs("javac")),
        pytest.param("$(x).cpp", CPP, marks=needs("g++")),
        pytest.param("a b.js", "console.log(77) // 상어", marks=needs("node")),
    ],
    ids=["java", "java-without-public", "cpp", "js"],
)
def test_other_languages_run_as_they_are_saved(judge, name, source):
    report = judge(source, name=name, encoding="cp949")
    assert (report["verdict"], report["got"], report["input"][0]) == ("wrong-answer", "77", "2")


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ('import sys\nsys.stdin = open("input.txt")\n' + RIGHT, "read standard input"),
        (RIGHT.replace("print(time)", 'print("answer:", time)'), "the answer alone"),
    ],
    ids=["file", "label"],
)
def test_slips_around_the_algorithm_get_advice(babyshark, tmp_path, source, advice):
    (tmp_path / "a.py").write_text(source)
    assert advice in babyshark("judge", tmp_path / "a.py").stdout


def test_a_missing_compiler(babyshark, tmp_path):
    (tmp_path / "a.cpp").write_text("int main() {}")
    done = babyshark("judge", tmp_path / "a.cpp", PATH=str(tmp_path))
    assert done.returncode == 2
    assert "g++ was not found" in done.stderr


def spawner(record, then):
    return (
        "import os, subprocess, sys\n"
        "sleeper = [sys.executable, '-c', 'import time; time.sleep(60)']\n"
        "child = subprocess.Popen(sleeper, start_new_session=True)\n"
        f"print(os.getpid(), child.pid, file=open({str(record)!r}, 'a'), flush=True)\n{then}"
    )


def survivors(record):
    time.sleep(0.2)
    pids = [int(pid) for pid in record.read_text().split()]
    assert pids
    alive = [psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)]
    return [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("then", ["print(1)", "child.wait()"])
def test_children_are_ended(judge, tmp_path, then):
    judge(spawner(tmp_path / "pids", then), "--time-limit", 1)
    assert survivors(tmp_path / "pids") == []


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_ends_everything(tmp_path, name):
    record = tmp_path / "pids"
    (tmp_path / "a.py").write_text(spawner(record, "child.wait()"))
    process = subprocess.Popen([*BABYSHARK, "judge", tmp_path / "a.py"])
    while process.poll() is None and not (record.exists() and record.read_text()):
        time.sleep(0.05)
    process.send_signal(getattr(signal, name))
    assert process.wait(30) == 130
    assert survivors(record) == []


@posix
def test_open_serves_the_debug_page(tmp_path):
    (tmp_path / "a.py").write_text(with_slips(*SLIPS["bfs-order"]))
    command = [*BABYSHARK, "judge", tmp_path / "a.py", "--json", "--open"]
    environment = {**os.environ, "BROWSER": "true", "BABYSHARK_PUBLIC_URL": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            page = urlopen(json.loads(process.stdout.readline())["link"]).read().decode()
        finally:
            process.terminate()
    assert "The first fish that BFS meets" in page
