"""From what a program prints to the mistakes that would print the same."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from solver.debugging.boards import CHECKUP, PROBES
from solver.debugging.mistakes import MISTAKES, Mistake, Result
from solver.debugging.shrinking import Ahead
from solver.engine.rules import answer
from solver.formats.outputs import Output
from solver.puzzle import Puzzle

Program = Callable[[Puzzle], Output]
Evidence = Mapping[Puzzle, Output]

SEVERAL = 3  # wrong outputs that must match before a mistake is named

_PROBES = frozenset([*PROBES, *CHECKUP])
_on_probe = cache(Mistake.result)  # bounded: only the fixed boards get here


def predict(mistake: Mistake, puzzle: Puzzle) -> Result:
    return _on_probe(mistake, puzzle) if puzzle in _PROBES else mistake.result(puzzle)


def fitting(evidence: Evidence, among: Iterable[Mistake] = MISTAKES) -> list[Mistake]:
    """The mistakes that give every one of these outputs."""
    seen = sorted(evidence.items(), key=lambda pair: pair[0].n)
    return [m for m in among if all(predict(m, puzzle) == output for puzzle, output in seen)]


def ids(mistakes: Iterable[Mistake]) -> list[str]:
    return list(dict.fromkeys(mistake.id for mistake in mistakes))


def telling_board(suspects: Sequence[Mistake]) -> Puzzle | None:
    """The smallest of the boards that tell most suspects apart; None if they are one mistake."""
    pairs = [(a, b) for a, b in combinations(suspects, 2) if a.id != b.id]
    if not pairs:
        return None
    return max(PROBES, key=lambda p: sum(predict(a, p) != predict(b, p) for a, b in pairs))


@dataclass(frozen=True)
class Diagnosis:
    named: list[Mistake]  # the program agrees with these on every probe
    hints: list[Mistake]  # it fails on just the probes where these do, but in another way


def diagnose(program: Program, ahead: Ahead = iter) -> Diagnosis:
    """Runs the probes while any mistake fits. Names nothing if `ahead` does not give them all."""
    evidence: dict[Puzzle, Output] = {}
    exact, alike = list(MISTAKES), list(MISTAKES)

    def tells_more(puzzle: Puzzle) -> bool:
        """One more hang costs time and tells nothing."""
        hangs = sum(output == "hang" for output in evidence.values())
        return hangs < 2 * SEVERAL or any(predict(m, puzzle) != "hang" for m in alike)

    for puzzle in ahead(filter(tells_more, PROBES)):
        output = evidence[puzzle] = program(puzzle)
        right = answer(puzzle)
        exact = fitting({puzzle: output}, exact)
        alike = [m for m in alike if (predict(m, puzzle) != right) == (output != right)]
        if not alike:
            break
    failures = sum(answer(puzzle) != output for puzzle, output in evidence.items())
    if failures < SEVERAL or any(p not in evidence and tells_more(p) for p in PROBES):
        return Diagnosis([], [])
    # Eating water goes wrong almost everywhere, and so does any gross bug: that is no likeness.
    hints = [] if exact else [mistake for mistake in alike if mistake.id != "eats-water"]
    return Diagnosis(exact, hints)
