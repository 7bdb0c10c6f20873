"""A member's way through a set: one result for each board done, all of them kept in the link."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import PuzzleError

_RESULT = re.compile(r"([0-9]{1,9}|x)(?:_([0-9]{1,4})_([0-9]{1,4}))?")


class Result(NamedTuple):
    total: int | None  # None if they asked for it
    quiz: tuple[int, int] | None = None  # the score, and the meals asked


def write_results(results: Sequence[Result]) -> str:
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
