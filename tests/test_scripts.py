"""Runs each *.test.mjs with the Node.js that Playwright brings."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")
TESTS = Path(__file__).parent
SUITES = sorted(TESTS.rglob("*.test.mjs"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: str(suite.relative_to(TESTS)))
def test_javascript(suite):
    run = subprocess.run([NODE, suite], capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
