"""What a paste calls its boards."""

import re
from contextlib import suppress
from urllib.parse import unquote_plus

from solver.errors import PuzzleError
from solver.formats.paste.plain import plain
from solver.formats.paste.reader import Paste
from solver.formats.paste.rows import NEWLINE
from solver.formats.set_codes import Member, decode_set
from solver.formats.titles import tidy_title
from solver.puzzle import Puzzle

_LINK_TITLE = re.compile(r"/p/\w+[^\s?]{0,20}\?(?:[^\s#]{0,200}?&)?title=([^\s&#]{1,1000})")
_SET = re.compile(r"/set/(Y-[\w-]+)")
_LABEL = re.compile(r"[\s#*>/<\[(=-]{0,9}([^\W_][^{}=;|/]{0,39}?)[\s:*>\])=-]{0,9}")
_NO_NAME = re.compile(
    r"(?:정?답|출력|예제 출력|answer|output|expected|ans\b).*|input|입력|[\d\W]+", re.I
)


def titled(text: str, paste: Paste) -> list[Member]:
    """Each board with its link's title, or where there are several, the short line above it."""
    lines, named = NEWLINE.split(plain(text)), dict[Puzzle, str]()
    for link in _SET.findall(text):
        with suppress(PuzzleError):
            named.update(decode_set(link))
    members, end = [], 0
    for puzzle, (first, last) in zip(paste.puzzles, paste.spans, strict=True):
        linked = _LINK_TITLE.search(lines[first - 1][:4000]) if first == last else None
        title = unquote_plus(linked[1]) if linked else named.get(puzzle, "")
        above = _label(lines[max(end, first - 5) : first - 1]) if paste.puzzles[1:] else ""
        members.append(Member(puzzle, tidy_title(title or above)))
        end = last
    return members


def _label(lines: list[str]) -> str:
    labels = (_LABEL.fullmatch(line) for line in reversed(lines) if len(line) < 60)
    return next((found[1] for found in labels if found and not _NO_NAME.fullmatch(found[1])), "")
