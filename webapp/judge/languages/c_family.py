"""C++ and C, compiled as the real judge compiles them."""

import sys

import tree_sitter_cpp

from webapp.judge.languages.language import (
    CompileError,
    Language,
    OldCompilerError,
    Variant,
    Workbench,
    tool,
)
from webapp.judge.running import STACK

_INSTALLERS = {
    "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    "darwin": "xcode-select --install",
    "linux": "sudo apt install g++",
}
_SYSTEM_OPTIONS = {
    # Static, since another program's libstdc++ may come first on PATH.
    "win32": [f"-Wl,--stack,{STACK}", "-static"],
    "darwin": [f"-Wl,-stack_size,{STACK:#x}"],
}
_OPTIONS: dict[Variant, list[str]] = {
    "plain": ["-O2"],
    "tapped": ["-include", "taps.h", "taps.c"],
    "checked": [
        "-g1",
        "-fsanitize=address,bounds,return,null,integer-divide-by-zero",
        "-fno-sanitize-recover=all",
    ],
}


class Cpp(Language):
    id, name = "cpp", "C++"
    suffixes: tuple[str, ...] = (".cpp", ".cc", ".cxx")
    has_sanitizers = True
    error_line = r"solution\.\w+:(\d+)(?::\d+)?(?:: (?:fatal |runtime )?error|$| \()"
    error_message = (
        r"(?:error: |ERROR: AddressSanitizer: |what\(\): )(.*?)(?: on (?:unknown )?address.*)?$"
    )
    compilers = ("g++", "clang++")
    # C++20, then the drafts of 20, 17 and 14. Old MinGW builds are common.
    standards: tuple[str, ...] = ("-std=gnu++20", "-std=gnu++2a", "-std=gnu++1z", "-std=gnu++1y")

    def grammar(self) -> object:
        return tree_sitter_cpp.language()

    def build(self, text: str, bench: Workbench, variant: Variant) -> list[str]:
        if variant == "tapped":
            bench.copy("taps.h")
            bench.copy("taps.c")
        compiler = tool(self.compilers, _INSTALLERS)
        options = [
            *("-w", "-DONLINE_JUDGE", "-DBOJ", *_OPTIONS[variant]),
            *("-o", "solution.exe", bench.save(f"solution{self.suffixes[0]}", text), "-lm"),
            *_SYSTEM_OPTIONS.get(sys.platform, []),
        ]
        for standard in self.standards:
            try:
                bench.compile(compiler, standard, *options)
                break
            except CompileError as error:
                if standard in str(error).partition("\n")[0] and standard != self.standards[-1]:
                    continue
                if standard == self.standards[0]:
                    raise
                raise OldCompilerError(*error.args) from None
        return [str(bench.folder / "solution.exe")]

    def call(self, tap: str, *arguments: object) -> str:
        return f"babyshark_{tap}({', '.join(map(str, arguments))});"


class C(Cpp):
    id, name, suffixes = "c", "C", (".c",)
    compilers, standards = ("gcc", "clang"), ("-std=gnu11",)
