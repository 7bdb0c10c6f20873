"""Recording a source on one board with real processes, and reading the stepper's data."""

from functools import partial

from solver.judge.attempts import Attempt, case_of
from solver.judge.examiner import Examiner
from solver.judge.following import follow
from solver.judge.runs import Run
from solver.judge.single import run_once
from solver.puzzle import Puzzle
from webapp.judge.languages import BY_ID
from webapp.judge.local.judging import drive_source
from webapp.judge.local.parsing import read_source
from webapp.judge.local.running import Runner
from webapp.judge.stepper.building import stepper_data


def driven(text, job, language="python"):
    with Runner() as runner:
        return drive_source(read_source(text, BY_ID[language]), job, runner, lambda batch: None)


def recorded(text, board, language="python"):
    puzzle = Puzzle.from_picture(board) if isinstance(board, str) else board
    return driven(text, partial(run_once, puzzle), language).evidence.recorded


def hung(text, board, language="python"):
    """What recording shows of a program that is known to hang, without waiting for it to."""
    attempt = Attempt(case_of(Puzzle.from_picture(board)), Run(None, exceeded="time"), 1)

    def job(subject, results):
        return follow(Examiner(subject, results), attempt)

    return driven(text, job, language)


def stepper_of(seen):
    return seen.window and stepper_data(seen.window)


def meals_of(single):
    return [(*meal.cell, meal.time, meal.size) for meal in single.trace.observed.meals]


def right_meals(single):
    return [(*meal.cell, meal.time, meal.size) for meal in single.trace.right.meals]


def state_at(data, step):
    """The value of each variable that a step can see, by name, as the stepper adds them up."""
    values = {}
    for each in data["steps"][: step + 1]:
        for change in each.get("changes", []):
            key = change["variable"]
            if "text" in change:
                values[key] = change["text"]
            elif "cells" in change:
                grid = values.setdefault(key, [None] * data["n"] ** 2)
                for cell, value in change["cells"]:
                    grid[cell] = value
            else:
                end = change["at"] + change["remove"]
                values.setdefault(key, [])[change["at"] : end] = change["insert"]
    visible = data["scopes"][data["steps"][step]["scope"]]
    return {data["variables"][key]["name"]: values[key] for key in visible if key in values}


def line_with(text, code):
    return next(at for at, line in enumerate(text.splitlines(), 1) if code in line)
