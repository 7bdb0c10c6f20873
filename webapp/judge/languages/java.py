"""Java, whatever its class and package are called."""

import os
from pathlib import Path

import tree_sitter_java

from webapp.judge.languages.language import (
    TIME_LIMIT,
    CompileError,
    Language,
    Variant,
    Workbench,
    text_of,
    tool,
)
from webapp.judge.running import MAX_MEMORY, MB, STACK
from webapp.words.i18n import _

_INSTALLERS = {
    "win32": "winget install EclipseAdoptium.Temurin.21.JDK",
    "darwin": "brew install --cask temurin",
    "linux": "sudo apt install default-jdk",
}
_MAIN = b"\x00\x04main", b"([Ljava/lang/String;)V"  # as a class file spells them
_QUICK_START = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"]
_LIKE_THE_JUDGE = [f"-Xmx{MAX_MEMORY // MB}m", f"-Xss{STACK // MB}m", "-DONLINE_JUDGE=1", "-DBOJ=1"]


class Java(Language):
    id, name, suffixes = "java", "Java", (".java",)
    time_limit = 2 * TIME_LIMIT + 1
    memory = 2 * MAX_MEMORY  # the heap has its own limit, and this is for the JVM around it
    error_line = r"(?:^\tat (?!java\.|jdk\.).*\(|^)[^\s(]+\.java:(\d+)"
    error_message = r'(?:^Exception in thread "\w+" |: error: )(.*)'

    def grammar(self) -> object:
        return tree_sitter_java.language()

    def build(self, text: str, bench: Workbench, variant: Variant) -> list[str]:
        javac, public = tool(["javac"], _INSTALLERS, _jdks()), self._public_type(text)
        taps = [bench.copy("BabysharkTap.java")] if variant == "tapped" else []
        options = [*(f"-J{each}" for each in _QUICK_START), "-J-Duser.language=en", "-nowarn"]
        source = bench.save(f"{public}.java", text)
        bench.compile(javac, *options, "-encoding", "UTF-8", "-d", ".", source, *taps)
        classes = bench.folder.rglob("*.class")
        runnable = [file for file in classes if all(sign in file.read_bytes() for sign in _MAIN)]
        if not runnable:
            raise CompileError(_("No class has a main method."))
        main = min(runnable, key=lambda file: (file.stem != public, file.stem))
        name = ".".join(main.relative_to(bench.folder).with_suffix("").parts)
        java = str(Path(javac).with_stem("java"))  # a JRE on PATH may be older than the compiler
        return [java, *_QUICK_START, *_LIKE_THE_JUDGE, "-cp", str(bench.folder), name]

    def call(self, tap: str, *arguments: object) -> str:
        return f"babyshark.BabysharkTap.{tap}({', '.join(map(str, arguments))});"

    def _public_type(self, text: str) -> str:
        """The name that javac wants the file to have."""
        for node in self.parse(text).named_children:
            name = node.child_by_field_name("name")
            if name and "public" in (each.type for each in node.children[0].children):
                return text_of(name)
        return "Main"


def _jdks() -> list[Path]:
    """Where an IDE leaves a JDK that is not on PATH, newest first."""
    homes = [Path(home) for home in [os.environ.get("JAVA_HOME")] if home]
    return [home / "bin" for home in (*homes, *sorted(Path.home().glob(".jdks/*"), reverse=True))]
