"""The direction of imports."""

import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def imports(folder):
    """(file, module) for each import under a folder."""
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        name = path.relative_to(ROOT).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {(name, alias.name) for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found |= {(name, f"{node.module}.{alias.name}") for alias in node.names}
    assert found
    return found


def test_the_solver_uses_only_the_standard_library_and_no_io():
    allowed = (sys.stdlib_module_names | {"solver"}) - {"os", "sys", "io", "pathlib", "subprocess"}
    assert {pair for pair in imports("solver") if pair[1].split(".")[0] not in allowed} == set()


def test_the_right_solver_knows_no_mistakes():
    users = {name for name, module in imports("solver") if module.startswith("solver.debugging")}
    assert all(name.startswith(("solver/debugging/", "solver/design/")) for name in users)


def test_only_the_judge_starts_a_process_and_it_needs_neither_click_nor_flask():
    starters = {
        name
        for name, module in imports("webapp")
        if module.startswith(("subprocess", "multiprocessing"))
    }
    assert starters == {"webapp/judge/running.py"}
    others = ("click", "flask", "webapp.cli", "webapp.views", "webapp.http")
    assert {pair for pair in imports("webapp/judge") if pair[1].startswith(others)} == set()


def test_a_hosted_copy_does_not_even_load_the_code_that_runs_programs():
    check = "import sys, webapp.wsgi; sys.exit('webapp.judge.running' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
