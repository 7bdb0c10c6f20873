"""A member's result as one line to send to the leader. docs/link-format.md is the specification.

Version 2 has the member's id and the time in it, so only their browser can write it.
"""

import html
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote_plus

from solver.formats.codes import CHECK_PRIME, number_of, spell
from solver.formats.set_codes import STAGE_NUMBER, encode_set
from solver.formats.sets import CodeTask, Entry
from solver.formats.titles import tidy_title

RIGHT, WRONG, NOT_RUN, NOT_ASKED = "OXN-"

_LONGEST_LINE = 1000  # characters, with all that a chat may have put into it
_SHOWN = 120  # characters of a line that cannot be read
_RESULT = rf"(?P<sheet>[0-9A-Za-z]{{3}})(?P<marks>[OXN-]+)(?:S(?P<stage>0|{STAGE_NUMBER}))?"
_VERSION_1 = re.compile(rf"R1{_RESULT}")
_VERSION_2 = re.compile(
    rf"(?P<body>R2{_RESULT}\((?P<name>[^()]*)\)"
    r"(?P<member>[0-9A-Za-z]{6})(?P<time>[0-9A-Za-z]{7}))(?P<check>[0-9A-Za-z]{3})"
)
# How a line starts, unlike a nickname such as [R2D2], or how one ends that has lost its start.
_SIGN = re.compile(r"\[[\s>]{0,9}R[\s>]{0,9}[0-9](?!\w{0,5}\])|\)\s{0,9}[0-9A-Za-z]{16}\b\]?")
# What wrapping, quoting and exporting put into a line: none of it means anything there.
_FILLING = re.compile(r"\\[nr]|[\s\\>|*_`\u00ad\u200b-\u200f\u2060\ufeff]")
_ESCAPE = re.compile(r"&#?\w{1,6};|\\u([0-9a-fA-F]{4})|[\uff3b\uff3d]")
_AFTER_A_NAME = re.compile(r'["\n\r]|\((?:edited|수정됨|편집됨)\)')


class ResultLine(NamedTuple):
    sheet: str  # which worksheet this is a result of, as `sheet_id` gives it
    marks: str  # a letter for each board: RIGHT, WRONG, NOT_RUN or NOT_ASKED
    stages_passed: int | None = None  # None if no program was judged
    name: str = ""
    member: str = ""  # the member's id; version 1 has none
    time: int = 0  # in milliseconds, by the member's clock

    @property
    def outcome(self) -> str:
        """The part that says what was done, such as "4Z0 OXN S7"."""
        stage = "" if self.stages_passed is None else f" S{self.stages_passed}"
        return f"{self.sheet} {self.marks}{stage}"


class Found(NamedTuple):
    lines: list[ResultLine]
    unread: list[str]  # the start of each text that is meant as a result, and is damaged


def sheet_id(entries: Sequence[Entry], task: CodeTask | None) -> str:
    """Three characters that tell worksheets apart. A change of titles does not change them."""
    return encode_set([Entry(entry.item) for entry in entries], task).rpartition("-E")[2]


def unsigned_line(line: ResultLine) -> str:
    """The line in version 1, which a page shows until its script has signed the result."""
    return f"[R1 {line._replace(marks=line.marks.replace(NOT_RUN, NOT_ASKED)).outcome}]"


def find_lines(text: str) -> Found:
    """Every result in a text, such as a copied chat, in order. All else is passed over."""
    text = _ESCAPE.sub(_unescaped, text)
    found, read_to = Found([], []), 0
    signs = list(_SIGN.finditer(text))
    starts = [sign.start() for sign in signs if sign[0].startswith("[")]
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    for sign in signs:
        at = sign.start()
        if at < read_to:
            continue
        if at not in ends:
            before = text[max(read_to, at - _SHOWN // 2) : at].rpartition("\n")[2]
            found.unread.append(before + sign[0])
            continue
        inside, bracket, after = text[at + 1 : min(ends[at], at + _LONGEST_LINE)].partition("]")
        line = _read(inside, after) if bracket else None
        if line:
            found.lines.append(line)
        else:
            found.unread.append(" ".join(f"[{inside}{bracket}".split())[:_SHOWN])
        read_to = at + len(inside) + 1
    return found


def _unescaped(escape: re.Match[str]) -> str:
    """The character that an export to HTML or JSON, or a wide bracket, stands for."""
    entity = f"&#x{escape[1]};" if escape[1] else escape[0]
    return unicodedata.normalize("NFKC", html.unescape(entity))


def _read(inside: str, after: str) -> ResultLine | None:
    """The result between two brackets, or None. Version 1 has its name after them."""
    bare = _FILLING.sub("", unicodedata.normalize("NFC", inside))
    if old := _VERSION_1.fullmatch(bare):
        return _result(old)._replace(name=tidy_title(_AFTER_A_NAME.split(after)[0]))
    new = _VERSION_2.fullmatch(bare)
    if not new or _check(new["body"]) != new["check"]:
        return None
    name = tidy_title(unquote_plus(new["name"]))
    return _result(new)._replace(name=name, member=new["member"], time=number_of(new["time"]))


def _result(found: re.Match[str]) -> ResultLine:
    stage = found["stage"]
    return ResultLine(found["sheet"], found["marks"], int(stage) if stage else None)


def _check(body: str) -> str:
    return spell(int.from_bytes(body.encode()) % CHECK_PRIME, 3)
