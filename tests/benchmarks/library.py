"""In Chromium: the room that drawings take, and how the pages slow as the library fills."""

import json
import statistics

from playwright.sync_api import sync_playwright

from solver import encode
from tests.benchmarks.measuring import boards, heading, row
from tests.harness.chromium import launch_options
from tests.harness.driving import cell, pick
from tests.harness.server import Server

VERSIONS, ROUNDS = 10, 5

FILL = """(values) => {
    localStorage.clear();
    for (const [name, text] of Object.entries(values)) localStorage.setItem(name, text);
}"""
ROOM = """() => {
    let size = 0;
    for (let more = 2 ** 23; more; more >>= 1) {
        try { localStorage.setItem("a", "a".repeat(size + more)); size += more; } catch {}
    }
    localStorage.clear();
    return size;
}"""
DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
SEARCH = f"""async (text) => {{
    const start = performance.now();
    search.value = text;
    search.dispatchEvent(new Event("input", {{ bubbles: true }}));
    await {DRAWN};
    return performance.now() - start;
}}"""
TIME_STROKES = """() => {
    let start;
    window.strokes = [];
    addEventListener("pointerdown", () => (start = performance.now()), true);
    addEventListener("pointerdown", () => strokes.push(performance.now() - start));
}"""


def storage(n, count):
    """So many half-full drawings, each with its versions, as the browser stores them."""
    codes = [encode(puzzle) for puzzle in boards(n, 0.5, 20)]
    values = {}
    for at in range(count):
        content, saved = {"code": codes[at % 20]}, 1_800_000_000_000 + at
        kept = {"kind": "drawing", "title": f"Drawing {at}", "content": content, "saved": saved}
        versions = [{"content": {"code": code}, "at": saved, "why": "undone"} for code in codes]
        for name, value in (("document", kept), ("versions", {"versions": versions[:VERSIONS]})):
            text = json.dumps({"version": 1, **value}, separators=(",", ":"))
            values[f"babyshark.{name}.{at:010}"] = text
    return values


def load(page, path):
    page.goto(path)
    return page.evaluate(f"async () => (await {DRAWN}, performance.now())")


def timings(page, count):
    page.evaluate(FILL, storage(20, count))
    listing = statistics.median(load(page, "/mine") for _ in range(ROUNDS))
    assert page.locator("[data-kept]").count() == count
    search = statistics.median(page.evaluate(SEARCH, text) for text in ("d", "7", "", "42", ""))
    link = page.locator("[data-kept] a").first.get_attribute("href").partition("#")[0]
    editor = statistics.median(load(page, link) for _ in range(ROUNDS))
    pick(page, 6)
    page.evaluate(TIME_STROKES)
    for col in range(20):
        cell(page, 0, col).click()
    return listing, search, editor, max(page.evaluate("strokes"))


def main():
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(base_url=server.url, viewport={"width": 1366, "height": 768})
        page.goto("/healthz")
        room = page.evaluate(ROOM)
        heading(f"300 drawings with {VERSIONS} versions each", "Share of localStorage")
        for n in (6, 20, 64):
            size = sum(len(name) + len(text) for name, text in storage(n, 300).items())
            row(f"{n}×{n}", f"{size / room:.0%}")
        few, many = timings(page, 10), timings(page, 1000)
        heading("At 20×20", "10 drawings", "1,000 drawings", "Ratio")
        names = "My work is drawn", "A search", "The editor is drawn", "Slowest click, saved"
        for name, one, other in zip(names, few, many, strict=True):
            row(name, f"{one:.0f} ms", f"{other:.0f} ms", f"{other / one:.1f}")


if __name__ == "__main__":
    main()
