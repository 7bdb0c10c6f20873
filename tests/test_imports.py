"""The direction of imports."""

import ast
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
    assert all(name.startswith("solver/debugging/") for name in users)


def test_no_web_route_can_start_a_process():
    starters = ("subprocess", "psutil", "multiprocessing", "webbrowser", "webapp.cli")
    users = {name for name, module in imports("webapp") if module.startswith(starters)}
    assert {name for name in users if not name.startswith("webapp/cli/")} == {"webapp/__main__.py"}
