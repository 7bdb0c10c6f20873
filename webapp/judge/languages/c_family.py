"""C++ and C, compiled as the real judge compiles them."""

import sys

import tree_sitter_cpp

from webapp.judge.languages.language import Language, Variant, Workbench, tool
from webapp.judge.running import STACK

_INSTALLERS = {
    "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    "darwin": "xcode-select --install",
    "linux": "sudo apt install g++",
}
_LARGE_STACK = {"win32": [f"-Wl,--stack,{STACK}"], "darwin": [f"-Wl,-stack_size,{STACK:#x}"]}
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
    compilers, standard = ("g++", "clang++"), "-std=gnu++2a"  # C++20, as old compilers spell it too

    def grammar(self) -> object:
        return tree_sitter_cpp.language()

    def build(self, text: str, bench: Workbench, variant: Variant) -> list[str]:
        if variant == "tapped":
            bench.copy("taps.h")
            bench.copy("taps.c")
        bench.compile(
            tool(self.compilers, _INSTALLERS),
            *(self.standard, "-w", "-DONLINE_JUDGE", "-DBOJ", *_OPTIONS[variant]),
            *("-o", "solution.exe", bench.save(f"solution{self.suffixes[0]}", text), "-lm"),
            *_LARGE_STACK.get(sys.platform, []),
        )
        return [str(bench.folder / "solution.exe")]

    def call(self, tap: str, *arguments: object) -> str:
        return f"babyshark_{tap}({', '.join(map(str, arguments))});"


class C(Cpp):
    id, name, suffixes = "c", "C", (".c",)
    compilers, standard = ("gcc", "clang"), "-std=gnu11"
