"""Sources that crash or stall the parser, which runs in a child process."""

import json
import os
import subprocess
import sys

import psutil
import pytest

from solver import PuzzleError
from tests.judge.local.solutions import RIGHT
from webapp.judge.languages import BY_ID
from webapp.judge.local.parsing import read_source

READS_A_SOURCE = """
from webapp.judge.languages import BY_ID
from webapp.judge.local.parsing import read_source
read_source("1", BY_ID["python"])
"""
DEEP_BLOCKS = "".join(
    "\t" * (depth // 8) + " " * (depth % 8) + ("if x:\n" if depth < 511 else 'print("a")\n')
    for depth in range(512)
)


@pytest.mark.parametrize(
    ("language", "text", "kind"),
    [
        ("cpp", "/* " * 80_000, "parser-too-slow"),
        ("cpp", "int main(){" + "a<" * 125_000 + "1;}", "parser-too-big"),
    ],
    ids=lambda value: value[:12],
)
def test_past_a_limit_a_source_is_refused_and_the_next_one_is_read(language, text, kind):
    with pytest.raises(PuzzleError, match=kind):
        read_source(text, BY_ID[language])
    assert read_source(RIGHT, BY_ID["python"]).recorded_copy().outline.sites


def test_rewriting_has_the_same_limits():
    source = read_source("x=[" + "a=>1," * 7_900 + "]", BY_ID["javascript"])
    with pytest.raises(PuzzleError, match="parser-too-slow"):
        source.recorded_copy()


def test_a_copy_that_would_be_huge_is_not_made():
    assert read_source("v" * 30_000 + "=0\n" + "x\n" * 100, BY_ID["python"]).recorded_copy() is None


def test_a_group_goes_on_after_a_source_that_crashes_the_parser(babyshark, tmp_path):
    (tmp_path / "a.py").write_text(DEEP_BLOCKS)
    (tmp_path / "b.py").write_text(RIGHT)
    done = babyshark("judge", tmp_path, "--json", "--stage", 1)
    crashing, right = map(json.loads, done.stdout.splitlines())
    assert (crashing["verdict"], right["verdict"], done.returncode) == (None, "passed", 2)
    assert "our parser crashed" in crashing["problem"]


@pytest.mark.skipif(os.name != "posix", reason="only there does a server embed Python")
def test_the_child_starts_where_python_is_embedded_in_a_server():
    script = f"import sys\nsys.executable = '/bin/false'\n{READS_A_SOURCE}"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_child_ends_with_a_parent_that_is_killed():
    script = f"{READS_A_SOURCE}print(flush=True)\ninput()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children()
        parent.kill()
    _gone, left = psutil.wait_procs(children, timeout=5)
    assert children
    assert [child for child in left if child.status() != psutil.STATUS_ZOMBIE] == []
