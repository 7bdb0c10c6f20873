"""POST /edit on a full 20×20 beside /healthz, on the real server, idle and while GIFs are drawn."""

import random
import re
import socket
import statistics
import threading
import time
from collections import Counter
from urllib.error import HTTPError
from urllib.request import urlopen

from solver import answer, encode
from solver.edits import apply
from tests.benchmarks.measuring import boards, heading, in_turns, row
from tests.boards import longest
from tests.server import Server

EDITS = 600  # more than the server's cache holds, so that each one is solved
GIF_CLIENTS = 8


def message(line, body=""):
    headers = [
        "Host: localhost",
        "Accept-Encoding: br, gzip",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
    ]
    return "\r\n".join([f"{line} HTTP/1.1", *headers, "", body]).encode()


def painting():
    """One person's paints in order: each request, and what its response must hold."""
    rng, puzzle = random.Random(1), next(boards(20, 1, 1))
    for _ in range(EDITS):
        while True:
            edit = f"paint:{rng.randrange(20)},{rng.randrange(20)},{rng.randint(1, 6)}"
            after = apply(puzzle, edit)
            if after != puzzle and answer(after) > after.fish_count:
                break
        request = message("POST /edit", f"code={encode(puzzle)}&edits={edit}")
        yield request, f"/p/{encode(after)}\r\n".encode()
        puzzle = after


def latencies(port, exchanges):
    """Over one bare socket, since an HTTP client's own cost would flatter the ratio."""
    times = []
    with socket.create_connection(("127.0.0.1", port)) as connection:
        replies = connection.makefile("rb")
        for request, expected in exchanges:
            start = time.perf_counter()
            connection.sendall(request)
            head = b"".join(iter(replies.readline, b"\r\n"))
            replies.read(int(re.search(rb"Content-Length: (\d+)", head)[1]))
            times.append(time.perf_counter() - start)
            assert expected in head
    return times


def ask_for_gifs(url, statuses, done):
    while not done.wait(0.1):
        try:
            with urlopen(url) as response:
                response.read()
            statuses.append(response.status)
        except HTTPError as refusal:
            statuses.append(refusal.code)


def report(label, times):
    middle, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    row(label, f"{1000 * middle:.1f} ms", f"{1000 * slow:.1f} ms")


def main():
    edits, health = list(painting()), [(message("GET /healthz"), b"200 OK")] * EDITS
    with Server() as server:
        plain, edited = in_turns(
            6,
            lambda: sum(latencies(server.port, health)),
            lambda: sum(latencies(server.port, edits)),
        )
        idle = latencies(server.port, edits)
        heading("`/healthz`", "`POST /edit`", "Share of the rate")
        row(f"{EDITS / plain:.0f}/s", f"{EDITS / edited:.0f}/s", f"1/{edited / plain:.1f}")

        statuses, done = [], threading.Event()
        arguments = f"{server.url}/p/{encode(longest(64))}.gif", statuses, done
        for _ in range(GIF_CLIENTS):
            threading.Thread(target=ask_for_gifs, args=arguments, daemon=True).start()
        try:
            loaded = latencies(server.port, edits)
        finally:
            done.set()
            for client in set(threading.enumerate()) - {threading.current_thread()}:
                client.join()
    heading("`POST /edit`", "Median", "95th percentile")
    report("Idle server", idle)
    counts = Counter(statuses)
    report(f"{GIF_CLIENTS} clients ask for GIFs ({counts[200]} drawn, {counts[429]} 429s)", loaded)


if __name__ == "__main__":
    main()
