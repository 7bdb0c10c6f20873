"""Sources that crash or stall the parser, sent to a hosted copy while another visitor reads it.

It needs `babyshark runtimes`. Each source is told to have printed 0, so it is rewritten too.
"""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil

from tests.benchmarks.measuring import best_of, heading, row
from tests.harness.boards import SAMPLE_4
from tests.harness.hosted import gunicorn
from tests.judge.browser.planning import conversation, over_http
from tests.judge.local.test_parsing import DEEP_BLOCKS
from webapp.judge.browser import runtimes

SOURCES = {
    "511 nested blocks": ("python", DEEP_BLOCKS),
    "Comments that never close": ("", "#include <cstdio>\n" + "/* " * 80_000),
    "1,500 file names in one sum": ("python", "name = " + "+".join(['"a.txt"'] * 1_500)),
    "7,900 arrow functions": ("javascript", "x=[" + "a=>1," * 7_900 + "]"),
    "125,000 open angles": ("cpp", "int main(){" + "a<" * 125_000 + "1;}"),
    "A name of 30,000 letters": ("python", "v" * 30_000 + "=0\n" + "x\n" * 3_900),
    "256 KB of statements": ("", "print(1)\n" * 29_000),
}
SERIAL = itertools.count()


def outcome(url, language, source):
    post, prints_zero = over_http(f"{url}/plan/judge"), {"status": 0, "output": "0\n"}
    try:
        replies = conversation(post, lambda text: prints_zero, source=source, language=language)
    except HTTPError as refusal:
        if refusal.code != 400:
            raise
        return "Refused"
    return replies[-1]["result"]["verdict"]


def memory_of(process):
    total = 0
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.Error):
            total += each.memory_info().rss
    return total


def page_time(url):
    address = f"{url}/p/{SAMPLE_4}/replay?fresh={next(SERIAL)}"
    return best_of(1, lambda: urlopen(address).read())[0]


def repeatedly(measure, done):
    results = [measure()]
    while not done.wait(0.01):
        results.append(measure())
    return max(results)


def main():
    heading("Source", "Outcome", "Time", "All processes", "Slowest page meanwhile")
    installed = str(runtimes.folder().parent)
    with gunicorn(BABYSHARK_RUNTIMES=installed) as server, ThreadPoolExecutor(2) as pool:
        page_time(server.url)
        process = psutil.Process(server.process.pid)
        for name, (language, source) in SOURCES.items():
            done = threading.Event()
            peak = pool.submit(repeatedly, lambda: memory_of(process), done)
            slowest = pool.submit(repeatedly, lambda: page_time(server.url), done)
            start = time.perf_counter()
            try:
                result = outcome(server.url, language, source)
            finally:
                done.set()
            seconds = time.perf_counter() - start
            memory, page = f"{peak.result() >> 20} MB", f"{1000 * slowest.result():.0f} ms"
            row(name, result, f"{seconds:.1f} s", memory, page)


if __name__ == "__main__":
    main()
