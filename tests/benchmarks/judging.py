"""The judge beside bare runs of the same program on the same boards, on all cores."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import best_of, heading, in_turns, row
from tests.boards import DATA
from webapp.judge.judging import Settings, judge_source
from webapp.judge.languages import BY_SUFFIX
from webapp.judge.languages.language import Workbench
from webapp.judge.running import CORES, Runner
from webapp.judge.solution import Source, build

SAME = ("", "")
# A program, the replacement that makes it right, and the one that makes it wrong.
PAIRS = [
    ("size_cap.py", (" and size<6", ""), SAME),
    ("cpp20.cpp", SAME, ("g[v][u] > size", "g[v][u] > size + (size == 3)")),
    ("comparator_typo.java", ("this.c-o.r;", "this.c-o.c;"), SAME),
    ("string_sort.js", ("f.sort()", "f.sort((a,b)=>a[1]-b[1]||a[2]-b[2])"), SAME),
]
ROUNDS = {"C++": 30}  # a round of 0.2 s can fall wholly within a slow spell


def bare(source):
    cases = {case.text: str(case.expected) for case in Settings().cases()}
    with TemporaryDirectory() as folder, Runner() as runner, ThreadPoolExecutor(CORES) as pool:
        command = build(source, Workbench(Path(folder), runner)).command

        def run(text):
            return subprocess.run(command, input=text, capture_output=True, text=True).stdout

        seconds, printed = best_of(1, lambda: list(pool.map(run, cases)))
    assert [each.strip() for each in printed] == list(cases.values())
    return seconds


def judged(source, verdict):
    """From the end of the first compiling."""
    first_seen = {}

    def progress(stage, done, total):
        first_seen.setdefault(stage, time.perf_counter())

    with Runner() as runner:
        report = judge_source(source, runner, Settings(), progress)
    assert report.verdict == verdict
    assert verdict == "accepted" or report.failure.trace
    return time.perf_counter() - first_seen["testing"]


def main():
    heading("Language", "Bare runs", "Accepting", "× bare", "A wrong answer", "Its budget")
    for name, right, wrong in PAIRS:
        text, language = (DATA / "programs" / name).read_text(), BY_SUFFIX[Path(name).suffix]
        good, bad = (Source.of(text.replace(*change), language) for change in (right, wrong))
        plain, accepted, refused = in_turns(
            ROUNDS.get(language.name, 3),
            partial(bare, good),
            partial(judged, good, "accepted"),
            partial(judged, bad, "wrong-answer"),
        )
        times = [f"{each:.2f} s" for each in (plain, accepted, refused, 1.5 * accepted + 3)]
        row(language.name, *times[:2], f"{accepted / plain:.2f}", *times[2:])


if __name__ == "__main__":
    main()
