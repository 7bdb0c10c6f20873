"""Turns a window of a recording into the stepper's data."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from threading import Lock
from weakref import WeakKeyDictionary

from cachetools import cached

from solver.judge.recording.seas import Layout
from solver.judge.recording.spins import Spin, length_of
from solver.judge.recording.tape import value_of
from solver.judge.recording.windows import Window
from webapp.judge.stepper.choosing import choose_displays
from webapp.judge.stepper.data import MealStep, ShownStep, Spinning, StepperData
from webapp.judge.stepper.displays import Display, ListDisplay

_MOST_ITEMS = 150_000  # in all the changes together


@cached(WeakKeyDictionary(), key=lambda window: window, lock=Lock())
def stepper_data(window: Window) -> StepperData:
    """The stepper's data. A report reads it several times, so it lasts as long as its window."""
    tape, outline, sea = window.tape, window.outline, window.sea
    layout = sea.layout if sea else Layout(window.puzzle.n)
    shown = choose_displays(tape, outline, layout, sea)
    steps, scopes = _steps(window, shown)
    numbers = [step.number for step in window.tape.steps[: len(steps)]]
    heads = _round_loops(window, shown)
    rounds = [at for at, step in enumerate(window.tape.steps[: len(steps)]) if step.site in heads]
    named = {display.variable: key for key, display in reversed(shown.items())}
    meal_steps = window.meals.steps if window.meals else []
    is_cut = window.tape.stopped or len(steps) < len(window.tape.steps)
    opening = window.focus.opening
    return {
        "n": layout.n,
        "variables": [
            {"name": outline.variables[key].name, "kind": shown[key].kind}
            for _index, key in sorted(named.items())
        ],
        "scopes": scopes,
        "steps": steps,
        "sea": shown[sea.variable].variable if sea else None,
        "offset": layout.offset,
        "meals": _meals(window, numbers),
        "meals_before": bisect_left(meal_steps, numbers[0]),
        "rounds": rounds,
        "opens_at": _opens_at(window, numbers, rounds),
        "opening": "start" if is_cut and opening in ("crash", "end") else opening,
        "first_wrong": window.focus.first_wrong,
        "spinning": _spinning(window.spin, shown),
        "skipped": numbers[0] - 1,
        "cut": is_cut,
    }


def _steps(window: Window, shown: Mapping[int, Display]) -> tuple[list[ShownStep], list[list[int]]]:
    """The steps, as far as there is room for their changes, and the scopes that they refer to."""
    outline, printed, sea = window.outline, window.printed, window.sea
    scopes, scope_of = dict[tuple[int, ...], int](), dict[int, int]()
    for key in dict.fromkeys(step.site for step in window.tape.steps):
        visible = (shown[each].variable for each in outline.sites[key].scope if each in shown)
        scope_of[key] = scopes.setdefault(tuple(dict.fromkeys(visible)), len(scopes))
    steps, room = list[ShownStep](), _MOST_ITEMS
    for step in window.tape.steps:
        entry: ShownStep = {"line": outline.sites[step.site].line, "scope": scope_of[step.site]}
        for variable, text in step.values.items():
            value = value_of(text)
            if variable not in shown or (sea and variable in sea.variables and value is None):
                continue
            room -= _cost_of_comparing(shown[variable], value)
            if change := shown[variable].change_to(value):
                entry.setdefault("changes", []).append(change)
                room -= sum(len(part) for part in change.values() if isinstance(part, list))
        if step.number in printed:
            entry["printed"] = printed[step.number][:2000]
        steps.append(entry)
        if room < 0:
            break
    return steps, [list(scope) for scope in scopes]


def _cost_of_comparing(display: Display, value: object) -> int:
    """The work of finding what changed in a value, counted as items so that it is capped too."""
    long_list = len(value) // 50 if isinstance(value, list) else 0
    grid = 8 if display.kind == "grid" else 0
    return 1 + long_list + grid


def _round_loops(window: Window, shown: Mapping[int, Display]) -> set[int]:
    """The loop that takes cells from a queue or else the one around the loop over neighbours."""
    outline = window.outline
    names = window.sea.names(outline) if window.sea else set()
    ran = Counter(step.site for step in window.tape.steps)
    comparing = [
        each.site for each in outline.comparisons.values() if each.array in names and ran[each.site]
    ]
    lengths, taking = dict[int, int](), Counter[int]()
    for step in window.tape.steps:
        for variable, text in step.values.items():
            if isinstance(shown.get(variable), ListDisplay):
                length, loop = length_of(value_of(text)), outline.sites[step.site].loop
                if loop is not None and length == lengths.get(variable, 0) - 1:
                    taking[loop] += 1
                lengths[variable] = length
    around = outline.loops_around(max(comparing, key=ran.__getitem__)) if comparing else []
    searching = [loop for loop in around if loop in taking]
    if searching:
        return {searching[0]}
    if len(around) > 1:
        return {around[1]}  # the innermost one goes over the neighbours
    if taking:
        return {max(taking, key=taking.__getitem__)}
    return set(around)


def _meals(window: Window, numbers: Sequence[int]) -> list[MealStep]:
    if not window.meals:
        return []
    puzzle = window.puzzle
    return [
        {
            "number": number,
            "step": bisect_left(numbers, step),
            "cell": puzzle.index(meal.cell) if meal.cell and puzzle.holds(meal.cell) else None,
            "size": meal.size,
        }
        for number, (step, meal) in enumerate(
            zip(window.meals.steps, window.meals.given, strict=True), 1
        )
        if numbers[0] <= step <= numbers[-1]
    ]


def _opens_at(window: Window, numbers: Sequence[int], rounds: Sequence[int]) -> int:
    focus, last = window.focus, len(numbers) - 1
    if focus.opening in ("crash", "end"):
        return 0 if window.tape.stopped else last
    start = min(bisect_left(numbers, focus.start), last)
    if focus.opening == "spin" and window.spin:
        # After a round for each cell, a search that works would have been over.
        heads = [
            at for at in range(start, last + 1) if window.tape.steps[at].site == window.spin.site
        ]
        return heads[: window.puzzle.n**2 + 1][-1] if heads else start
    if focus.is_search:
        return next((at for at in rounds if start <= at and numbers[at] <= focus.end), start)
    return start


def _spinning(spin: Spin | None, shown: Mapping[int, Display]) -> Spinning | None:
    if spin is None:
        return None
    return {
        "line": spin.line,
        "last_line": spin.last_line,
        "growing": [shown[key].variable for key in spin.growing if key in shown],
        "unchanged": [shown[key].variable for key in spin.unchanged if key in shown],
    }
