"""Our own files, when they come back. Each names its board near its start, as a link's path."""

import json
import re
from urllib.parse import quote

from solver.errors import PuzzleError
from solver.formats.set_json import read_entry, read_set
from solver.formats.sets import BoardSet

_SEARCHED = 8000  # characters from the start
# As a key in JSON or in a comment of HTML, or as a link's definition, which Markdown does not show.
_NAMED = re.compile(r'(?:"babyshark": ?"|\n\[babyshark\]: )(/(?:p|c|set)/[\w%?=-]+)', re.ASCII)
# A set's JSON: alone, in a code fence, or in place of a path that no link could hold.
_SET = re.compile(r'(?:\A\ufeff?\s*(?:```\w*\s*)?|"babyshark": )(?=\{\s*")')
_HUNT = re.compile(r'\s*\{\s*"answer":\s*\d+,\s*"ending":')
_BACKUP = re.compile(r'\s*\{\s*"format":\s*"babyshark-backup"')
_LONGEST_PUZZLE = 20_000  # characters of JSON, however it is indented


def own_path(path: str, title: str) -> str:
    """Returns a path with its title, which needs no escape in JSON, HTML or Markdown."""
    escaped = re.sub("[-._~]", lambda mark: f"%{ord(mark[0]):X}", quote(title, safe=""))
    return f"{path}?title={escaped}" if title else path


def set_in(text: str) -> BoardSet | None:
    """Returns the set of a text that is its JSON, or else None. Raises PuzzleError if it is bad."""
    start = _SET.search(text[:_SEARCHED])
    if not start or '"members"' not in text or _BACKUP.match(text[:_SEARCHED]):
        return None
    return read_set(text[start.end() :])


def link_of_export(text: str) -> str | None:
    """Returns the path of what one of our files holds, or None for any other text.

    Raises PuzzleError for a backup, and for a hunt's JSON that does not name its board.
    """
    if named := _NAMED.search(text[:_SEARCHED]):
        return named[1]
    if _BACKUP.match(text[:_SEARCHED]):
        raise PuzzleError("backup")
    if _HUNT.match(text[:_SEARCHED]):
        raise PuzzleError("hunt-without-board")
    if '"tray"' in text and len(text) < _LONGEST_PUZZLE:
        return _link_of_challenge(text)
    return None


def link_in_start(data: bytes) -> str | None:
    """The same for a file, of which the start is enough, however long the file is."""
    return link_of_export(data[:_SEARCHED].decode(errors="replace"))


def _link_of_challenge(text: str) -> str | None:
    try:
        entry = read_entry(json.loads(text))
    except (ValueError, RecursionError):
        return None
    return f"/c/{entry.code}" if entry.is_challenge else None
