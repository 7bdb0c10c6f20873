"""Limits on a running program, and what is left when it ends."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from solver.judge.runs import MAX_OUTPUT, MB
from tests.harness.server import BABYSHARK
from tests.judge.local.solutions import RIGHT
from webapp.judge.local.running import Limits, Runner

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals")


def run(source, folder, seconds=5, memory=200 * MB):
    with Runner() as runner:
        return runner.run([sys.executable, "-c", source], "", Limits(seconds, memory), folder)


@pytest.mark.parametrize(
    ("source", "seconds", "exceeded"),
    [
        ("while True: pass", 0.2, "time"),
        ("import time; time.sleep(600)", 0.2, "time"),
        ("while True: print('x' * 9999)", 5, "output"),
        ("kept = []\nwhile True: kept.append(b'x' * 10**7)", 5, "memory"),
        ("print(7)", 5, None),
    ],
    ids=["spins", "waits", "prints", "grows", "ends"],
)
def test_a_program_is_stopped_at_a_limit(tmp_path, source, seconds, exceeded):
    done = run(source, tmp_path, seconds)
    assert (done.exceeded, done.status) == (exceeded, None if exceeded else 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a file to the byte")
def test_a_file_is_capped_as_output_is(tmp_path):
    done = run("file = open('log.txt', 'w')\nwhile True: file.write('x' * 99999)", tmp_path)
    assert (done.exceeded, (tmp_path / "log.txt").stat().st_size <= MAX_OUTPUT) == ("output", True)


def test_many_files_count_together(tmp_path):
    source = "for i in range(300): open(str(i), 'w').write('x' * 10**6)"
    assert run(source, tmp_path).exceeded == "output"


def test_each_run_starts_in_an_empty_folder(judge):
    assert (
        judge(f"import os\nassert not os.listdir()\nopen('left', 'w')\n{RIGHT}").verdict == "passed"
    )


def test_a_process_that_psutil_cannot_read_does_not_end_the_judging(tmp_path, monkeypatch):
    def fails(*arguments, **options):
        raise SystemError("returned a result with an exception set")

    for name in ("environ", "memory_info", "children"):
        monkeypatch.setattr(psutil.Process, name, fails)
    assert run("import time; time.sleep(0.2); print(7)", tmp_path).output.strip() == "7"
    assert run("while True: pass", tmp_path, seconds=0.2).exceeded == "time"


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


@pytest.mark.parametrize("then", ["print(1)", "while True: pass"])
def test_children_are_ended(tmp_path, then):
    run(spawner(tmp_path / "pids", then), tmp_path, seconds=0.5)
    assert survivors(tmp_path / "pids") == []


def judging_until_it_runs(tmp_path, **environment):
    record = tmp_path / "pids"
    (tmp_path / "a.py").write_text(spawner(record, "child.wait()"))
    command = [*BABYSHARK, "judge", tmp_path / "a.py"]
    process = subprocess.Popen(command, env={**os.environ, **environment})
    while process.poll() is None and not (record.exists() and record.read_text()):
        time.sleep(0.05)
    return process, record


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_ends_everything(tmp_path, name):
    process, record = judging_until_it_runs(tmp_path)
    process.send_signal(getattr(signal, name))
    assert process.wait(30) == 130
    assert survivors(record) == []


@posix
def test_more_signals_do_not_cut_the_cleaning_short(tmp_path):
    """A terminal that closes may send two, and people press Ctrl+C twice."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    process, record = judging_until_it_runs(tmp_path, TMPDIR=str(scratch))
    while process.poll() is None:
        process.send_signal(signal.SIGHUP)
        time.sleep(0.0002)
    assert (survivors(record), [*scratch.iterdir()]) == ([], [])
