"""The meals of a long hunt that teach something."""

from itertools import pairwise

from solver.design.traits import traits
from solver.engine.hunts import Hunt

_SHOWN_WHOLE = 40
_TIES, _GROWTHS = 3, 5


def deciding(hunt: Hunt) -> list[int]:
    """The places of the first meal that each tie rule decides, and of each trait's meal."""
    by_rule = {meal.rule: at for at, meal in reversed([*enumerate(hunt.meals)])}
    found = {by_rule[rule] for rule in ("topmost", "leftmost") if rule in by_rule}
    found |= {hunt.meals_by(second) for second in traits(hunt).values()}
    return sorted(found - {len(hunt.meals)}) or [0] * bool(hunt.meals)


def folded(hunt: Hunt) -> list[range]:
    """The meals in order: one that is shown as a range of one, and the others in longer runs."""
    count = len(hunt.meals)
    shown = set(range(count))
    if count > _SHOWN_WHOLE:
        ties = [at for at, meal in enumerate(hunt.meals) if meal.tied[1:]]
        growths = [at for at, meal in enumerate(hunt.meals) if meal.grew]
        shown = {0, count - 1, *deciding(hunt), *ties[:_TIES], *growths[:_GROWTHS]}
    edges = sorted({*shown, *(at + 1 for at in shown)})
    return [range(start, end) for start, end in pairwise(edges)]
