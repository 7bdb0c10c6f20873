"""Damages sources and recordings at random, and reads them. Run it to look for new faults.

python -m tests.judge.recording.fuzzing FIRST_SEED COUNT
"""

import json
import re
import sys
import traceback
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random
from tempfile import TemporaryDirectory

from solver.judge.attempts import Attempt, case_of
from solver.judge.recording.recorded import record
from solver.judge.report import Evidence, Report
from solver.judge.runs import Run, next_step
from solver.judge.single import run_once
from solver.puzzle import Puzzle
from tests.harness.boards import DATA
from tests.judge.recording.in_process import drive
from tests.judge.recording.styles import Style
from webapp.app import create_app
from webapp.judge.languages import BY_SUFFIX, LANGUAGES
from webapp.judge.recording import CannotRecord, rewrite
from webapp.judge.results import run_payload
from webapp.judge.source import parse

PATHS = sorted([*(DATA / "programs").iterdir(), *(DATA / "awkward").iterdir()])
SOURCES = [(path.read_text("utf-8"), BY_SUFFIX.get(path.suffix)) for path in PATHS]
TOKEN = re.compile(r"\w+|\s+|.")
ODD_TOKENS = [
    *"(){}[]<>;:,.*&=\"'`\\#@\n\t\0",
    *(
        "상어",
        "\U0001f988",
        "/*",
        "//",
        "=>",
        "->",
        "::",
        "...",
        '"a.txt"',
        "for",
        "class",
        "lambda",
    ),
]
ODD_VALUES = [
    *("[[],[]]", '{"...":-5}', '[{"...":"x"}]', '[{"...":99}]', "[" * 3000, "1e999", '"\\ud800"'),
    *("9" * 400, "9" * 5000, "[[1,2],3]", "true", "-1", "null", "[[9,1],[1,0]]", "[9,1,0,1]"),
    *(
        '"²"',
        "²",
        "[[0,0]]",
        "[[" + "9" * 30 + ",1]]",
        '{"a":[1],"b":{"c":2}}',
        "[]",
        "{}",
        '["9"]',
    ),
]


def read_damaged_source(seed):
    """Parses and rewrites a source with a few tokens lost, doubled, moved or added."""
    chance = Random(seed)
    text, language = chance.choice(SOURCES)
    language = language if language and chance.random() < 0.9 else chance.choice(LANGUAGES)
    tokens = TOKEN.findall(text)
    for _ in range(chance.randint(1, 12)):
        at, other = chance.randrange(len(tokens) + 1), chance.randrange(len(tokens) + 1)
        new = chance.choice([[], [chance.choice(ODD_TOKENS)], tokens[other : other + 6]])
        tokens[at : at + chance.randint(0, 3)] = new
    text = "".join(tokens)
    parsed = parse(text, language)
    assert parsed.text.count("\n") == text.count("\n")
    with suppress(CannotRecord):
        sites = rewrite(parsed.text, language.id).outline.sites.values()
        assert all(1 <= site.line <= text.count("\n") + 1 for site in sites)


@cache
def _true_recording(seed):
    chance, runs = Random(seed), {}
    text = Style.at_random(chance).source()
    puzzle = Puzzle.from_picture(chance.choice(["91/01", "91/10", "011/090/312"]))

    def job(subject, results):
        yield from run_once(puzzle, subject, results)
        for request, run in results.items():
            runs.setdefault(request.copy, run)

    with TemporaryDirectory() as folder:
        drive(text, job, folder)
    return rewrite(text, "python").outline, puzzle, runs["plain"], runs["recorded"]


def read_damaged_recording(seed):
    """Reads and renders a recording with a few lines changed, as a browser may send it."""
    chance = Random(seed)
    outline, puzzle, plain, recorded = _true_recording(seed // 25)
    lines = recorded.recording.splitlines()[:1500]
    for _ in range(chance.randint(1, 8)):
        variable, site = chance.choice(list(outline.variables)), chance.choice(list(outline.sites))
        lines[chance.randrange(len(lines))] = chance.choice(
            [
                *[f"v {variable} 0 0 {chance.choice(ODD_VALUES)}"] * 8,
                *[f"p {chance.randrange(200)} {chance.choice([-1, 0, 2, 10**17, 10**19])}"] * 3,
                f"l {site} {chance.choice([-1, 5, 10**15])}",
                chance.choice(lines),
                chance.choice(["x 9", f"t {10**15}"]),
            ]
        )
    ending = chance.choice([plain, plain, Run(None, exceeded="time"), Run(1, errors="Boom")])
    run = replace(ending, recording="\n".join(lines) + "\n")

    def run_copy(case, setting):
        yield from ()
        return run

    attempt = Attempt(case_of(puzzle), ending, 1)
    seen = next_step(record(outline, attempt, run_copy))
    assert (seen.trace is None) != (seen.unfollowed is None)
    with _app().test_request_context("/run", method="POST"):
        report = Report(attempt.verdict, evidence=Evidence("mixed", attempt, seen))
        shown = run_payload("python", report, puzzle)
    json.dumps(shown, ensure_ascii=False, allow_nan=False).encode()
    return seen


_app = cache(create_app)

if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    faults = set()
    for seed in range(first, first + count):
        for read in (read_damaged_source, read_damaged_recording):
            try:
                read(seed)
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                if place[:2] not in faults:
                    faults.add(place[:2])
                    print(read.__name__, seed, repr(error)[:100], *place[:2], flush=True)
