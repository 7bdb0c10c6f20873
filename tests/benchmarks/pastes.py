"""Reading text of the greatest length beside a quarter of it: linear time gives 4."""

import io
from functools import partial

from solver import PuzzleError, encode, hunt, read_puzzles
from solver.formats.judge_text import write_puzzle
from solver.formats.paste.reader import MAX_TEXT
from solver.mistakes.logs import check_log
from tests.benchmarks.measuring import best_of, boards, heading, in_turns, row
from tests.harness.boards import SAMPLE_4, full
from webapp.app import create_app

AWKWARD = [
    *("0", "0 ", "1\n", "\n", " ", "\t", ",", ",\n", "a", "a ", "가", "Z", "Z0 ", "-", ".", "/p/"),
    *("[", "[0]", "(", "(1 ", "1 2\n", "x 1 2\n", "1/", "1,,2\n", "<a", "&a", "#", "'", "=", "\\n"),
    *("'\n", "a\n", '100"\n\n', "100/"),
    *("3 4\n", "3,4\n", "1 2 3\n", "1,,2\n,3,4\n", "4 1 2 3 4\n", "#N/A,", "meal ", "total "),
    *("1 x", "1. ", "12\n", "000\n", "a[b]", "\x1b[", "\ufdfa", f"{SAMPLE_4} "),
    "meal row=9 col=9 time=9 size=2\n",
]


def repeated(unit, length):
    return unit * (length // len(unit.encode()))


def seconds(read, text):
    def job():
        try:
            return read(text)
        except PuzzleError as refusal:
            return refusal

    return best_of(1, job)[0]


def worst(name, read):
    times = {
        unit: in_turns(3, *(partial(seconds, read, repeated(unit, MAX_TEXT // k)) for k in (4, 1)))
        for unit in AWKWARD
    }
    slowest = max(times, key=lambda unit: times[unit][1])
    growth = max(whole / quarter for quarter, whole in times.values() if whole > 0.1)
    row(name, f"`{slowest!r}`", f"{times[slowest][1]:.1f} s", f"{growth:.1f}")


def main():
    record = hunt(full(64))
    heading("1 MB read as", "Slowest pattern", "Its time", "× a quarter, worst")
    worst("Boards", read_puzzles)
    worst("A debug log", lambda log: check_log(record, log))

    client = create_app().test_client()
    heading("Paste", "Time", "Response")
    for name, write, n, density, count in [
        ("1,000 full 20×20 boards", write_puzzle, 20, 1, 1000),
        ("1,000 links to sparse 64×64 boards", lambda p: encode(p) + "\n", 64, 0.1, 1000),
        ("120 full 64×64 boards", write_puzzle, 64, 1, 120),
    ]:
        data = "".join(map(write, boards(n, density, count))).encode()
        time, response = best_of(
            2, lambda data=data: client.post("/read", data={"file": (io.BytesIO(data), "a.txt")})
        )
        assert response.text.count("<li ") == count
        row(name, f"{time:.1f} s", f"{len(response.data) // 1000} KB")


if __name__ == "__main__":
    main()
