"""One more run that splits a late fault in two: is the search wrong, or what it starts from?"""

from dataclasses import replace

from solver.design.stages import stage_of
from solver.engine.hunts import Hunt
from solver.judge.examiner import Examiner
from solver.judge.following import follow
from solver.judge.report import Evidence
from solver.judge.runs import Job
from solver.puzzle import BIGGEST_FISH, START_SIZE, WATER, Puzzle


def fresh_board(right: Hunt, meals: int) -> Puzzle:
    """The sea after that many meals, as a board that asks the same of a new shark.

    Edible fish become 1, equal ones 2 and bigger ones 6.
    """
    puzzle = right.puzzle
    shark, size, _eaten = right.shark_after(meals)
    fish = bytearray(puzzle.fish)
    for meal in right.meals[:meals]:
        fish[puzzle.index(meal.cell)] = WATER

    def for_a_new_shark(value: int) -> int:
        if value == WATER:
            return WATER
        if value == size:
            return START_SIZE
        return START_SIZE - 1 if value < size else BIGGEST_FISH

    return Puzzle(puzzle.n, bytes(map(for_a_new_shark, fish)), shark)


def split(examiner: Examiner, failure: Evidence) -> Job[Evidence]:
    """Runs the first wrong meal as the first meal of a fresh board.

    If it is right there, something was carried over from earlier meals. If it is wrong there too,
    that board is the better example.
    """
    trace = failure.recorded.trace
    if not trace or not trace.parting or trace.parting.number == 1:
        return failure
    if trace.parting.reason in ("grows-early", "grows-late"):
        return failure  # the cause is seen already
    board = fresh_board(trace.right, trace.parting.number - 1)
    attempt = yield from examiner.attempt([board], examiner.quick_limit, "recording")
    if attempt.exceeded:
        return failure
    recorded = yield from follow(examiner, attempt)
    fresh = recorded.trace
    if not fresh:
        return failure
    if not fresh.parting or fresh.parting.number > 1:
        was_seen = bool(fresh.wrong.meals) or attempt.hunts_rightly
        return replace(failure, right_when_fresh=board) if was_seen else failure
    if not attempt.hunts_rightly and failure.stage in (stage_of(board), "mixed"):
        return replace(failure, attempt=attempt, recorded=recorded)
    return failure
