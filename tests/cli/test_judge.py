import json
import os
import shlex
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
from solver.debugging.mistakes import BY_ID
from tests.boards import IDS
from tests.cli.solutions import RIGHT, SLIPS, STOP, before_stopping, needs, with_slips
from tests.server import BABYSHARK

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals or a shell")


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
    if trace := report["trace"]:
        eaten = [(meal["row"], meal["col"]) for meal in trace["meals"]]
        own = [meal.cell for meal in BY_ID[mistake].hunt(puzzle).meals]
        assert eaten[: len(own)] == own
    assert trace or mistake == "eats-water"


@pytest.mark.parametrize(
    "slip",
    [
        ("if eaten == size:", "if eaten == size and size < 5:"),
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


@posix
@needs("g++")
def test_an_old_compiler_is_used_and_is_named_when_it_fails(babyshark, tmp_path):
    (tmp_path / "g++").write_text(
        "#!/bin/sh\n"
        'case $1 in *++2?) echo "g++: error: unrecognized option $1" >&2; exit 1;; esac\n'
        f'exec {shutil.which("g++")} "$@"\n'
    )
    (tmp_path / "g++").chmod(0o755)
    (tmp_path / "old.cpp").write_text(CPP)
    (tmp_path / "new.cpp").write_text("template <class T> concept C = true;\n" + CPP)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    old, new = (babyshark("judge", tmp_path / f"{n}.cpp", PATH=path) for n in ("old", "new"))
    assert (old.stdout.startswith("Wrong answer"), "too old" in old.stdout) == (True, False)
    assert (new.stdout.startswith("Compile error"), "too old" in new.stdout) == (True, True)
    (tmp_path / "new.cpp").write_text("broken")
    assert "too old" not in babyshark("judge", tmp_path / "new.cpp").stdout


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
        (RIGHT.replace("print(time)", 'print("answer:", time)'), "the number alone"),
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
def test_more_signals_do_not_cut_the_cleaning_short(tmp_path):
    """A terminal that closes may send two, and people press Ctrl+C twice."""
    record, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    (tmp_path / "a.py").write_text(spawner(record, "child.wait()"))
    environment = {**os.environ, "TMPDIR": str(scratch)}
    process = subprocess.Popen([*BABYSHARK, "judge", tmp_path / "a.py"], env=environment)
    while process.poll() is None and not (record.exists() and record.read_text()):
        time.sleep(0.05)
    while process.poll() is None:
        process.send_signal(signal.SIGHUP)
        time.sleep(0.0002)
    assert (survivors(record), [*scratch.iterdir()]) == ([], [])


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


def test_a_runaway_is_stopped_at_the_memory_limit(judge):
    assert judge("kept = []\nwhile True: kept.append(b'x' * 10**7)")["verdict"] == "memory-limit"


def test_a_program_that_only_waits_is_stopped_too(judge):
    assert judge("import time; time.sleep(600)", "--time-limit", 0.5)["verdict"] == "time-limit"


@posix
@pytest.mark.parametrize(("redirect", "status"), [("> /dev/full", 2), ("| true", 141), ("<&-", 0)])
def test_status_1_is_for_a_wrong_program_alone(tmp_path, redirect, status):
    (tmp_path / "a.py").write_text(RIGHT)
    command = f"set -o pipefail; {shlex.join(BABYSHARK)} judge {tmp_path}/a.py {redirect}"
    done = subprocess.run(["bash", "-c", command], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False)


def test_a_group_with_boards_of_its_own(babyshark, tmp_path):
    (tmp_path / "a.py").write_text(with_slips(("print(time)", "print(time + (time == 1234))")))
    (tmp_path / "b.py").write_bytes(bytes(range(128, 256)))
    (tmp_path / "c.py").write_text("def broken(:")
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/1.in").write_text(
        babyshark("make", "--n", 20, "--answer", 1234, "--seed", 1).stdout
    )
    done = babyshark("judge", tmp_path, "--cases", tmp_path / "cases", "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["source"][-4:], row["verdict"]) for row in rows] == [
        ("a.py", "wrong-answer"),
        ("b.py", None),
        ("c.py", "compile-error"),
    ]
    assert (rows[0]["expected"], done.returncode) == (1234, 2)


def test_a_group_is_one_row_a_program(babyshark, tmp_path):
    for name, slips in (("a.py", SLIPS["left-first"]), ("b.py", [])):
        (tmp_path / name).write_text(with_slips(*slips))
    done = babyshark("judge", tmp_path / "a.py", tmp_path / "b.py")
    wrong, right = done.stdout.splitlines()
    assert "Wrong answer  At meal 1 it breaks a tie wrongly. (left-first)  http" in wrong
    assert (right.endswith("b.py  Accepted"), done.returncode) == (True, 1)


def test_a_right_program_with_debug_prints_is_not_called_ready(babyshark, tmp_path):
    (tmp_path / "a.py").write_text(with_slips(("print(time)", "print(y, x)\nprint(time)")))
    (tmp_path / "b.kt").write_text("fun main() {}")
    first, second = babyshark("judge", tmp_path).stdout.splitlines()[:2]
    assert "not ready to submit" in first
    assert "b.kt" in second
