"""The languages that the judge builds, a file each."""

from webapp.judge.languages.c_family import C, Cpp
from webapp.judge.languages.java import Java
from webapp.judge.languages.javascript import JavaScript
from webapp.judge.languages.language import Language
from webapp.judge.languages.python import Python

LANGUAGES: tuple[Language, ...] = (Python(), Cpp(), C(), Java(), JavaScript())
BY_ID = {language.id: language for language in LANGUAGES}
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}
