"""The course's steps, with all that its page shows of each."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup, escape

from solver import hunt
from solver.design.stages import STAGES, Stage
from solver.formats.judge_text import write_puzzle
from solver.puzzle import Cell, Puzzle
from solver.replay.full_search import FullSearch
from solver.replay.marks import Look
from webapp.course.words.teaching import TEACHING, Teaching
from webapp.judge.words.stages import stage_words
from webapp.replay.player_state import PlayerState


class Ring(NamedTuple):
    """A search that has spread to one distance: its board, and the cells at that distance."""

    looks: list[Look]
    cells: list[Cell]


@dataclass(frozen=True)
class CourseStep:
    stage: Stage
    teaching: Teaching
    state: PlayerState  # the step's board before the shark moves

    @property
    def title(self) -> str:
        """The stage's name as a heading."""
        name = stage_words(self.stage).name
        return name[0].upper() + name[1:]

    @property
    def rule(self) -> str:
        """The stage's rule in one sentence."""
        return stage_words(self.stage).rule

    @property
    def answer(self) -> int:
        """The number that the learner is asked to predict."""
        record = self.state.hunt
        return len(record.meals) if self.teaching.asks_for_meals else record.answer

    @property
    def input_text(self) -> str:
        """The step's board as a program reads it."""
        return write_puzzle(self.state.hunt.puzzle)

    @property
    def rings(self) -> list[Ring]:
        """The first search on the step's board, from distance 0 out to its fish."""
        search = FullSearch(self.state.now.scene)
        return [
            Ring(
                search.looks(depth),
                [cell for cell, distance in search.distances.items() if distance == depth],
            )
            for depth in range(search.nearest_food_distance + 1)
        ]


def steps() -> list[CourseStep]:
    """One step for each of the judge's stages, in their order."""
    found = []
    for stage in STAGES:
        record = hunt(Puzzle.from_picture(TEACHING[stage].picture))
        found.append(CourseStep(stage, TEACHING[stage], PlayerState(record, 0)))
    return found


def with_code(sentence: str) -> Markup:
    """The sentence as markup, with what stands between backticks set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(sentence))))
