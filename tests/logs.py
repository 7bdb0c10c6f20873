"""Seeded debug logs in many forms, right and wrong, each with its true first wrong meal."""

import re
from collections import Counter
from random import Random

from solver import hunt
from solver.debugging.logs.checking import check_log
from solver.debugging.mistakes import MISTAKES
from solver.design.random_boards import lively
from solver.engine.hunts import record
from solver.engine.rules import Rules
from solver.engine.search import nearest

HANDED_OUT = "meal row={r} col={c} time={t} size={s}"
# Each form, with what it shows: (c)ell, (t)ime, (s)ize, or the size (b)efore growing.
FORMS = {
    HANDED_OUT: "cts",
    "{r} {c}": "c",
    "{c} {r}": "c",
    "{r1} {c1}": "c",
    "({r}, {c})": "c",
    "x = {c}, y = {r}": "c",
    "x: {r} y: {c} cnt: {e}": "c",
    "{k}번째 먹이 {r} {c}": "c",
    "({pr},{pc}) -> ({r},{c})": "c",
    "{r} {c} {fish}": "c",
    "x {r}\ny {c}": "c",
    "{sea}\n-----": "c",
    "{r} {c} {t}": "ct",
    "{t} {r} {c}": "ct",
    "({d}, {r}, {c})": "ct",
    "eat {r} {c}\ntime {t}": "ct",
    "{r} {c}\n{t}": "ct",
    "eat ({r1},{c1}) dist = {d}": "ct",
    "meal {k}: t={t} at ({c1}, {r1})": "ct",
    "{r}행 {c}열, {t}초": "ct",
    "{r} {c} {s}": "cs",
    "{r} {c} size={b}": "cb",
    "{r} {c}\n{s} {e}": "cs",
    "{r} {c} {s} {t}": "cts",
    "위치: {r} {c} 크기: {s} 시간: {t}": "cts",
    "{sea}\ntime={t} size={s}": "cts",
    "time {t}": "t",
    "{t}": "t",
}


def one_more(sea, blocked, edible):
    distance, tied = nearest(sea, blocked, edible)
    return distance + 1, tied


SLIPS = [
    Rules(search=one_more),
    Rules(grow=lambda size, eaten: (size + 1, 0) if eaten > size else (size, eaten)),
    Rules(grow=lambda size, eaten: (size + 1, 0) if eaten == size - 1 else (size, eaten)),
]


def written(own, form, arrange=list):
    fish, n, lines = bytearray(own.puzzle.fish), own.puzzle.n, []
    for k, m in enumerate(own.meals, 1):
        (pr, pc), before, _ = own.shark_after(k - 1)
        fish[m.row * n + m.col] = 0
        sea = "\n".join(" ".join(map(str, fish[at : at + n])) for at in range(0, n * n, n))
        cell = {"r": m.row, "c": m.col, "r1": m.row + 1, "c1": m.col + 1, "pr": pr, "pc": pc}
        rest = {"t": m.time, "d": m.distance, "s": m.size, "b": before, "e": m.eaten}
        lines.append(form.format(k=k, fish=m.fish, sea=sea, **cell, **rest))
    return "\n".join(arrange(lines))


def first_shown_wrong(right, own, shows):
    """By the parts that the form prints, with none of the product's comparing."""

    def seen(meal, is_last):
        size = meal.size if "s" in shows or ("b" in shows and not is_last) else None
        return "c" in shows and meal.cell, "t" in shows and meal.time, size

    for at, (due, taken) in enumerate(zip(right.meals, own.meals, strict=False)):
        is_last = at == len(own.meals) - 1
        if seen(due, is_last) != seen(taken, is_last):
            return at + 1
    shorter = min(len(right.meals), len(own.meals))
    return None if len(right.meals) == len(own.meals) else shorter + 1


def doubled(prints):
    return [each for each in prints for _ in range(2)]


def backwards(prints):
    return prints[::-1]


def seeded_logs(seed, count, arrange=list):
    """(right hunt, form, text, true verdicts). About half are from wrong programs."""
    rng, kinds = Random(seed), list({mistake.id: mistake for mistake in MISTAKES}.values())
    while count:
        puzzle = lively(rng, rng.randint(3, 8), rng.uniform(0.2, 1))
        own = right = hunt(puzzle)
        for _ in range(20 * rng.randrange(2)):
            own = record(puzzle, rng.choice([*(kind.rules() for kind in kinds), *SLIPS]))
            if own != right:
                break
        if own.meals and own.ending != "hang":
            form, count = rng.choice(list(FORMS)), count - 1
            text = written(own, form, arrange) + rng.choice(["", f"\n{own.answer}"])
            truth = {first_shown_wrong(right, own, FORMS[form])}
            if not re.search(
                "size|크기", form
            ):  # a wrong cell or time may be told before a bare size
                truth |= {first_shown_wrong(right, own, FORMS[form].replace("s", ""))} - {None}
            yield right, form, text, truth


def outcome(right, text, truth):
    verdict = check_log(right, text).decided
    if not verdict:
        return "asked"
    return "true" if (verdict.parting and verdict.parting.number) in truth else "false"


if __name__ == "__main__":
    for arrange, count in ((list, 5000), (doubled, 1000), (backwards, 1000)):
        logs = seeded_logs(7, count, arrange)
        print(
            arrange.__name__, Counter(outcome(right, text, truth) for right, _, text, truth in logs)
        )
