import re
from random import Random

import pytest
from playwright.sync_api import expect

from solver import answer, encode
from solver.design.random_boards import lively
from tests.harness.boards import SAMPLE_4, code, full, longest
from tests.harness.driving import cell, expect_board, open_replay, seek

REPLAY = f"/p/{SAMPLE_4}/replay"

# The cells and the readouts on show, and as the server renders that same second.
BOTH = """async () => {
    const read = (page) => [
        ...[...page.querySelectorAll("#board td")].map((cell) =>
            [...cell.attributes].map(({name, value}) => `${name}=${value}`).sort().join(" ")),
        ...[...page.querySelectorAll("[data-show]")].map((readout) => readout.innerHTML),
        ...[...page.querySelectorAll("[data-go]")].map((link) => link.search),
    ];
    const response = await fetch(`?t=${document.getElementById("time").textContent}`);
    const rendered = new DOMParser().parseFromString(await response.text(), "text/html");
    return [read(document), read(rendered)];
}"""


def assert_same_as_server(page):
    shown, rendered = page.evaluate(BOTH)
    assert len(shown) > 10
    assert shown == rendered


@pytest.mark.parametrize(
    "puzzle",
    [lively(Random(7), 7, 0.5), longest(20), lively(Random(48), 48, 0.05)],
    ids=lambda puzzle: str(puzzle.n),
)
def test_seeking_and_playing_show_what_the_server_would(page, puzzle):
    end, rng = answer(puzzle), Random(1)
    open_replay(page, f"/p/{encode(puzzle)}/replay?t={end // 2}")
    for time in [end, 0, *(rng.randrange(end) for _ in range(2))]:
        seek(page, time)
        assert_same_as_server(page)
        page.keyboard.press("ArrowLeft")
        assert_same_as_server(page)
    page.select_option("#speed", "60")
    page.click("#play")
    page.wait_for_timeout(300)
    page.keyboard.press("ArrowRight")
    assert_same_as_server(page)


def test_keys_and_the_address(page):
    open_replay(page, REPLAY + "?t=10")
    moves = [("Shift+ArrowRight", 12), ("ArrowLeft", 11), ("Shift+ArrowLeft", 10), ("End", 60)]
    for key, time in [*moves, ("Home", 0)]:
        page.keyboard.press(key)
        expect(page.locator("#time")).to_have_text(str(time))
        expect(page).to_have_url(re.compile(f"t={time}$"))
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_accessible_name("Pause")
    page.keyboard.press("Space")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_keys_work_after_clicks_and_a_zoomed_board_follows_the_shark(page):
    open_replay(page, f"/p/{encode(full(20))}/replay")
    for _ in range(2):
        page.get_by_role("button", name="Zoom in").click()
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_accessible_name("Pause")
    page.focus("#speed")
    page.keyboard.press("End")
    expect(page.locator("#time")).to_have_text("399")
    expect(page.locator('#board [data-value="9"]')).to_be_in_viewport(ratio=1)


def test_playback_makes_no_request_and_floods_neither_history_nor_speech(page):
    page.goto(REPLAY + "?t=0", wait_until="networkidle")
    page.evaluate("""() => {
        window.counts = {history: 0, speech: 0};
        const replace = history.replaceState.bind(history);
        history.replaceState = (...args) => { counts.history++; replace(...args) };
        new MutationObserver(() => counts.speech++)
            .observe(document.querySelector("[data-announce]"), {childList: true});
    }""")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.select_option("#speed", "60")
    page.click("#play")
    expect(page).to_have_url(re.compile("t=60$"))
    expect(page.locator("[data-announce]")).to_contain_text("The sea is empty")
    assert max(page.evaluate("counts").values()) < 15
    assert requests == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_motion(page, motion, moves):
    page.emulate_media(reduced_motion=motion)
    open_replay(page, REPLAY)
    step = """() => {
        document.querySelector("[data-go=forward]").click();
        return document.getAnimations().length;
    }"""
    assert bool(page.evaluate(step)) == moves


def test_a_log_of_thousands_of_meals(page):
    open_replay(page, f"/p/{encode(full(64))}/replay")
    seek(page, 3000)
    page.locator(".log").scroll_into_view_if_needed()
    expect(page.locator(".log [aria-current]")).to_be_in_viewport()
    assert page.locator(".log a").count() < 60
    page.set_viewport_size({"width": 1366, "height": 600})
    page.locator(".log").evaluate("(log) => { log.scrollTop = 0; log.scrollIntoView() }")
    expect(page.locator('.log a[data-time="0"]')).to_be_in_viewport()
    page.set_viewport_size({"width": 1366, "height": 1200})
    expect(page.locator('.log a[data-time="19"]')).to_be_in_viewport()
    page.locator(".log").evaluate("(log) => log.scrollTop = log.scrollHeight")
    page.click('.log a[data-time="4094"]')
    expect(page.locator("#time")).to_have_text("4094")
    expect(page.locator(".log [aria-current]")).to_contain_text("4095")


def test_without_step_data_the_links_still_work(page, expected_errors):
    expected_errors.append("Failed to load resource")
    page.route("**/steps*", lambda route: route.abort())
    page.goto(REPLAY)
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.get_by_role("link", name="Next meal").click()
    expect(page.locator("#time")).to_have_text("2")


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_without_javascript(page):
    page.goto(REPLAY)
    page.get_by_role("link", name="Last second").click()
    page.get_by_role("link", name="Previous second").click()
    expect(page.locator("#time")).to_have_text("59")


def test_an_answer_of_zero(page):
    open_replay(page, f"/p/{code('93/31')}/replay")
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_be_disabled()
    expect(cell(page, 1, 1)).to_have_accessible_name("(1, 1) fish of size 1, edible, walled off")


def test_the_search_three_ways_and_the_order(page, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_replay(page, REPLAY)
    seek(page, 10)
    page.get_by_role("button", name="Show the search").click()
    expect(page.locator("#inspect h3")).to_have_text("The search for meal 7, at 10 s")
    page.click("#view-ranking")
    page.get_by_role("button", name="Copy the ranking").click()
    expect(page.locator("#toast")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith("2 0 4\n2 1 1\n2 1 3\n")
    page.click("#view-rings")
    page.locator("#ring").fill("1")
    expect(page.locator("[data-unreached]")).to_have_count(4)
    page.click("#spread")
    expect(page.locator("[data-unreached]")).to_have_count(0)
    page.click("#search-forward")
    expect(page.locator("#inspect h3")).to_contain_text("meal 8")
    page.click("#view-order")
    page.click("#by-time")
    expect(page.locator('#inspect [data-row="0"][data-col="4"]')).to_have_attribute(
        "data-note", "12"
    )


def test_edit_from_the_second_on_show(page):
    open_replay(page, REPLAY)
    seek(page, 10)
    page.get_by_role("link", name="Edit from here").click()
    expect(page.locator("#answer")).to_have_text("50")
    expect(page.locator("#size")).to_have_value("4")
    expect(page.locator("#eaten")).to_have_value("1")


def test_the_quiz(page):
    page.goto(f"/p/{code('101/090/003')}/quiz")
    expect(page.locator("#tabs a")).to_have_text(["Puzzles", "Learn"])  # the others give it away
    cell(page, 2, 2).click()
    expect(page.locator("#feedback")).to_contain_text("too big")
    cell(page, 0, 2).click()
    expect(page.locator("#feedback")).to_contain_text("further right")
    cell(page, 0, 0).dblclick()
    expect(page.locator("#quiz")).to_contain_text("Meal 2")
    page.reload()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.fill("#total", "5")
    page.keyboard.press("Enter")
    expect(page.locator("#quiz")).to_contain_text("You got 1 of 2")
    expect(page.locator("#quiz")).to_contain_text("You gave 5 s")
    expect(page.locator("#quiz")).to_contain_text("the leftmost of tied fish")
    page.get_by_role("link", name="A harder board").click()
    expect(page.locator("#board")).to_have_attribute("data-n", "4")
    page.go_back()
    expect(page.locator("#answer")).to_have_text("4")
    page.get_by_role("link", name="Draw").click()
    expect_board(page, "101/090/003")


def test_the_legend_switches_a_mark_off(page):
    open_replay(page, REPLAY + "?t=10")
    expect(page.locator("#board .tied").first).to_have_css("outline-style", "dashed")
    page.get_by_role("checkbox", name="tied for nearest").uncheck()
    expect(page.locator("#board .tied").first).to_have_css("outline-style", "none")
    page.get_by_role("checkbox", name="distance").uncheck()
    page.get_by_role("button", name="Show the search").click()
    expect(page.locator("#board .shade-1").first).to_have_css("--wash", "transparent")
    expect(page.locator("#inspect .shade-1").first).not_to_have_css("--wash", "transparent")


def test_arrival_times_stay_inside_their_cells(page):
    page.goto(f"/p/{encode(longest(20))}/replay?view=order")
    page.click("#by-time")
    overflow = """(cell) => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(cell, "::after").font;
        return pen.measureText(cell.dataset.note).width - cell.clientWidth;
    }"""
    assert page.locator('#inspect [data-note="1588"]').evaluate(overflow) < 0


def test_a_zoom_goes_to_the_shark_and_lasts_from_search_to_search(page):
    page.goto(f"/p/{encode(full(20))}/replay?t=390&view=distances")
    page.locator("#inspect").get_by_role("button", name="Zoom in").click()
    page.click("#search-forward")
    expect(page.locator("#inspect h3")).to_contain_text("meal 392")
    expect(page.locator('#inspect [data-zoomed] [data-value="9"]')).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(360, 640), (1366, 625)], ids=str)
def test_the_time_the_board_and_the_controls_fit_one_screen(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    open_replay(page, f"/p/{encode(longest(20))}/replay?t=1500")
    for selector in ("#board", "#play", *((".why",) if size[0] < 800 else ("#time", "#speed"))):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    assert page.locator(".figures dd").evaluate_all(
        "(all) => all.every((dd) => dd.scrollWidth <= dd.clientWidth)"
    )


def test_a_meals_ripple_stays_on_its_cell_when_the_shark_has_left(page):
    open_replay(page, f"/p/{SAMPLE_4}/replay")
    widest = page.evaluate("""async () => {
        document.querySelector("[data-play]").click();
        let widest = 0;
        for (let frame = 0; frame < 70; frame++) {
            await new Promise(requestAnimationFrame);
            for (const morsel of document.querySelectorAll(".morsel"))
                widest = Math.max(widest, morsel.offsetWidth / morsel.parentNode.offsetWidth);
        }
        return widest;
    }""")
    assert 0.8 < widest <= 1
