"""The job that records a program on one board, in a few runs of its recorded copy.

The first run keeps every step, which on a small board is the whole hunt. If the hunt is longer, a
survey watches only the sea, the time and the size, to its end. If the fault then lies beyond the
first run, a third keeps the steps around it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from solver.engine.given import GivenMeal
from solver.formats.outputs import Output
from solver.judge.attempts import Attempt, Case, case_of
from solver.judge.recording.accounts import Unfollowed, account_of_prints, account_of_sea
from solver.judge.recording.meals import Meals, find_meals
from solver.judge.recording.outline import Outline
from solver.judge.recording.seas import SeaArray, Turns, find_seas, is_symmetric, own_sea
from solver.judge.recording.spins import Spin, find_spin, with_changes
from solver.judge.recording.surveys import watched_ids
from solver.judge.recording.tape import (
    NEVER,
    Setting,
    Tape,
    printed_by_step,
    read_tape,
    without_marks,
)
from solver.judge.recording.trace import Trace
from solver.judge.recording.windows import Focus, Window
from solver.judge.runs import Job, Run
from solver.puzzle import Puzzle

WINDOW = 15_000  # steps: enough for one search of a 20×20 sea
_LEAD_IN = 100  # steps that are kept before the part that matters
_BEFORE_THE_END = 3000
_SMALL_SIDE = 8  # on a sea up to this size, no hunt that is getting on takes the steps of a spin
_LOPSIDED = case_of(Puzzle.from_picture("91/00"))

RunCopy = Callable[[Case, Setting], Job[Run]]


@dataclass(frozen=True)
class Recorded:
    """What recording showed. It has either a trace or the reason why there is none."""

    trace: Trace | None = None
    unfollowed: Unfollowed | None = None  # why there is no trace
    spin: Spin | None = None
    window: Window | None = field(default=None, compare=False)


class _RunOfCopy(NamedTuple):
    """One run of the recorded copy."""

    run: Run
    tape: Tape


def record(
    outline: Outline, original: Attempt, run_copy: RunCopy, printed: Sequence[GivenMeal] = ()
) -> Job[Recorded]:
    """Records the run that `original` was. Its `printed` meals count if its sea shows none."""
    return _Recording(outline, original, run_copy, printed).job()


def unrecorded(original: Attempt, reason: Unfollowed, printed: Sequence[GivenMeal]) -> Recorded:
    """What is known of a run that could not be recorded: the meals that it printed, if any."""
    trace = account_of_prints(original, printed)
    return Recorded(trace, None if trace else reason)


class _Recording:
    def __init__(
        self, outline: Outline, original: Attempt, run_copy: RunCopy, printed: Sequence[GivenMeal]
    ) -> None:
        self.outline, self.original, self.run_copy = outline, original, run_copy
        self.printed, self.puzzle = printed, original.puzzle
        self.hangs = original.output == "hang"
        self.answer = original.output if isinstance(original.output, int) else None

    def job(self) -> Job[Recorded]:
        start = whole = yield from self.take(1, WINDOW, WINDOW)
        if not start.run.compiled:
            return unrecorded(self.original, "cannot-record", self.printed)
        if not start.tape.steps:
            return unrecorded(self.original, "no-sea", self.printed)
        turns = (yield from self.turns()) if is_symmetric(self.puzzle) else None
        seas = first_seas = find_seas(start.tape, self.outline, self.puzzle, turns)
        if start.tape.stopped:
            stop = _hang_steps(self.puzzle.n) if self.hangs else NEVER
            whole = yield from self.take(0, 0, stop, watched_ids(start.tape, self.outline, seas))
            seas = find_seas(whole.tape, self.outline, self.puzzle, turns)
        ending = self.ending_of(whole)
        if ending != self.original.output:
            reason: Unfollowed = "copy-stopped" if ending == "hang" else "behaves-differently"
            return unrecorded(self.original, reason, self.printed)

        sea = own_sea(seas)
        names = {name for each in seas for name in each.names(self.outline)}
        meals = None
        if sea:
            meals = find_meals(whole.tape, self.outline, self.puzzle, sea, names, self.answer)
        spin = self.spin(whole.tape, sea, meals)
        account: Trace | Unfollowed = "no-meals" if sea else "no-sea"
        if meals:
            account = account_of_sea(self.original, meals, spin)
        if not isinstance(account, Trace):
            meals, account = None, account_of_prints(self.original, self.printed) or account
        trace = None
        if isinstance(account, Trace):
            trace = replace(account, spins=spin.line if spin else None)

        focus = self.focus(whole.tape, sea, meals, trace, spin)
        near = yield from self.around(focus, start)
        spin = spin and with_changes(spin, near.tape, self.outline)
        printed, shown_sea = printed_by_step(near.run.output), sea or own_sea(first_seas)
        window = Window(
            near.tape, printed, self.outline, self.puzzle, shown_sea, meals, spin, focus
        )
        return Recorded(trace, None if isinstance(account, Trace) else account, spin, window)

    def around(self, focus: Focus, start: _RunOfCopy) -> Job[_RunOfCopy]:
        """A run that has the steps of the focus. That is the first one, unless they lie past it."""
        near = start
        if start.tape.stopped and min(focus.end, focus.start + WINDOW // 2) > start.tape.length:
            first = max(1, focus.start - _LEAD_IN)
            near = yield from self.take(first, first + WINDOW, first + WINDOW)
        near = near if near.tape.steps else start
        if focus.opening == "spin":  # more rounds would only show the same again
            steps = [step for step in near.tape.steps if step.number <= focus.end]
            near = near._replace(tape=replace(near.tape, steps=steps or near.tape.steps))
        return near

    def take(
        self, first: int, last: int, stop: int, watched: frozenset[int] = frozenset()
    ) -> Job[_RunOfCopy]:
        setting = Setting(self.puzzle.n, first, last, stop, watched)
        run = yield from self.run_copy(self.original.case, setting)
        return _RunOfCopy(run, read_tape(run.recording, self.outline))

    def turns(self) -> Job[Turns]:
        """Which way round its arrays keep a board, as a board that is not symmetric shows."""
        run = yield from self.run_copy(_LOPSIDED, Setting(_LOPSIDED.puzzle.n, 1, WINDOW, WINDOW))
        seas = find_seas(read_tape(run.recording, self.outline), self.outline, _LOPSIDED.puzzle)
        return {sea.variable: sea.layout.is_turned for sea in seas}

    def ending_of(self, take: _RunOfCopy) -> Output:
        """What the copy's run came to. One that was stopped, at any limit, is a hang."""
        run = replace(take.run, output=without_marks(take.run.output))
        return "hang" if take.tape.stopped else replace(self.original, run=run).output

    def spin(self, tape: Tape, sea: SeaArray | None, meals: Meals | None) -> Spin | None:
        """The loop that it hangs in. A slow program that is still eating has none."""
        spin = find_spin(tape, self.outline) if self.hangs else None
        if spin is None or sea is None or meals is None:
            return spin if self.puzzle.n <= _SMALL_SIDE else None
        is_eating = any(
            each.had_fish and each.step.number > tape.length // 2 for each in sea.writes
        )
        return None if is_eating else spin

    def focus(
        self,
        tape: Tape,
        sea: SeaArray | None,
        meals: Meals | None,
        trace: Trace | None,
        spin: Spin | None,
    ) -> Focus:
        """The part of the run that shows what is wrong."""
        parting = trace.parting if trace else None
        number = parting.number if parting else None
        before_the_end = max(1, tape.length - _BEFORE_THE_END)
        if self.original.output == "crash":
            return Focus("crash", before_the_end, NEVER, number)
        if spin and not (parting and parting.wrong):
            return Focus("spin", spin.since + 1, spin.since + WINDOW // 4, number)
        read_at = sea.read_at if sea else 1
        if meals and trace and (parting or trace.erasure):
            edges = [read_at, *meals.steps, tape.length]
            eaten = min(number - 1 if number else len(meals.steps), len(meals.steps))
            if parting and parting.reason in ("grows-early", "grows-late"):
                return Focus("wrong-meal", edges[eaten + 1], edges[eaten + 1] + _LEAD_IN, number)
            return Focus(
                "wrong-meal", edges[eaten] + 1, edges[eaten + 1], eaten + 1, is_search=True
            )
        if trace and not self.hangs and not self.original.hunts_rightly:
            return Focus("end", before_the_end, NEVER)
        return Focus("start", read_at, read_at + WINDOW // 4, number, is_search=True)


def _hang_steps(n: int) -> int:
    """The steps after which a copy that hangs stops itself: about twice those of a long hunt."""
    return 200_000 + 60 * n**4
