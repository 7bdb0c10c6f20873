"""What outlasts the editor's page: recent boards, and the tab's history."""

import re

import pytest
from playwright.sync_api import expect

from solver import decode, encode
from solver.samples import SAMPLES
from tests.boards import code, picture
from tests.browser.driving import (
    OUTAGE,
    PICTURE,
    cell,
    drag,
    empty,
    expect_board,
    pick,
)


def test_recent_boards_keep_one_entry_a_drawing(page):
    page.goto(f"/p/{code(empty(3))}")
    cell(page, 0, 0).click()
    expect_board(page, "100/000/009")
    cell(page, 0, 1).click()
    expect_board(page, "110/000/009")
    page.goto("/")
    expect(page.locator("#recent-own img")).to_have_count(1)
    expect(page.locator("#recent-opened img")).to_have_count(1)
    page.locator("#recent a").first.click()
    expect_board(page, "110/000/009")


def test_clearing_starts_another_recent_board_and_typing_does_not(page):
    page.goto("/")
    cell(page, 1, 0).click()
    expect_board(page, "4321/1000/0090/1234")
    page.get_by_role("button", name="Clear").click()
    expect_board(page, "0000/0000/0090/0000")
    page.focus("#text")
    for fish in "12":
        for key in ("Control+End", "ArrowLeft", "Backspace", fish):
            page.keyboard.press(key)
        expect_board(page, f"0000/0000/0090/000{fish}")
    page.get_by_role("link", name="Rules").click()
    page.locator("#tabs").get_by_role("link", name="Edit").click()
    expect_board(page, "0000/0000/0090/0002")
    expect(page.locator("#recent-own a")).to_have_count(1)
    page.click("#recent-own a")
    expect_board(page, "4321/1000/0090/1234")


def test_it_works_where_storage_is_blocked(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    page.goto("/")
    page.click("#theme")
    cell(page, 1, 0).click()
    expect_board(page, "4321/1000/0090/1234")


def stored(page):
    boards = page.evaluate("JSON.parse(localStorage['babyshark.recent']).boards")
    return [picture(decode(entry["code"])) for entry in boards]


def test_a_drawing_outlives_samples_undo_cropping_and_random_boards(page):
    page.goto(f"/p/{code(empty(3))}")
    drag(page, (0, 0), (0, 2))
    for name in ("Sample 5", "Undo", "Redo", "Undo", "Smaller", "Larger"):
        page.get_by_role("button", name=name).click()
    for _ in range(20):
        with page.expect_response("**/random*"):
            page.click("#random")
    page.reload()
    assert "111/000/009" in stored(page)


def test_a_title_belongs_to_its_board_and_history_outlasts_a_change_of_language(page):
    page.goto(f"/p/{code('90/01')}?title=Mine")
    page.get_by_role("button", name="Sample 2").click()
    expect(page).to_have_url(f"/p/{encode(SAMPLES[1])}")
    page.click("#language")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.click("#undo")
    expect(page).to_have_url(f"/p/{code('90/01')}?title=Mine")
    expect(page.locator("h1")).to_have_text("Mine")


def test_editing_what_was_only_opened_makes_no_drawing_of_it(page):
    page.goto("/")
    cell(page, 1, 0).click()
    for name in ("Smaller", "Smaller", "Sample 5", "Rotate", "Sample 4", "Clear", "Sample 1"):
        page.get_by_role("button", name=name, exact=True).click()
    page.reload()
    own = page.locator("#recent-own li")
    expect(own).to_have_count(1)
    expect(own).to_have_attribute("data-code", code("4321/1000/0090/1234"))


def test_a_typed_board_is_a_drawing_and_outlives_being_typed_over(page):
    page.goto("/")
    page.fill("#text", "3\n1 1 1\n0 9 0\n0 0 0")
    expect_board(page, "111/090/000")
    page.evaluate("document.getElementById('text').setSelectionRange(2, 7)")
    page.keyboard.insert_text("2 2 2")
    expect_board(page, "222/090/000")
    page.get_by_role("button", name="Sample 1").click()
    expect(page.locator("#recent-own li")).to_have_count(2)


@pytest.mark.parametrize(
    "steps",
    [["[aria-label='Sample 5']", "#undo"], ["#undo", "#redo"], ["#language"], ["td", "#undo"]],
)
def test_a_half_typed_text_comes_back(page, expected_errors, steps):
    expected_errors.append("400")
    page.goto("/")
    page.fill("#text", "3\n1 1 1\n0 9")
    expect(page.locator("#reading-error")).to_be_visible()
    pick(page, 6)
    for step in steps:
        page.locator(step).first.click()
    page.wait_for_load_state()
    expect(page.locator("#text")).to_have_value("3\n1 1 1\n0 9")
    expect(page.locator("#reading-error")).to_be_visible()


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
