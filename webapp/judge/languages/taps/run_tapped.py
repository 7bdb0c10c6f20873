"""Runs a tapped Python source. `webapp/judge/tapping.py` says what each tap writes."""

import builtins
import os
import runpy
import sys
from collections import Counter

CAP = int(os.environ["BABYSHARK_CAP"])
TAPS = os.open("taps.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)

reports, rounds, records = Counter[int](), Counter[int](), dict[int, int]()
ticks = 0


def report(site: int, numbers: list[int]) -> None:
    if numbers and all(abs(number) < 2**62 for number in numbers):
        os.write(TAPS, f"{site} {ticks} {' '.join(map(str, numbers))}\n".encode())


def integers(thing: object, depth: int = 2) -> list[int]:
    if type(thing) is int:
        return [thing]
    if depth and isinstance(thing, tuple | list) and len(thing) <= 6:
        return [number for part in thing for number in integers(part, depth - 1)][:6]
    return []


def value(site: int, thing: object) -> None:
    if reports[site] < CAP and (numbers := integers(thing)):
        reports[site] += 1
        report(site, numbers)


def enter(site: int) -> None:
    rounds[site] = 0


def tick(site: int) -> None:
    global ticks
    ticks += 1
    rounds[site] += 1
    if rounds[site] == records.get(site, 256):
        records[site] = 2 * rounds[site]
        report(site, [rounds[site]])


vars(builtins).update(babyshark_value=value, babyshark_enter=enter, babyshark_tick=tick)
runpy.run_path(sys.argv.pop(), run_name="__main__")
