"""Making a puzzle, solving it, and the quiz's buttons."""

import pytest
from playwright.sync_api import expect

from solver import encode
from solver.formats.challenge_codes import encode_challenge
from solver.play.levels import LEVELS
from tests.harness.boards import code, full
from tests.harness.driving import cell, centre, drag

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")


def swim(page, solved):
    page.click("#swim")
    expect(page.locator("#outcome")).to_have_attribute("data-solved", solved, timeout=15_000)


def test_a_puzzle_made_on_a_laptop_is_solved_on_a_korean_phone(page, browser):
    page.goto(f"/p/{code('130/400/091')}/make")
    cell(page, 1, 0).click()
    expect(page.locator("#count")).to_contain_text("5 solutions")
    page.click("#tighten")
    expect(page.locator("#count")).to_contain_text("Exactly 1 solution")
    page.fill("#puzzle-title", "지켜라")
    page.click("#keep")
    link = page.input_value("#puzzle-link")
    page.goto("/mine")
    expect(page.locator("[data-kept] b")).to_have_text("지켜라")

    phone = browser.new_context(viewport={"width": 360, "height": 640}, locale="ko", has_touch=True)
    friend = phone.new_page()
    friend.goto(link)
    expect(friend.locator("#swim")).to_be_in_viewport(ratio=1)
    cell(friend, 1, 1).tap()
    swim(friend, "false")
    expect(friend.locator("#outcome")).to_contain_text("물고기를 먹어 버렸습니다")
    friend.reload()
    expect(cell(friend, 1, 1)).to_have_attribute("data-value", "4")
    friend.tap('[data-piece="4"]')
    cell(friend, 1, 0).tap()
    swim(friend, "true")
    expect(friend.locator("#outcome")).to_contain_text("2번 만에")
    phone.close()


def test_a_level_by_drag_keys_and_hints(page):
    page.goto("/c/" + encode_challenge(LEVELS["wall-and-shark"]))
    page.hover('[data-piece="9"]')
    page.mouse.down()
    page.mouse.move(*centre(page, 3, 2), steps=2)
    page.mouse.up()
    drag(page, (3, 2), (1, 1))
    expect(cell(page, 1, 1)).to_have_attribute("data-value", "9")
    page.locator("#board").focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(cell(page, 1, 0)).to_have_attribute("data-value", "6")
    page.keyboard.press("Delete")
    expect(page.locator("#swim")).to_be_disabled()
    page.keyboard.press("Control+z")
    expect(page.locator("#swim")).to_be_enabled()
    for count in (1, 2, 3):
        page.click("#hint")
        expect(page.locator("#hints li")).to_have_count(count)
    swim(page, "true")
    expect(page.locator("#outcome")).to_contain_text("with the solution shown")
    page.goto("/play")
    expect(page.locator("#progress")).to_have_text("1 of 24 solved")


def test_quick_clicks_each_reveal_a_meal_and_a_zoomed_quiz_follows_the_shark(page):
    page.goto(f"/p/{encode(full(20))}/quiz?done=30")
    page.get_by_role("button", name="Zoom in").click()
    page.locator(".sea").evaluate("(sea) => sea.scrollTo(0, 9999)")
    page.click("#reveal", click_count=5, delay=30)
    expect(page.locator("#quiz")).to_contain_text("Meal 36")
    expect(page.locator('#board [data-value="9"]')).to_be_in_viewport()


def test_a_double_click_on_the_last_answer_presses_nothing_else(page):
    page.goto(f"/p/{code('901/000/001')}/quiz?done=2")
    expect(page.locator("#trips")).to_have_text("2 + 2")
    page.click("#tell")
    again = page.get_by_role("link", name="Try again")
    again.dispatch_event("click", {"detail": 2})
    page.wait_for_load_state("networkidle")
    expect(page.locator("#answer")).to_have_text("4")
