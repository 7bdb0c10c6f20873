"""Recent hunts, kept because one board is asked for many times. Both caches are bounded."""

from functools import lru_cache

import solver
from solver.engine import hunts as meals

hunt = lru_cache(maxsize=4)(solver.hunt)
outcome = lru_cache(maxsize=256)(meals.outcome)


def hunt_of(code: str) -> meals.Hunt:
    return hunt(solver.decode(code))
