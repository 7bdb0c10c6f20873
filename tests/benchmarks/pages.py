"""In Chromium at 150 ms latency: painting, playback and seeking, and the size of the first load."""

import statistics
import time

from playwright.sync_api import sync_playwright

from solver import answer, encode
from tests.benchmarks.measuring import heading, row
from tests.harness.boards import code, full, longest
from tests.harness.chromium import launch_options
from tests.harness.driving import centre, drag, empty, expect_board, open_replay, slow_down
from tests.harness.server import Server

CLICKS, PLAY_SECONDS = 20, 5

# For each press, the frames that begin before its cell shows the fish.
COUNT_FRAMES = """() => {
    window.frames_waited = [];
    addEventListener("pointerdown", ({ target: { id } }) => {
        const look = (frames) => requestAnimationFrame(() =>
            document.getElementById(id).dataset.value === "1"
                ? frames_waited.push(frames) : look(frames + 1));
        look(1);
    }, true);
}"""
# Seconds that were drawn: a player that skips some to keep up with the clock earns nothing.
PLAY = """async (seconds) => {
    let drawn = 0;
    document.querySelector("[data-player]").addEventListener("second", () => drawn++);
    const start = performance.now();
    document.getElementById("play").click();
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    document.getElementById("play").click();
    const reached = Number(document.getElementById("time").textContent);
    return [reached, drawn - 2].map((count) => (1000 * count) / (performance.now() - start));
}"""
SEEK = """async () => {
    const bar = document.getElementById("seek");
    const times = [];
    for (const share of [0.9, 0.1, 0.5, 1, 0.3, 0.7, 0]) {
        const start = performance.now();
        bar.value = Math.round(share * bar.max);
        bar.dispatchEvent(new Event("input"));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        times.push(performance.now() - start);
    }
    return times;
}"""
TIME_EVENTS = """() => {
    window.event_times = [];
    let start;
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
        addEventListener(type, () => { start = performance.now(); }, true);
        addEventListener(type, () => event_times.push(performance.now() - start));
    }
}"""
LOADED = "() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
STEP_DATA = "() => performance.getEntries().find((e) => e.name.includes('/steps')).encodedBodySize"


def paint(page, n):
    page.goto(f"/p/{code(empty(n))}")
    points = [centre(page, 0, col) for col in range(CLICKS)]
    page.evaluate(COUNT_FRAMES)
    for point in points:
        page.mouse.click(*point)
    expect_board(page, "1" * CLICKS + empty(n)[CLICKS:])
    return max(page.evaluate("frames_waited"))


def stroke(page, n, shape):
    """Returns the milliseconds of script that the slowest move of a mirrored drag takes."""
    page.goto(f"/p/{encode(full(n, 3) if shape != 'select' else longest(n))}")
    page.click(f'[data-shape="{shape}"]')
    if shape == "select":
        drag(page, (0, 0), (n // 2, n // 2))
    else:
        page.select_option("#mirror", "both")
    page.evaluate(TIME_EVENTS)
    drag(page, (1, 1), (n // 2 - 1, n // 2 - 1))
    return f"{max(page.evaluate('event_times')):.0f} ms"


def what_if(page, n):
    """Returns the median seconds from an edit to the new numbers, on loopback."""
    puzzle = longest(n)
    page.goto(f"/p/{encode(puzzle)}")
    page.click("#what-if")
    page.wait_for_selector("#board [data-answer]")
    places = [divmod(at, n) for at, fish in enumerate(puzzle.fish) if fish > 1][-5:]
    times = []
    for place in places:
        point = centre(page, *place)
        with page.expect_response("**/what-if*") as asked:
            start = time.perf_counter()
            page.mouse.click(*point)
        asked.value.finished()
        page.wait_for_selector("#board [data-answer]")
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times):.2f} s"


def play(page, puzzle):
    open_replay(page, f"/p/{encode(puzzle)}/replay?speed=60")
    ready = page.evaluate("performance.now()")
    assert page.inner_text("#answer") == str(answer(puzzle))
    page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    reached, drawn = page.evaluate(PLAY, PLAY_SECONDS)
    seek = statistics.median(page.evaluate(SEEK))
    data = f"{page.evaluate(STEP_DATA) / 1000:.0f} KB"
    speeds = f"{reached:.0f}", f"{drawn:.0f}"
    return data, f"{ready / 1000:.1f} s", *speeds, f"{seek:.0f} ms", len(requests)


def main():
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        def new_page():
            page = browser.new_page(base_url=server.url, viewport={"width": 1366, "height": 768})
            slow_down(page)
            return page

        page = new_page()
        page.goto("/", wait_until="networkidle")
        print(f"\nFirst load of the editor: {page.evaluate(LOADED) / 1000:.0f} KB")
        names = "Step data", "Ready in", "Steps/s", "Drawn/s", "A seek", "Requests"
        heading("Board", "Frames to paint", *names)
        for n in (20, 64):
            row(f"{n}×{n}", paint(page, n), *play(new_page(), longest(n)))
        shapes = "pencil", "line", "rectangle", "fill", "select"
        heading("Board", *shapes)
        for n in (20, 64):
            row(f"{n}×{n}", *(stroke(new_page(), n, shape) for shape in shapes))
        near = browser.new_page(base_url=server.url, viewport={"width": 1366, "height": 768})
        print(f"\nWhat if, after an edit of the longest 20×20 hunt: {what_if(near, 20)}")


if __name__ == "__main__":
    main()
