"""What GCC and clang say, with each error at the learner's own line."""

import re
from typing import NamedTuple

# "solution.cpp:52:13: error: …", with the lines under it that quote the source.
_ENTRY = re.compile(r"^(\S.*?):(\d{1,9}):(?:\d+:)? +(.*)(?:\n[ \d]*\|.*)*", re.MULTILINE)


class _Entry(NamedTuple):
    is_own: bool  # whether it is about the source, and not about a header
    place: str  # such as "solution.cpp:52"
    message: str
    text: str

    @property
    def is_error(self) -> bool:
        return self.message.startswith(("error: ", "fatal error: "))


def own_diagnostics(errors: str) -> str:
    """The errors and notes about the source. One that arises in a header moves to its cause."""
    entries = [
        _Entry(found[1].startswith("solution."), f"{found[1]}:{found[2]}", found[3], found[0])
        for found in _ENTRY.finditer(errors)
    ]
    if not any(entry.is_error for entry in entries):
        return errors  # as from the linker
    shown = dict[str, str]()  # a line's first error is enough, so errors are kept by their place
    for at, entry in enumerate(entries):
        if entry.is_own and entry.is_error:
            shown.setdefault(entry.place, entry.text)
        elif entry.is_own and entry.message.startswith("note: "):
            shown.setdefault(entry.text, entry.text)
        elif entry.is_error and (place := _cause(entries[:at], entries[at + 1 :])):
            shown.setdefault(place, f"{place}: {entry.message}")
    return "\n".join(shown.values()) or errors


def _cause(before: list[_Entry], after: list[_Entry]) -> str | None:
    """The place in the source that led into a header. GCC names it first, and clang afterwards."""
    for entry in reversed(before):
        if entry.is_own and entry.message.startswith("required "):
            return entry.place
    for entry in after:
        if entry.is_error:
            break
        if entry.is_own:
            return entry.place
    return None
