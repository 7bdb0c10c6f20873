"""A member's way through a set: one result for each board done, all of them kept in the link."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.challenge import Challenge
from solver.engine.hunts import outcome
from solver.errors import PuzzleError
from solver.formats.result_lines import NOT_RUN, RIGHT, WRONG
from solver.formats.sets import CodeTask, Entry
from solver.puzzle import Puzzle

_RESULT = re.compile(r"([0-9]{1,9}|x)(?:_([0-9]{1,4})_([0-9]{1,4}))?")


class Result(NamedTuple):
    total: int | None  # a board's seconds, or the tries for a challenge; None if they gave up
    quiz: tuple[int, int] | None = None  # the score, and the meals


class Mark(NamedTuple):
    """A result as the summary shows it."""

    letter: str  # RIGHT, WRONG, or NOT_RUN for a board that the program gave no verdict on
    tries: int | None = None
    quiz: tuple[int, int] | None = None  # the score, and all the meals of the board

    @property
    def is_right(self) -> bool:
        return self.letter == RIGHT


def mark(item: Puzzle | Challenge, result: Result) -> Mark:
    """A challenge is right if it was solved, and a board if the total is its answer."""
    if isinstance(item, Challenge):
        return Mark(RIGHT if result.total else WRONG, tries=result.total)
    end = outcome(item)
    quiz = (result.quiz[0], end.meals) if result.quiz else None
    return Mark(RIGHT if result.total == end.answer else WRONG, quiz=quiz)


def program_boards(entries: Sequence[Entry], task: CodeTask | None) -> list[int]:
    """The numbers, from 1, of the boards that the member's program answers.

    Challenges and boards that start mid-hunt have no input text, so they stay with the member.
    """
    if task is None or not task.solves_boards:
        return []
    return [
        number
        for number, (item, *_words) in enumerate(entries, 1)
        if isinstance(item, Puzzle) and not item.mid_hunt
    ]


def skip_program_boards(
    results: Sequence[Result], entries: Sequence[Entry], task: CodeTask | None
) -> list[Result]:
    """The results, with a blank one for each board up to the next that the member answers."""
    skipped, numbers = list(results), program_boards(entries, task)
    while len(skipped) + 1 in numbers:
        skipped.append(Result(None))
    return skipped


def marks_of(
    entries: Sequence[Entry], results: Sequence[Result], task: CodeTask | None, by_program: str
) -> list[Mark]:
    """One mark for each entry. `by_program` has a letter for each of `program_boards`.

    Raises PuzzleError if it has anything else.
    """
    numbers = program_boards(entries, task)
    if len(by_program) != len(numbers) or by_program.strip(RIGHT + WRONG + NOT_RUN):
        raise PuzzleError("bad-results")
    marks = [mark(entry.item, result) for entry, result in zip(entries, results, strict=True)]
    for number, letter in zip(numbers, by_program, strict=True):
        marks[number - 1] = Mark(letter)
    return marks


def write_results(results: Sequence[Result]) -> str:
    """The results as they stand in a link, such as "60-x-14_5_6"."""
    return "-".join(
        "_".join(map(str, ("x" if total is None else total, *(quiz or ()))))
        for total, quiz in results
    )


def read_results(text: str, boards: int) -> list[Result]:
    """Raises PuzzleError for a text that `write_results` could not give for so many boards."""
    results: list[Result] = []
    for part in text.split("-") if text else ():
        if len(results) == boards or not (found := _RESULT.fullmatch(part)):
            raise PuzzleError("bad-results")
        quiz = (int(found[2]), int(found[3])) if found[2] else None
        results.append(Result(None if found[1] == "x" else int(found[1]), quiz))
    return results
