"""Running the tapped copy of a program, to see its shark on the failing board."""

from concurrent.futures import Executor
from dataclasses import replace

from solver import hunt
from solver.debugging.boards import EASY
from solver.debugging.following import Recording, find_shark
from solver.engine.hunts import Ending
from solver.formats.outputs import Output
from solver.puzzle import Puzzle
from webapp.judge.languages.language import CompileError, Workbench
from webapp.judge.report import Attempt, Case, Trace, Unfollowed
from webapp.judge.solution import Program, Source, build
from webapp.judge.tapping import MAX_SITES, tapped

_SLOWDOWN = 4  # a tapped run may take this many times the limit of a plain one
_ENDINGS: dict[Output, Ending] = {"hang": "stopped", "crash": "crash"}


class Follower:
    """Building one compiles the tapped copy."""

    def __init__(self, source: Source, bench: Workbench) -> None:
        text, self._sites = tapped(source.text, source.language)
        self._program: Program | None = None
        try:
            if len(self._sites) <= MAX_SITES:
                self._program = build(replace(source, text=text), bench, "tapped")
        except CompileError:
            pass

    def follow(self, failure: Attempt, limit: float, pool: Executor) -> Trace | Unfollowed:
        """The trace of a failing run, or why there is none. `limit` is for a plain, easy run."""
        if not (program := self._program):
            return "cannot-tap"
        ample = limit if failure.output == "hang" else limit + _SLOWDOWN**2 * failure.run.seconds
        failing = pool.submit(self._record, program, failure.puzzle, _SLOWDOWN * ample)
        easy = [run for _, run in pool.map(lambda p: self._record(program, p, limit), EASY)]
        copy, run = failing.result()
        if (output := copy.output) != failure.output:
            # Shrinking leaves a slow program just over its limit, so the copy may be just under.
            took_long = failure.run.passed == "time" and copy.run.seconds > failure.run.limit / 2
            return "finishes" if took_long and copy.run.status == 0 else "behaves-differently"
        if not (shark := find_shark(self._sites, easy)):
            return "no-shark"
        spins = run.spinning(self._sites) if output == "hang" else None
        trace = Trace(failure.puzzle, shark.observe(run), shark.lines, spins)
        if trace.reason == "hang" and not spins:
            return "stopped"  # a limit may have cut off a program that was getting on
        return trace if _accounts_for(trace, output) else "lost"

    def _record(self, program: Program, puzzle: Puzzle, limit: float) -> tuple[Attempt, Recording]:
        cap = 2 * puzzle.n**2 + 16
        program = replace(program, environment={"BABYSHARK_CAP": str(cap)})
        case = Case.of(puzzle)
        attempt = Attempt(case, program.run(case.text, limit))
        output = attempt.output
        assert program.own_folder
        file = program.own_folder / "taps.txt"
        file.touch()
        reports = [[*map(int, line.split())] for line in file.read_text().split("\n")[:-1]]
        file.unlink()
        printed = output if isinstance(output, int) else None
        return attempt, Recording(hunt(puzzle), reports, cap, printed, _ENDINGS.get(output))


def _accounts_for(trace: Trace, output: Output) -> bool:
    """Whether the trace is whole enough to tell of, and fits what the program printed."""
    if trace.wrong.ending == "cut":
        return trace.parting is not None
    stops_early = trace.parting is not None and trace.parting.reason == "stops-early"
    return not (stops_early and isinstance(output, int) and output != trace.wrong.answer)
