"""Recent hunts, kept because one board is asked for many times. Both caches are bounded."""

from functools import lru_cache

from solver import decode
from solver.engine import hunts

hunt = lru_cache(maxsize=4)(hunts.hunt)
outcome = lru_cache(maxsize=256)(hunts.outcome)


def hunt_of(code: str) -> hunts.Hunt:
    return hunt(decode(code))
