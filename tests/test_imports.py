"""The layout: which features there are, and the direction of imports."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import solver

ROOT = Path(__file__).parent.parent
FEATURES = [
    *("core", "library", "replay", "puzzles", "share"),
    *("judge", "sets", "editor", "debug", "course"),
]
ORDER = [
    *("solver.errors", "solver.puzzle", "solver.challenge", "solver.notes", "solver.samples"),
    "solver.engine",
    *("solver.formats", "solver.edits", "solver.replay", "solver.mistakes", "solver.design"),
    *("solver.play", "solver.judge", "solver"),
    *(f"webapp.{name}" for name in (*FEATURES, "app", "wsgi", "cli", "__main__")),
    "webapp",
]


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


def place(module):
    """Where a module, or a name in one, stands in ORDER. Raises ValueError if it is not there."""
    top, name, *_ = module.split(".")
    is_front_door = name == "__init__" or (top == "solver" and name in solver.__all__)
    return ORDER.index(top if is_front_door else f"{top}.{name}")


def test_each_package_imports_only_those_before_it():
    backwards = {
        (name, module)
        for name, module in imports("solver") | imports("webapp")
        if module.startswith(("solver.", "webapp."))
        and place(module) > place(name.removesuffix(".py").replace("/", "."))
    }
    assert backwards == set()


def test_every_package_and_module_has_a_place_in_the_order():
    found = {
        f"{top}.{path.relative_to(ROOT / top).parts[0].removesuffix('.py')}"
        for top in ("solver", "webapp")
        for path in (ROOT / top).rglob("*.py")
    }
    assert {name.removesuffix(".__init__") for name in found} == set(ORDER)


@pytest.mark.parametrize(
    ("tree", "others"),
    [
        ("templates", set()),
        ("static/js", {"site"}),
        ("static/css", set()),
    ],
)
def test_a_feature_has_the_same_name_in_every_tree(tree, others):
    assert {path.stem for path in (ROOT / tree).iterdir()} == {*FEATURES, *others}


def test_the_solver_does_not_import_through_its_own_front_door():
    front_door = {f"solver.{name}" for name in solver.__all__}
    assert {pair for pair in imports("solver") if pair[1] in front_door} == set()


def test_the_judge_has_no_threads_and_no_clock():
    banned = {"threading", "concurrent", "time", "datetime", "urllib", "gettext"}
    assert {pair for pair in imports("solver/judge") if pair[1].split(".")[0] in banned} == set()


def test_only_local_starts_a_process_and_it_needs_neither_click_nor_flask():
    starters = {
        name
        for name, module in imports("webapp")
        if module.startswith(("subprocess", "multiprocessing"))
    }
    assert {name.rpartition("/")[0] for name in starters} == {"webapp/judge/local"}
    drivers = {pair for pair in imports("webapp/judge/local") if not pair[0].endswith("views.py")}
    assert {pair for pair in drivers if pair[1].startswith(("click", "flask"))} == set()


def test_a_hosted_copy_does_not_even_load_the_code_that_runs_programs():
    check = "import sys, webapp.wsgi; sys.exit('webapp.judge.local.running' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name
        for top in ("solver", "webapp")
        for path in (ROOT / top).rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
