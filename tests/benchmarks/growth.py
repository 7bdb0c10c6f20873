"""Every route of a board at 64×64 against 20×20, at equal density and with no hunt cached."""

import io
from functools import partial

from solver import answer, encode, hunt
from solver.formats.judge_text import write_puzzle
from tests.benchmarks.measuring import best_of, boards, heading, in_turns, row
from webapp.app import create_app
from webapp.core import cache

DENSITIES = (0.1, 0.5, 1.0)
SUFFIXES = [
    *("", "/replay?t={t}", "/embed", "/quiz", "/quiz/pick?action=reveal", "/suggestions", "/steps"),
    *(f"/inspect?view={view}&t={{t}}" for view in ("distances", "ranking", "rings", "order")),
    *("/debug", "/debug?got=hang", "/from?t={t}", "/thumb.svg", "/preview.png"),
    *("/traits", "/route", ".zip"),
    *(".txt", ".out", ".json", ".md", ".html", ".png?t={t}", ".gif"),
    *(f".gif?view={view}" for view in ("distances", "rings", "order")),
]


def requests(puzzle):
    """For each route, a function that gives the arguments of a request."""
    code, middle = encode(puzzle), answer(puzzle) // 2
    text = write_puzzle(puzzle).encode()
    log = "".join(
        f"meal row={m.row} col={m.col} time={m.time} size={m.size}\n" for m in hunt(puzzle).meals
    )

    def get(path):
        return lambda: {"path": path}

    def post(path, form):
        return lambda: {"path": path, "method": "POST", "data": form()}

    return {
        **{f"/p/…{s}".replace("{t}", "…"): get(f"/p/{code}{s.format(t=middle)}") for s in SUFFIXES},
        "/set/…": get(f"/set/{code}"),
        **{f"/set/…{end}": get(f"/set/{code}{end}") for end in (".zip", ".html", "/work")},
        "/random": get(f"/random?n={puzzle.n}&density={100 * puzzle.fish_count // puzzle.n**2}"),
        "POST /edit, paint": post("/edit", lambda: {"code": code, "edits": "paint:1,1,1"}),
        "POST /edit, load": post("/edit", lambda: {"code": code, "edits": f"load:{code}"}),
        "POST /read": post("/read", lambda: {"file": (io.BytesIO(text), "board.txt")}),
        "POST /p/…/log": post(f"/p/{code}/log", lambda: {"log": log}),
    }


def cost(client, request):
    """Seconds, and bytes before compression."""

    def ask():
        client.application.extensions["throttle"].clear()
        cache.hunt.cache_clear()
        cache.outcome.cache_clear()
        response = client.open(**request())
        assert response.status_code < 400, request()
        return len(response.data)

    return best_of(1, ask)


def main():
    client = create_app().test_client()
    pairs = [[requests(next(boards(n, density, 1))) for n in (20, 64)] for density in DENSITIES]
    heading("Route", "20×20, slowest", "64×64, slowest", "× time, worst", "× bytes, worst")
    for route in pairs[0][0]:
        costs = [
            in_turns(4, *(partial(cost, client, size[route]) for size in pair)) for pair in pairs
        ]
        slowest = (f"{1000 * max(pair[side][0] for pair in costs):.0f} ms" for side in (0, 1))
        ratios = (f"{max(big[at] / small[at] for small, big in costs):.1f}" for at in (0, 1))
        row(f"`{route}`", *slowest, *ratios)


if __name__ == "__main__":
    main()
