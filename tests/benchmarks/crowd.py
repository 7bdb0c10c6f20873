"""Edits while many clients ask for costly things, and many asking for pictures at once."""

import itertools
import statistics
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from solver import encode
from solver.formats.paste.reader import MAX_TEXT
from tests.benchmarks.editing import latencies, painting
from tests.benchmarks.measuring import best_of, boards, heading, row
from tests.benchmarks.memory import upload
from tests.benchmarks.pastes import repeated
from tests.harness.boards import longest
from tests.harness.server import Server

CLIENTS, EDITS = 40, 200
COSTLIEST = (".gif?view=distances&", "/steps?", "/replay?t=5000&", "/debug?got=hang&", ".html?")


def status(request):
    try:
        with urlopen(request) as response:
            response.read()
        return response.status
    except HTTPError as refusal:
        return refusal.code


def beside(n, clients, request_for):
    """The times of edits at N×N while each client asks again and again, never for the same."""
    edits, serial, done = list(painting(n, EDITS)), itertools.count(), threading.Event()

    def ask():
        statuses = []
        while not done.is_set():
            statuses.append(status(request_for(server.url, next(serial))))
        return statuses

    with Server() as server, ThreadPoolExecutor(CLIENTS) as pool:
        asking = [pool.submit(ask) for _ in range(clients)]
        try:
            time.sleep(2)
            times = latencies(server.port, edits)
        finally:
            done.set()
        statuses = Counter(each for client in asking for each in client.result())
    assert set(statuses) <= {200}, statuses
    middle, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"{1000 * middle:.0f} ms", f"{1000 * slow:.0f} ms"


def main():
    big, text = f"/p/{encode(longest(64))}", repeated("x 1 2\n", MAX_TEXT // 2) + "\n2\n9 1\n0 0"

    def costly(url, serial):
        return Request(f"{url}{big}{COSTLIEST[serial % len(COSTLIEST)]}fresh={serial}")

    heading("An edit at", "Beside", "Median", "95th percentile")
    for n, clients, what, request_for in [
        (20, 0, "Nothing", None),
        (20, CLIENTS, f"{CLIENTS} clients on the costliest 64×64 routes", costly),
        (20, 12, "12 clients pasting 500 KB", lambda url, _: upload(f"{url}/read", "file", text)),
        (64, 0, "Nothing", None),
        (64, 1, "Its traits, over and over", lambda url, at: f"{url}{big}/traits?fresh={at}"),
        (64, CLIENTS, f"{CLIENTS} clients on the costliest 64×64 routes", costly),
    ]:
        row(f"{n}×{n}", what, *beside(n, clients, request_for))

    heading("Asked at once", "Served", "All done in")
    for what, paths in [
        (f"One 64×64 preview, by {CLIENTS} clients", [f"{big}/preview.png"] * CLIENTS),
        ("Ten 20×20 GIFs", [f"/p/{encode(board)}.gif" for board in boards(20, 0.5, 10)]),
    ]:
        row(what, *at_once(paths))


def at_once(paths):
    with Server() as server, ThreadPoolExecutor(len(paths)) as pool:
        seconds, statuses = best_of(1, lambda: [*pool.map(status, (server.url + p for p in paths))])
    return f"{statuses.count(200)} of {len(paths)}", f"{seconds:.1f} s"


if __name__ == "__main__":
    main()
