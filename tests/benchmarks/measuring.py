"""What the benchmarks share: their boards, a clock, and a table."""

import random
import time

from solver import answer
from solver.puzzle import Puzzle


def boards(n, density, count):
    """Seeded boards with sizes 1 to 6 equally likely, on which the shark gets going."""
    rng = random.Random(16236)
    while count:
        values = [rng.randint(1, 6) if rng.random() < density else 0 for _ in range(n * n)]
        values[rng.randrange(n * n)] = 9
        puzzle = Puzzle.from_values(n, bytes(values))
        if answer(puzzle) > puzzle.fish_count:
            count -= 1
            yield puzzle


def best_of(repeats, job):
    """The shortest time of the job, and its result."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - start)
    return min(times), result


def in_turns(rounds, *measures):
    """The least result of each measure. They take turns, so a slow spell falls on all alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [min(own) for own in zip(*results, strict=True)]


def heading(*names):
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
