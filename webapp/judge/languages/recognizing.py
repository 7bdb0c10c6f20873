"""Telling a source's language from its file's name or, failing that, from its text."""

import re
from pathlib import PurePath

from solver import PuzzleError
from webapp.judge.languages.c_family import C, Cpp, may_be_c
from webapp.judge.languages.java import Java
from webapp.judge.languages.javascript import JavaScript
from webapp.judge.languages.language import Language
from webapp.judge.languages.python import Python

LANGUAGES: tuple[Language, ...] = (Python(), Cpp(), C(), Java(), JavaScript())
BY_ID = {language.id: language for language in LANGUAGES}
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}

# Languages that can be judged only as a command: the suffix, the name, and a sure sign in the text.
OTHER_LANGUAGES = {
    ".kt": ("Kotlin", r"^(?:private )?fun \w+ ?\("),
    ".go": ("Go", r"^func main\(\)"),
    ".swift": ("Swift", r"\breadLine\(\)!(?!=)|^import Foundation$"),
    ".rs": ("Rust", r"^fn main\(\)"),
    ".cs": ("C#", r"^using System\b|\bConsole\.ReadLine\("),
    ".rb": ("Ruby", r"\bgets\.(?:to_i|chomp|split)\b"),
    ".php": ("PHP", r"\A<\?php"),
    ".scala": ("Scala", r"^import scala\."),
    ".dart": ("Dart", r"^import 'dart:"),
    ".ts": ("TypeScript", r"^(?:const|let) \w+: (?:number|string|boolean)\b"),
}


def recognize(text: str, filename: str = "") -> list[Language]:
    """The languages that a source may be in, the likeliest first; none if there is no sign.

    Only a source that may be either C++ or C has two. Raises PuzzleError for a language that we
    know and cannot compile.
    """
    suffix = PurePath(filename).suffix.lower()
    if suffix in BY_SUFFIX:
        return [BY_SUFFIX[suffix]]
    for other_suffix, (name, sign) in OTHER_LANGUAGES.items():
        if suffix == other_suffix or re.search(sign, text, re.MULTILINE):
            raise PuzzleError("other-language", language=name)
    likeliest = max(LANGUAGES, key=lambda language: _signs_in(text, language))
    if not _signs_in(text, likeliest):
        return []
    return [likeliest, BY_ID["c"]] if likeliest.id == "cpp" and may_be_c(text) else [likeliest]


def _signs_in(text: str, language: Language) -> int:
    return sum(bool(re.search(sign, text, re.MULTILINE)) for sign in language.signs)


def is_program(text: str) -> bool:
    """Whether a paste is a whole solution, and not a board with a line of code around it."""
    has_logic = len(re.findall(r"\b(?:for|while|if)\b", text)) >= 4
    return has_logic and any(_signs_in(text, language) for language in LANGUAGES)
