"""POST /edit on a full 20×20 beside /healthz, on the real server."""

import random
import re
import socket
import time

from solver import answer, encode
from solver.edits import apply
from tests.benchmarks.measuring import boards, heading, in_turns, row
from tests.harness.server import Server

EDITS = 600  # more than the server's cache holds, so that each one is solved


def message(line, body=""):
    headers = [
        "Host: localhost",
        "Accept-Encoding: br, gzip",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
    ]
    return "\r\n".join([f"{line} HTTP/1.1", *headers, "", body]).encode()


def painting(n=20, count=EDITS):
    """One person's paints in order: each request, and what its response must hold."""
    rng, puzzle = random.Random(1), next(boards(n, 1, 1))
    for _ in range(count):
        while True:
            edit = f"paint:{rng.randrange(n)},{rng.randrange(n)},{rng.randint(1, 6)}"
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


def main():
    edits, health = list(painting()), [(message("GET /healthz"), b"200 OK")] * EDITS
    with Server() as server:
        plain, edited = in_turns(
            6,
            lambda: sum(latencies(server.port, health)),
            lambda: sum(latencies(server.port, edits)),
        )
        heading("`/healthz`", "`POST /edit`", "Share of the rate")
        row(f"{EDITS / plain:.0f}/s", f"{EDITS / edited:.0f}/s", f"1/{edited / plain:.1f}")


if __name__ == "__main__":
    main()
