"""The course's program in each language: a starter, and the small changes that make it a solution.

A language's file is a list of sections. `@@ starter` comes first, and each `@@ STAGE NAME` after it
is one change. Its lines are those of a diff: `+` adds, `-` removes, and a space shows where. A line
of `...` separates two places in the program.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

LANGUAGES = ("python", "cpp", "java", "javascript", "c")

Action = Literal["keep", "add", "remove"]

_ACTIONS: dict[str, Action] = {"": "keep", " ": "keep", "+": "add", "-": "remove"}


class Line(NamedTuple):
    action: Action
    text: str


@dataclass(frozen=True)
class Change:
    """One hint's worth of code. Its `name` is the same in every language."""

    stage: str
    name: str
    places: list[list[Line]]


@dataclass(frozen=True)
class CourseProgram:
    starter: str
    changes: list[Change]

    def changes_at(self, stage: str) -> list[Change]:
        """The changes of one stage, in order. A stage that needs no new code has none."""
        return [change for change in self.changes if change.stage == stage]


@cache
def program(language: str) -> CourseProgram:
    """The course's program in one of LANGUAGES."""
    text = files(__name__).joinpath(f"{language}.diff").read_text(encoding="utf-8")
    starter, *sections = text.removeprefix("@@ starter\n").split("\n@@ ")
    return CourseProgram(
        starter="".join(f"{line.text}\n" for line in _lines(starter)),
        changes=[_change(section) for section in sections],
    )


def _change(section: str) -> Change:
    heading, _, body = section.partition("\n")
    stage, name = heading.split()
    return Change(stage, name, [_lines(place) for place in body.split("\n...\n")])


def _lines(diff: str) -> list[Line]:
    return [Line(_ACTIONS[line[:1]], line[1:]) for line in diff.splitlines()]
