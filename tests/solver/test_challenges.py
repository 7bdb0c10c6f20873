"""Challenges: their codes, counts, misses, hints and making, against the plain solver."""

import os
import subprocess
import sys
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import permutations
from random import Random

import pytest

from solver import PuzzleError
from solver.challenge import Challenge, Goal
from solver.design.budgets import MAX_STEPS, Budget
from solver.formats.challenge_codes import decode_challenge, encode_challenge
from solver.formats.codes import check_of
from solver.play import drafts, surprises
from solver.play import solutions as counting
from solver.play.attempts import attempt
from solver.play.drafts import Draft, suggested, tightened
from solver.play.hints import BareHint, RowHint, hints
from solver.play.levels import LEVELS, drawn
from solver.play.solutions import a_solution, can_count, placement_count, solutions, trials
from solver.play.surprises import RECIPES, daily, surprise
from solver.puzzle import Puzzle
from tests.harness.boards import board, full
from tests.solver import reference


def plainly_met(goal, puzzle):
    meals = [each["meal"] for each in reference.meals(puzzle)]
    eaten = [meal[:2] for meal in meals]
    rest = iter(eaten)
    return (
        all(cell in rest for cell in goal.order)
        and not set(goal.spared) & set(eaten)
        and goal.eaten in (None, len(eaten))
        and goal.seconds in (None, meals[-1][2] if meals else 0)
    )


def plain_solutions(challenge):
    """The finished boards that meet the goal, found with nothing of the real search."""
    water = [at for at, value in enumerate(challenge.values) if value == 0]
    boards = set()
    for places in permutations(water, len(challenge.tray)):
        pieces = dict(zip(places, challenge.tray, strict=True))
        boards.add(bytes(pieces.get(at, value) for at, value in enumerate(challenge.values)))
    puzzles = (Puzzle.from_values(challenge.n, b, challenge.size, challenge.eaten) for b in boards)
    return {puzzle for puzzle in puzzles if plainly_met(challenge.goal, puzzle)}


def random_draft(seed):
    rng = Random(seed)
    n = rng.choice((3, 3, 4))
    values = [9, 1, 1, 2, *rng.choices((0, 0, 0, 1, 2, 3, 6), k=n * n - 4)]
    rng.shuffle(values)
    drawing = Puzzle.from_values(n, bytes(values), *rng.choice(((2, 0), (2, 0), (3, 1))))
    fish = Draft(drawing).fish
    lifted = frozenset(rng.sample([*fish, drawing.shark], rng.randint(1, 3)))
    marked = frozenset(rng.sample(fish, rng.randint(1, len(fish))))
    return Draft(drawing, lifted, marked, marked <= lifted or seed % 3 == 0, seed % 4 == 0)


DRAFTS = [random_draft(seed) for seed in range(60)]


def test_counts_agree_with_the_plain_solver_and_include_the_drawing():
    for draft in DRAFTS:
        challenge = draft.challenge()
        found = [challenge.finished(trial.placement) for trial in solutions(challenge)]
        assert len(found) == len(set(found))
        assert set(found) == plain_solutions(challenge)
        assert challenge.finished(draft.placement) == draft.drawing in found
        assert placement_count(challenge) == len(list(trials(challenge, Budget())))


def test_an_attempt_misses_just_when_the_goal_is_not_met():
    for challenge in (draft.challenge() for draft in DRAFTS[:25]):
        for trial in trials(challenge, Budget()):
            puzzle = challenge.finished(trial.placement)
            missed = attempt(challenge.goal, puzzle).miss is not None
            assert missed != plainly_met(challenge.goal, puzzle)


@pytest.mark.parametrize(
    ("picture", "goal", "expected"),
    [
        ("100/000/091", Goal(spared=((0, 0),)), ("ate-spared", 5, None)),
        ("010/190/001", Goal(order=((1, 0), (0, 1))), ("out-of-turn", 1, "lower")),
        ("000/191/000", Goal(order=((1, 2), (1, 0))), ("out-of-turn", 1, "further-right")),
        ("100/000/091", Goal(order=((0, 0), (2, 2))), ("out-of-turn", 1, "farther")),
        ("160/600/091", Goal(order=((0, 0),)), ("left-uneaten", 1, "unreachable")),
        ("200/000/091", Goal(order=((0, 0),)), ("left-uneaten", 1, "same-size")),
        ("100/000/091", Goal(eaten=1), ("ate-too-many", 5, None)),
        ("100/000/091", Goal(eaten=3), ("ate-too-few", 5, None)),
        ("100/000/091", Goal(seconds=2), ("too-long", 3, None)),
        ("100/000/091", Goal(seconds=6), ("too-short", 5, None)),
    ],
)
def test_a_miss_stops_when_the_goal_breaks(picture, goal, expected):
    tried = attempt(goal, board(picture))
    assert (tried.miss.kind, tried.end, tried.miss.fault) == expected


def test_every_level_has_one_solution_and_the_last_hint_shows_it():
    for challenge in LEVELS.values():
        [only] = solutions(challenge)
        assert plainly_met(challenge.goal, challenge.finished(only.placement))
        if challenge.n < 6:
            assert len(plain_solutions(challenge)) == 1
    first, row, last = hints(LEVELS["wall"])
    assert isinstance(first, BareHint)
    assert (row, last.placement) == (RowHint(6, 1), ((1, 0),))


def test_the_levels_rise():
    sizes = [(len(challenge.tray), challenge.n) for challenge in LEVELS.values()]
    assert (sizes[0], sizes[-1]) == ((1, 3), (3, 6))
    assert sizes == sorted(sizes)


def test_tightening_keeps_the_goal_and_leaves_what_the_strictest_goal_leaves():
    narrowed = 0
    for draft in DRAFTS:
        before = solutions(draft.challenge())
        tight, fewest = tightened(draft, before)
        strictest = Draft(draft.drawing, draft.lifted, frozenset(draft.fish), True, True)
        assert draft.marked <= tight.marked
        assert len(solutions(tight.challenge())) == fewest == len(solutions(strictest.challenge()))
        narrowed += fewest < len(before)
    assert narrowed > 10


def test_a_suggested_piece_gives_one_solution():
    found = [suggested(draft.drawing) for draft in DRAFTS[:20]]
    assert sum(draft is not None for draft in found) > 10
    assert all(len(plain_solutions(draft.challenge())) == 1 for draft in found if draft)
    assert suggested(board("90/00")) is None
    assert suggested(board("91/11")) is None


@pytest.mark.parametrize("difficulty", RECIPES)
def test_a_surprise_has_one_solution(difficulty):
    challenge = surprise(difficulty, "seed")
    assert len(solutions(challenge)) == 1
    assert challenge.n == RECIPES[difficulty].n


def test_the_date_decides_the_daily_puzzle():
    # Another process orders its sets in another way, as a second server would.
    script = "from solver.play.surprises import daily, date; print(daily(date(2027, 1, 4)))"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    elsewhere = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert elsewhere.strip() == str(daily(date(2027, 1, 4))) != str(daily(date(2027, 1, 5)))


def test_every_six_by_six_is_counted_and_a_large_one_still_gets_a_hint():
    for fish in range(33):
        assert can_count(Challenge(6, bytes([1] * fish).ljust(36, b"\0"), (1, 2, 9), Goal(eaten=1)))
    rows = [["."] * 14 for _ in range(14)]
    rows[0][0], rows[7][7], rows[13][13] = "1!", "9", "1a"
    large = drawn("/".join(map(" ".join, rows)), 6, 6, 6)
    assert solutions(large) is None
    small_tray = Challenge(14, large.values, (1, 1, 1), Goal(order=((13, 13), (0, 0))))
    assert plainly_met(small_tray.goal, small_tray.finished(a_solution(small_tray)))


def test_the_costliest_six_by_six_is_well_within_the_budget():
    budget, values = Budget(), bytes([1, 1, 0, 0, 9, *[0] * 30, 1])
    assert all(trials(Challenge(6, values, (1, 2, 3), Goal(eaten=1)), budget))
    assert budget.steps > MAX_STEPS // 2


def test_a_hunt_that_is_shared_between_starts_is_the_hunt_of_each():
    for challenge in (draft.challenge() for draft in DRAFTS if draft.drawing.shark in draft.lifted):
        for placement, meals, seconds in trials(challenge, Budget()):
            assert (meals, seconds) == counting.play(challenge.finished(placement))


def test_a_search_that_runs_out_says_that_it_does_not_know(monkeypatch):
    level, drawing = LEVELS["grand-tour"], board("160/000/091")
    assert suggested(drawing)
    for module in (counting, drafts):
        monkeypatch.setattr(module, "Budget", partial(Budget, 100))
    assert can_count(level)
    assert solutions(level) is a_solution(level) is suggested(drawing) is None
    assert hints(level)[-1].placement is None


def test_a_hint_for_a_large_board_stops_at_the_budget(monkeypatch):
    budget = Budget(50_000)
    monkeypatch.setattr(counting, "Budget", lambda: budget)
    assert a_solution(Challenge(20, full(20, 0).values, (1, 1, 1), Goal(eaten=9))) is None
    assert -500 < budget.steps < 0


@pytest.mark.parametrize("difficulty", RECIPES)
def test_a_surprise_that_runs_out_is_a_level_of_its_size(difficulty, monkeypatch):
    monkeypatch.setattr(surprises, "Budget", partial(Budget, 0))
    challenge, recipe = surprise(difficulty, "seed"), RECIPES[difficulty]
    assert challenge in LEVELS.values()
    assert (challenge.n, len(challenge.tray)) == (recipe.n, len(recipe.trays[0]))


def test_no_part_that_tightening_adds_can_be_dropped():
    for draft in DRAFTS[:30]:
        tight, fewest = tightened(draft, solutions(draft.challenge()))
        for cell in tight.marked - draft.marked:
            looser = replace(tight, marked=tight.marked - {cell})
            assert looser.goal == Goal() or len(solutions(looser.challenge())) > fewest


def test_tightening_plays_the_drawing_twice_however_many_fish_it_has(monkeypatch):
    drawing = Puzzle.from_values(20, bytes([9, *[1] * 390, *[0] * 9]))
    draft = Draft(drawing, frozenset([(5, 5), (9, 9)]), counts_fish=True)
    found, played = solutions(draft.challenge()), []
    monkeypatch.setattr(
        drafts, "play", lambda puzzle: played.append(puzzle) or counting.play(puzzle)
    )
    tight, fewest = tightened(draft, found)
    assert played == [drawing, drawing]
    assert len(solutions(tight.challenge())) == fewest < len(found)


def test_a_code_round_trips_and_does_not_depend_on_where_the_pieces_stood():
    for challenge in (draft.challenge() for draft in DRAFTS):
        assert decode_challenge(encode_challenge(challenge)) == challenge
    one, other = (
        Draft(board(picture), frozenset([shark]), frozenset([(0, 0)])).challenge()
        for picture, shark in (("10/09", (1, 1)), ("19/00", (0, 1)))
    )
    assert encode_challenge(one) == encode_challenge(other)


def test_a_cut_or_altered_code_is_refused():
    code = encode_challenge(LEVELS["wall-and-shark"])
    cut = [code[:end] for end in range(len(code))]
    altered = [code[:at] + new + code[at + 1 :] for at in range(len(code)) for new in "07Az-"]
    cut_with_a_fresh_check = [text + check_of(text) for text in cut[:-3]]
    for damaged in {*cut, *altered, *cut_with_a_fresh_check, code + "0"} - {code}:
        with pytest.raises(PuzzleError):
            decode_challenge(damaged)


def test_a_forged_code_is_refused_or_is_a_sound_challenge():
    text, rng = encode_challenge(LEVELS["backwards"])[:-3], Random(0)
    refused = 0
    for _ in range(500):
        at = rng.randrange(1, len(text))
        forged = text[:at] + rng.choice("0123456789Az") + text[at + 1 :]
        try:
            assert placement_count(decode_challenge(forged + check_of(forged))) > 0
        except PuzzleError:
            refused += 1
    assert refused > 250
