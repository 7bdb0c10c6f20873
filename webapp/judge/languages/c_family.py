"""C++ and C. Both get the problem's own limits."""

import re
from collections.abc import Sequence

import tree_sitter_cpp
from tree_sitter import Node

from solver.judge.subject import Caveat
from webapp.judge.languages.diagnostics import own_diagnostics
from webapp.judge.languages.language import Language, descendants, text_of

OLD_COMPILER = "babyshark: this compiler has no C++20"  # a driver adds this to the errors

_VISUAL_STUDIO_ONLY = re.compile(r"\b(?:f?scanf|sscanf|freopen|fopen|gets|strcpy|printf)_s\b")
_AMBIGUOUS = re.compile(r"reference to \W(\w+)\W is ambiguous")
_CANDIDATE = re.compile(r"solution\.\w+:(\d{1,9}):\d+: note:")
_NO_LESS = re.compile(  # in GCC's words, and in clang's
    r"no match for .operator<. \(operand types are .(?:const )?(\w+). and .(?:const )?\1.\)"
    r"|invalid operands to binary expression \('(?:const )?(\w+)' and '(?:const )?\2'\)\n.* < "
)
_BARE_LONG = re.compile(r"(?<!long )\blong\b(?! long| double)")
_LARGE_NUMBER = re.compile(r"\d{10}|\de\+?\d\d|0x\w{9}|<< ?[3-6]\d\b")
_C_HEADER = r"# ?include ?<\w+\.h>"
_ONLY_CPP = (
    r"# ?include ?<(?:\w+|bits/stdc\+\+\.h)>",
    r"using namespace ",
    r"\bstd::",
    r"\bcin ?>>",
)


class Cpp(Language):
    id, name = "cpp", "C++"
    suffixes: tuple[str, ...] = (".cpp", ".cc", ".cxx")
    signs: tuple[str, ...] = (*_ONLY_CPP, _C_HEADER, r"\b(?:int|void) main ?\((?:void)?\)")
    has_sanitizers = True
    error_line = r"solution\.\w+:(\d{1,9})(?::\d+)?(?:: (?:fatal |runtime )?error|$| \()"
    error_message = (
        r"(?:error: |ERROR: AddressSanitizer: |what\(\): )(.*?)(?: on (?:unknown )?address.*)?$"
    )

    def grammar(self) -> object:
        return tree_sitter_cpp.language()

    def needs_wide_long(self, root: Node) -> bool:
        types, numbers = [], []
        for node in descendants(root):
            operator = node.child_by_field_name("operator")
            right = node.child_by_field_name("right")
            if node.type == "preproc_arg":  # the grammar leaves a macro's body as text
                types.append(text_of(node).partition("//")[0])
                numbers.append(types[-1])
            elif node.type == "sized_type_specifier":
                types.append(text_of(node))
            elif node.type == "number_literal":
                numbers.append(text_of(node))
            elif operator and right and right.type == "number_literal":
                numbers.append(text_of(operator) + text_of(right))
        has_long = any(_BARE_LONG.search(" ".join(each.split())) for each in types)
        return has_long and any(map(_LARGE_NUMBER.search, numbers))

    def diagnostics(self, errors: str) -> str:
        return own_diagnostics(errors)

    def explain_compiling(self, text: str, errors: str) -> Sequence[Caveat]:
        notes = []
        if (found := _VISUAL_STUDIO_ONLY.search(errors)) and found[0] in text:
            line = text.partition(found[0])[0].count("\n") + 1
            notes.append(Caveat("visual-studio", line, found[0]))
        if (clash := _AMBIGUOUS.search(errors)) and f"std::{clash[1]}" in errors.replace(
            "__1::", ""
        ):
            declaration = _CANDIDATE.search(errors, clash.end())
            notes.append(
                Caveat("name-clash", int(declaration[1]) if declaration else None, clash[1])
            )
        first = self.locate(self.diagnostics(errors))
        if (compared := _NO_LESS.search(errors)) and compared[0].startswith(first.message):
            notes.append(Caveat("no-less", first.line, compared[1] or compared[2]))
        if OLD_COMPILER in errors:
            notes.append(Caveat("old-compiler"))
        return notes


class C(Cpp):
    id, name, suffixes = "c", "C", (".c",)
    signs = ()  # most C is C++ too, so it is recognized as a second guess

    def explain_compiling(self, text: str, errors: str) -> Sequence[Caveat]:
        notes = list(super().explain_compiling(text, errors))
        if not may_be_c(text):
            notes.append(Caveat("is-c++"))
        return notes


def may_be_c(text: str) -> bool:
    """Whether a source has none of the headers and names that only C++ has."""
    return not any(re.search(sign, text) for sign in _ONLY_CPP)
