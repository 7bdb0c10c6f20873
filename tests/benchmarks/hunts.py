"""Puzzle to answer, beside a list BFS that stops early and, if given, a published Python solution.

python -m tests.benchmarks.hunts [PEER.py]
"""

import contextlib
import io
import statistics
import sys
from functools import partial
from pathlib import Path

from solver.engine.rules import answer
from solver.formats.judge_text import write_puzzle
from tests.benchmarks.measuring import best_of, boards, heading, in_turns, row

DENSITIES = (0.1, 0.25, 0.5, 0.75, 1.0)


def list_bfs(puzzle):
    """A tuned ordinary solution: a flat padded list, one ring at a time, stamped visits."""
    width = puzzle.n + 1
    sea = [999] * width
    for start in range(0, puzzle.n**2, puzzle.n):
        sea += puzzle.fish[start : start + puzzle.n]
        sea.append(999)
    sea += [999] * width
    seen = [0] * len(sea)
    at = (puzzle.shark[0] + 1) * width + puzzle.shark[1]
    size, eaten, total, stamp = 2, 0, 0, 0
    while True:
        stamp += 1
        seen[at] = stamp
        ring, distance, best = [at], 0, 0
        while ring and not best:
            distance += 1
            following = []
            for cell in ring:
                for near in (cell - width, cell - 1, cell + 1, cell + width):
                    if seen[near] != stamp and sea[near] <= size:
                        seen[near] = stamp
                        following.append(near)
                        if 0 < sea[near] < size and (not best or near < best):
                            best = near
            ring = following
        if not best:
            return total
        at, sea[best] = best, 0
        total += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0


def in_process(path):
    """A script as a function of a puzzle, so that Python's start-up is not timed."""
    program = compile(Path(path).read_bytes(), path, "exec")

    def run(puzzle):
        sys.stdin = io.StringIO(write_puzzle(puzzle))
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(program, {"__name__": "__main__"})
        return int(output.getvalue())

    return run


def seconds(solve, puzzles, expected, repeats):
    """The best time for one board, having checked the answers."""
    time, answers = best_of(repeats, lambda: [solve(puzzle) for puzzle in puzzles])
    assert answers == expected
    return time / len(puzzles)


def report(label, ours, listed, peer=None):
    against_peer = f"{peer / ours:.0f}" if peer else "-"
    row(label, f"{ours * 1e6:.0f} µs", f"{listed / ours:.1f}", against_peer)


def main(peer=None):
    heading("Cells with fish", "Solver", "× list BFS", "× peer")
    times = []
    for density in DENSITIES:
        puzzles = list(boards(20, density, 10))
        expected = [list_bfs(puzzle) for puzzle in puzzles]
        solvers = [(answer, 30), (list_bfs, 10), *([(in_process(peer), 1)] if peer else [])]
        measures = (partial(seconds, solve, puzzles, expected, runs) for solve, runs in solvers)
        times.append(in_turns(6, *measures))
        report(f"{density:.0%}", *times[-1])
    report("All", *map(statistics.mean, zip(*times, strict=True)))


if __name__ == "__main__":
    main(*sys.argv[1:])
