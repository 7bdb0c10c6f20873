"""Runs solution.py inside Pyodide as `python solution.py` would, and notes how it ended."""

import ast
import atexit
import builtins
import importlib
import io
import json
import sys
import traceback
from contextlib import suppress
from types import CodeType, ModuleType

PROGRAM = "solution.py"

_program: CodeType | Exception


def prepare() -> None:
    """Compiles the program and imports the standard modules that it names, once for all runs."""
    global _program
    try:
        with open(PROGRAM, encoding="utf-8") as file:
            tree = ast.parse(file.read(), PROGRAM)
        _program = compile(tree, PROGRAM, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        _program = error
        return
    for name in _imported_names(tree) & sys.stdlib_module_names - {"this", "antigravity"}:
        with suppress(ImportError):
            importlib.import_module(name)


def _imported_names(tree: ast.Module) -> set[str]:
    names: set[str] = set()
    for node in tree.body:
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return names


def run(outcome_path: str) -> None:
    """Runs the prepared program, and writes its status and any gap to a file, as JSON."""
    open_file = builtins.open  # the program may replace it
    streams = [
        open_file(descriptor, mode, encoding="utf-8", closefd=False)
        for descriptor, mode in enumerate("rww")
    ]
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams  # type: ignore[misc]
    if isinstance(_program, Exception):
        traceback.print_exception(_program.with_traceback(None))
        outcome: dict[str, object] = {"status": 1, "compiled": False}
    else:
        outcome = _execute(_program)
    for stream in (sys.stdout, sys.stderr, *streams):
        with suppress(Exception):
            stream.flush()
    with open_file(outcome_path, "w") as file:
        json.dump(outcome, file)


def _execute(program: CodeType) -> dict[str, object]:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = PROGRAM
    sys.argv = [PROGRAM]
    sys.excepthook = sys.__excepthook__
    outcome: dict[str, object] = {"status": 0}
    try:
        exec(program, vars(main))
    except SystemExit as request:
        outcome = {"status": _status_of(request)}
    except BaseException as error:
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        outcome = {"status": 1, "gap": _gap_behind(error)}
    atexit._run_exitfuncs()
    # As at a real exit, files that the program left open are flushed.
    for value in list(vars(main).values()):
        if isinstance(value, io.IOBase):
            with suppress(Exception):
                value.flush()
    return outcome


def _status_of(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) % 256
    print(request.code, file=sys.stderr)
    return 1


def _gap_behind(error: BaseException) -> str | None:
    """What the browser lacks that the real judge has, if that is what raised this error."""
    if isinstance(error, ImportError) and "cannot import name" not in str(error):
        is_standard = (error.name or "").partition(".")[0] in sys.stdlib_module_names
        return "module" if is_standard else None
    if isinstance(error, RuntimeError) and "thread" in str(error):
        return "threads"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    return None
