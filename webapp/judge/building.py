"""From a source file as it was saved to a command that runs it."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from webapp.cli.terminal import Refusal, cannot_use
from webapp.decoding import text_of
from webapp.judge.running import Runner
from webapp.words.i18n import _

TIME_LIMIT = 2.0
_COMPILE_LIMIT = 120.0

_INPUT_FILE = re.compile(r"""(?m)^(?![ \t]*(?:#|//)).*\.(?:txt|in)["']""")
_JAVA_NOISE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'', re.DOTALL)
_JAVA_TYPE = re.compile(r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)")
_JAVA_MAIN = b"\x00\x04main", b"([Ljava/lang/String;)V"  # as a class file spells them


class CompileError(Exception):
    """The argument is the compiler's output."""


@dataclass(frozen=True)
class Program:
    command: list[str]
    time_limit: float = TIME_LIMIT
    folder: Path | None = None  # where it runs
    opens_file: bool = False  # whether the source names a file to read in place of the input


def build(source: Path, folder: Path, runner: Runner) -> Program:
    """Compiles a copy of the source, under a plain name and in UTF-8, inside `folder`."""
    suffix = source.suffix.lower()
    if suffix not in _BUILDERS:
        known = ", ".join(_BUILDERS)
        raise Refusal(
            _(
                "The source must end in one of %(known)s. For anything else: babyshark judge -- "
                "COMMAND",
                known=known,
            )
        )
    try:
        text = text_of(source.read_bytes())
    except OSError as error:
        raise cannot_use(source, error) from error

    def compile_with(*command: str) -> None:
        run = runner.run(list(command), "", _COMPILE_LIMIT)
        if run.status != 0:
            raise CompileError((run.output + run.errors).replace(str(folder / "_")[:-1], ""))

    program = _BUILDERS[suffix](text, folder / f"solution{suffix}", compile_with)
    return replace(program, folder=folder, opens_file=bool(_INPUT_FILE.search(text)))


Compile = Callable[..., None]


def _python(text: str, path: Path, compile_with: Compile) -> Program:
    # The copy is UTF-8, whatever a coding line says.
    _save(path, re.sub(r"(?m)^([ \t]*#.*coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text))
    compile_with(sys.executable, "-X", "utf8", "-m", "py_compile", str(path))
    return Program([sys.executable, "-X", "utf8", str(path)], time_limit=3 * TIME_LIMIT + 2)


def _c_family(text: str, path: Path, compile_with: Compile) -> Program:
    plain_c = path.suffix == ".c"
    compiler = _tool("gcc", "clang") if plain_c else _tool("g++", "clang++")
    binary = str(path.with_suffix(".exe"))
    options = ["-O2", "-DONLINE_JUDGE", *([] if plain_c else ["-std=gnu++17"])]
    compile_with(compiler, *options, "-o", binary, _save(path, text), "-lm")
    return Program([binary])


def _java(text: str, path: Path, compile_with: Compile) -> Program:
    javac, java, classes = _tool("javac"), _tool("java"), path.with_name("classes")
    named = path.with_stem(_public_type(text))
    compile_with(javac, "-encoding", "UTF-8", "-d", str(classes), _save(named, text))
    runnable = [f for f in classes.rglob("*.class") if all(s in f.read_bytes() for s in _JAVA_MAIN)]
    if not runnable:
        raise CompileError(_("No class has a main method."))
    main = min(runnable, key=lambda file: (file.stem != named.stem, file.stem))
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    command = [java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(classes), name]
    return Program(command, time_limit=2 * TIME_LIMIT + 1)


def _public_type(text: str) -> str:
    """The name that javac wants the file to have."""
    depth = 0
    for found in _JAVA_TYPE.finditer(_JAVA_NOISE.sub(" ", text)):
        if found[1] and depth == 0:
            return found[1]
        depth += {"{": 1, "}": -1}.get(found[0], 0)
    return "Main"


def _javascript(text: str, path: Path, compile_with: Compile) -> Program:
    node = _tool("node")
    compile_with(node, "--check", _save(path, text))
    return Program([node, str(path)])


def _save(path: Path, text: str) -> str:
    path.write_bytes(text.encode())
    return str(path)


def _tool(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise Refusal(_("%(tool)s was not found on PATH. Install it and try again.", tool=names[0]))
    return os.path.abspath(found)


_BUILDERS = {
    ".py": _python,
    ".cpp": _c_family,
    ".cc": _c_family,
    ".c": _c_family,
    ".java": _java,
    ".js": _javascript,
    ".mjs": _javascript,
}
