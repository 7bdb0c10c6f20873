"""The reader's language, and gettext in it, for pages and the command line alike."""

import gettext
import io
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = ("en", "ko")
TRANSLATIONS = Path(__file__).with_name("translations")

language = ContextVar("language", default="en")


@cache
def _catalogue(name: str) -> gettext.NullTranslations:
    """Compiled in memory, so that there is no compile step and no stale .mo file."""
    if name == "en":
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with (TRANSLATIONS / f"{name}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def translate(message: str) -> str:
    return _catalogue(language.get()).gettext(message)


def translate_plural(singular: str, plural: str, count: int) -> str:
    return _catalogue(language.get()).ngettext(singular, plural, count)


def _(message: str, /, **values: object) -> str:
    """The message in the reader's language, with its `%(name)s` places filled."""
    return translate(message) % values


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    return translate_plural(singular, plural, num) % {"num": num, **values}


def N_(message: str) -> str:
    """Marks a message in a table for the catalogue; `_` translates it when it is shown."""
    return message
