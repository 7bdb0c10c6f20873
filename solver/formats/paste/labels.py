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
_SET = re.compile(r"/set/((?:[WY]-|V4)[\w-]+)")
# A short name inside any decoration, as in "### 반례 2 ###".
_LABEL = re.compile(r"[\s#*>/<\[(=-]{0,9}([^\W_][^{}=;|/]{0,39}?)[\s:*>\])=-]{0,9}")
_NO_NAME = re.compile(
    r"(?:정?답|출력|예제 출력|answer|output|expected|ans\b).*|input|입력|[\d\W]+", re.I
)


def titled(text: str, paste: Paste) -> list[Member]:
    """Returns the paste's boards with their titles, and then both readings of any unclear table.

    A title is that of the board's link or, among several boards, the short line above it.
    """
    lines = NEWLINE.split(plain(text))
    titles_in_sets: dict[Puzzle, str] = {}
    for link in _SET.findall(text):
        with suppress(PuzzleError):
            titles_in_sets.update((member.puzzle, member.title) for member in decode_set(link))
    members, previous_end = [], 0
    for puzzle, (first, last) in zip(paste.puzzles, paste.spans, strict=True):
        link_title = _LINK_TITLE.search(lines[first - 1][:4000]) if first == last else None
        title = unquote_plus(link_title[1]) if link_title else titles_in_sets.get(puzzle, "")
        if not title and len(paste.puzzles) > 1:
            title = _last_label(lines[max(previous_end, first - 5) : first - 1])
        members.append(Member(puzzle, tidy_title(title)))
        previous_end = last
    return members + [Member(puzzle) for puzzle in paste.readings]


def _last_label(lines: list[str]) -> str:
    """Returns the name on the last of these lines that is a short name, or else ""."""
    for line in reversed(lines):
        label = _LABEL.fullmatch(line) if len(line) < 60 else None
        if label and not _NO_NAME.fullmatch(label[1]):
            return label[1]
    return ""
