from playwright.sync_api import expect

from solver import read_puzzles
from solver.mistakes.catalogue import BY_KEY
from tests.harness.boards import SAMPLE_4


def run(mistake, page):
    """Copies the form's board, as into a program with this mistake, and sends its output."""
    (puzzle,) = read_puzzles(page.input_value("#board-text"))
    page.fill("#got", str(BY_KEY[mistake].result(puzzle)))
    with page.expect_navigation():
        page.get_by_role("button", name="Check it").click()


def test_from_a_number_to_one_mistake(page):
    page.goto(f"/p/{SAMPLE_4}/debug#output")
    page.fill("#got", "56")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-ready]")
    expect(page.locator('.right [data-value="9"]')).to_have_attribute("data-col", "3")
    expect(page.locator('.wrong [data-value="9"]')).to_have_attribute("data-col", "1")
    run("left-first", page)
    expect(page.locator(".suspects h3")).to_have_text(["Column before row"])


def test_from_the_editor_to_a_board_where_it_fails(page):
    page.goto("/")
    page.click("#more > summary")
    page.get_by_role("link", name="My solution fails").click()
    page.get_by_role("link", name="Tell us what it prints").click()
    for _ in range(4):
        run("eats-itself", page)
    expect(page.locator(".suspects h3")).to_have_text(["The shark eats itself"])
    expect(page.locator(".wrong .why")).to_contain_text("loops for ever")


def test_one_path_shows_at_a_time_and_each_keeps_what_was_typed(page):
    page.goto(f"/p/{SAMPLE_4}/debug#log")
    page.fill("[name=log]", "3 1")
    page.get_by_role("link", name="Tell us what it prints").click()
    expect(page.locator("[name=log]")).to_be_hidden()
    page.fill("#got", "56")
    page.keyboard.press("Enter")
    page.wait_for_selector("#diagnosis")
    page.locator("#paths").get_by_role("link", name="Check its meals").click()
    expect(page.locator("[name=log]")).to_have_value("3 1")


def test_a_log_is_checked_or_leads_to_the_code(page):
    page.goto(f"/p/{SAMPLE_4}/debug#log")
    page.fill("[name=log]", "meal row=4 col=2 time=2 size=2\nmeal row=5 col=3 time=5 size=3")
    page.get_by_role("button", name="Check the log").click()
    expect(page.locator("[data-first-wrong='2'] #counting")).to_contain_text("from 1")
    expect(page.locator("#counting")).to_be_in_viewport()
    page.fill("[name=log]", "3 1")
    page.get_by_role("button", name="Check the log").click()
    page.locator("[data-first-wrong=unknown]").get_by_role("link", name="Test my code").click()
    expect(page.locator("#run")).to_be_visible()


def test_without_the_key_the_page_says_how_to_get_it(page):
    page.goto(f"/p/{SAMPLE_4}/debug#code")
    expect(page.locator("#locked")).to_contain_text("#key=")
