"""What outlasts a page, in a real browser. keeping.test.mjs has the long sequences."""

import json
import re

from playwright.sync_api import expect

from solver import encode
from solver.formats.set_codes import Member, encode_set
from solver.samples import SAMPLES
from tests.harness.boards import code
from tests.harness.driving import OUTAGE, PICTURE, cell, codes_in, empty, expect_board, open_tools
from tests.harness.sets import edit_copy


def expect_drawings(page, *pictures):
    links = page.locator("#recent li a")
    expect(links).to_have_count(len(pictures))
    for at, picture in enumerate(pictures):
        expect(links.nth(at)).to_have_attribute("href", re.compile(f"/p/{code(picture)}"))


def stored(page, prefix):
    """The values in localStorage whose names start with this, after "babyshark."."""
    items = page.evaluate("({...localStorage})").items()
    return [json.loads(text) for name, text in items if name.startswith(f"babyshark.{prefix}")]


def test_drawings_outlast_undo_clear_a_reload_and_another_tab(page, context):
    page.goto(f"/p/{code(empty(3))}?title=Gallery")
    other = context.new_page()
    other.goto(f"/p/{code(empty(2))}")
    cell(page, 0, 0).click()
    cell(other, 0, 0).click()
    cell(page, 0, 1).click()
    page.get_by_role("button", name="Clear").click()
    expect(page).to_have_url(f"/p/{code(empty(3))}")
    page.get_by_role("button", name="Sample 2").click()
    for _ in range(4):
        page.keyboard.press("Control+z")
    page.get_by_role("button", name="Sample 4").click()
    page.reload()
    for tab in (page, other):
        expect_drawings(tab, "110/000/009", "10/09")
    link = page.locator("#recent li a").last
    link.press("Enter")
    expect_board(page, "10/09")
    expect(link).to_have_attribute("aria-current", "true")
    expect(link).to_be_focused()
    page.goto("/rules")
    page.locator("#tabs").get_by_role("link", name="Draw").click()
    expect_board(page, "10/09")


def test_it_works_where_storage_is_blocked_and_says_so(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    page.goto("/")
    cell(page, 1, 0).click()
    expect_board(page, "4321/1000/0090/1234")
    expect(page.locator("#storage-notice")).to_contain_text("does not let the page save")


def test_a_title_belongs_to_its_board_and_history_outlasts_a_change_of_language(page):
    page.goto(f"/p/{code('90/01')}?title=Mine")
    page.get_by_role("button", name="Sample 2").click()
    expect(page).to_have_url(f"/p/{encode(SAMPLES[1])}")
    page.click("#language")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.click("#back")
    expect(page).to_have_url(f"/p/{code('90/01')}?title=Mine")
    expect(page.locator("h1")).to_have_text("Mine")


def test_a_typed_board_is_one_drawing_that_keeps_what_is_typed_over(page):
    page.goto("/")
    page.fill("#text", "3\n1 1 1\n0 9 0\n0 0 0")
    expect_board(page, "111/090/000")
    for key in ("Control+End", "Backspace", "3"):
        page.keyboard.press(key)
    expect_board(page, "111/090/003")
    page.evaluate("document.getElementById('text').setSelectionRange(2, 7)")
    page.keyboard.insert_text("2 2 2")
    expect_drawings(page, "222/090/003")
    page.click("#show-versions")
    expect(page.locator("#version-list img").first).to_have_attribute(
        "src", re.compile(code("111/090/003"))
    )


def test_a_half_typed_text_comes_back(page, expected_errors):
    expected_errors.append("400")
    page.goto("/")
    page.fill("#text", "3\n1 1 1\n0 9")
    for steps in (["#random", "#back"], ["#undo", "#redo"], ["td", "#undo"], ["#language"]):
        for step in steps:
            page.locator(step).first.click()
        page.wait_for_load_state()
        expect(page.locator("#text")).to_have_value("3\n1 1 1\n0 9")
        expect(page.locator("#reading-error")).to_be_visible()


def test_a_set_is_kept_from_its_first_change(page):
    edit_copy(page, f"/set/{code('90/01')}-{code('90/02')}")
    page.fill("#set-title", "Week 3")
    page.locator(".name").first.fill("First")
    page.click("#for-a-class summary")
    with page.expect_download() as download:
        page.get_by_role("link", name=".in and .out files").click()
    assert download.value.suggested_filename == "babyshark-Week-3.zip"
    page.goto("/")
    open_tools(page)
    page.click("#mine")
    page.get_by_role("link", name="Week 3").click()
    assert stored(page, "tools") == [{"version": 1, "open": True}]
    expect(page.locator(".name").first).to_have_value("First")
    expect(page.locator(".members img").last).to_have_attribute("src", re.compile(code("90/02")))


def test_a_double_click_acts_once_though_the_next_page_has_come(page):
    def double_click(control, *next_controls):
        control.hover()
        with page.expect_navigation():
            page.mouse.down()
            page.mouse.up()
        arrived = page.url
        # The second click lands on whichever control the new page has in that place.
        for selector in next_controls:
            page.locator(selector).first.hover()
            page.mouse.down(click_count=2)
            page.mouse.up(click_count=2)
        page.wait_for_load_state("networkidle")
        assert page.url == arrived

    codes = encode_set([Member(sample) for sample in SAMPLES[:4]])
    edit_copy(page, f"/set/{codes}")
    page.locator("[data-action=remove]").first.dblclick()
    expect(page.locator(".members li")).to_have_count(3)
    page.goto(f"/set/{codes}/work?total=5")
    double_click(page.get_by_role("link", name="Next board"), "[data-once] a.button")
    expect(page.locator("h1")).to_have_text("Board 2")


def test_an_offline_worksheet_goes_on_where_it_was_left(page, context, tmp_path):
    codes = encode_set([Member(SAMPLES[1]), Member(SAMPLES[2])])
    sheet = tmp_path / "sheet.html"
    sheet.write_bytes(page.request.get(f"/set/{codes}.html").body())
    page.goto(sheet.as_uri())
    page.click("#work")
    page.fill("#total", "3")
    page.keyboard.press("Enter")
    page.dblclick("#next")
    page.close()
    page = context.new_page()
    page.goto(sheet.as_uri())
    page.dblclick("#tell")
    page.dblclick("#next")
    page.reload()
    expect(page.locator("#summary")).to_have_value(
        re.compile("^Worksheet: 1/2\nO Board 1\nX Board 2")
    )
    assert stored(page, f"worksheet.{codes}") == [{"version": 1, "totals": [3, None]}]
    page.click("#again")
    expect(page.locator("h1:visible")).to_have_text("Board 1")


def test_a_reload_that_an_answer_overtakes_loses_nothing(page):
    before, after = empty(2), "10/09"
    page.goto(f"/p/{code(before)}")
    held = []
    page.route(re.compile(f"/(edit|p/{code(before)})$"), lambda route: held.append(route))
    with page.expect_request("**/edit"):
        cell(page, 0, 0).click()
    with page.expect_request(page.url):
        page.evaluate("() => void setTimeout(() => location.reload())")
    while len(held) < 2:
        page.context.cookies()  # lets Playwright call the handler
    edit, reload = held
    with page.expect_event("framenavigated"):  # the old page's address moves on
        edit.continue_()
    with page.expect_event("load"):
        reload.continue_()
    assert page.evaluate(PICTURE) == after
    page.unroute_all()
    page.click("#undo")
    expect_board(page, before)


def test_a_reload_keeps_a_title_that_the_address_has_yet_to_show(page):
    page.goto(f"/p/{code('90/01')}")
    page.click("#share-button")
    page.evaluate("() => void (history.replaceState = () => {})")
    page.fill("#share-title", "Mine")
    page.reload()
    expect(page).to_have_url(f"/p/{code('90/01')}?title=Mine")


def test_a_link_to_an_earlier_board_opens_that_board(page):
    page.goto(f"/p/{code(empty(2))}")
    cell(page, 0, 0).click()
    expect_board(page, "10/09")
    page.goto(f"/p/{code(empty(2))}")
    assert page.evaluate(PICTURE) == empty(2)
    page.reload()
    assert page.evaluate(PICTURE) == empty(2)


def test_reloading_a_link_that_failed_opens_that_link(page, expected_errors):
    expected_errors += OUTAGE
    page.goto(f"/p/{code(empty(2))}")
    cell(page, 0, 0).click()
    expect_board(page, "10/09")
    link = f"/p/{code('90/06')}"
    page.route(f"**{link}", lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    page.goto(link)
    page.reload()
    assert page.evaluate(PICTURE) == "90/06"


def test_an_edit_on_the_debug_page_leaves_a_mid_hunt_drawing_as_it_is(page):
    page.goto(f"/p/{code('90/01')}")
    open_tools(page)
    page.fill("#size", "4")
    page.keyboard.press("Enter")
    expect(page.locator("#final-size")).to_have_text("4")
    mid_hunt = page.locator("#state").get_attribute("data-code")
    page.goto(f"/p/{mid_hunt}/debug")
    cell(page, 0, 1).click()
    page.goto("/mine")
    expect(page.locator("[data-kept]")).to_have_count(2)
    assert codes_in(page.locator("[data-kept] img"), "src") == [code("91/01"), mid_hunt]
