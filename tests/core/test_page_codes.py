"""The page's codes, beside those of the solver."""

import json
import subprocess
from dataclasses import replace
from random import Random

from solver import encode
from solver.design.random_boards import lively
from solver.formats.set_codes import Member, encode_set
from solver.formats.sets import CodeTask
from tests.harness.boards import full
from tests.test_scripts import NODE
from webapp.core.assets import ROOT

SCRIPT = """
const [url, drawings, set] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
import(url).then(({ encode, decode, decodeSet }) => {
  const codes = drawings.map(encode);
  console.log(JSON.stringify([codes, codes.map(decode), decodeSet(set)]));
});
"""


def test_the_page_writes_the_codes_that_the_solver_does():
    rng = Random(1)
    boards = [lively(rng, n, density) for n in (2, 3, 7, 20, 63, 64) for density in (0.001, 0.2, 1)]
    boards += [
        full(64, 6),
        replace(boards[4], size=99, eaten=98),
        replace(boards[5], size=3, eaten=0),
    ]
    drawings = [
        {"n": b.n, "cells": "".join(map(str, b.values)), "size": b.size, "eaten": b.eaten}
        for b in boards
    ]
    members = [Member(boards[0], "상어 🦈 1"), Member(boards[1])]
    named = [{"code": encode(puzzle), "title": title} for puzzle, title in members]
    link = encode_set(members, CodeTask(12, solves_boards=True))
    given = json.dumps([(ROOT / "static/js/core/codes.js").as_uri(), drawings, link])
    printed = subprocess.check_output([NODE, "-e", SCRIPT], input=given, text=True)
    read = {"members": named, "task": {"stage": 12, "boards": True}}
    assert json.loads(printed) == [[*map(encode, boards)], drawings, read]
