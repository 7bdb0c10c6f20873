from playwright.sync_api import expect

from solver import read_puzzles
from solver.debugging.mistakes import BY_KEY
from tests.boards import SAMPLE_4


def run(mistake, probe):
    """Copies a board from the page, as into a program with this mistake, and types its output."""
    (puzzle,) = read_puzzles(probe.locator("pre").inner_text())
    probe.locator("[name=out]").fill(str(BY_KEY[mistake].result(puzzle)))


def test_from_a_number_to_one_mistake(page):
    page.goto(f"/p/{SAMPLE_4}/debug")
    page.fill("#got", "56")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-ready]")
    page.get_by_role("link", name="Next meal").click()
    expect(page.locator('.right [data-value="9"]')).to_have_attribute("data-col", "4")
    expect(page.locator('.wrong [data-value="9"]')).to_have_attribute("data-col", "1")
    run("left-first", page.locator(".next .probe"))
    page.get_by_role("button", name="Narrow it down").click()
    expect(page.locator(".suspects .id")).to_have_text(["left-first"])


def test_from_the_editor_to_the_checkup(page):
    page.goto("/")
    page.get_by_role("link", name="My solution fails").click()
    expect(page.locator("#checkup .probe")).to_have_count(4)
    for probe in page.locator("#checkup .probe").all():
        run("eats-itself", probe)
    page.get_by_role("button", name="Check these outputs").click()
    expect(page.locator(".suspects .id")).to_have_text(["eats-itself"])
    expect(page.locator(".wrong .why")).to_contain_text("loops for ever")


def test_a_log(page):
    page.goto(f"/p/{SAMPLE_4}/debug")
    page.get_by_role("textbox", name="Debug log").fill("3 1\n4 2\n3 2\n3 0")
    page.get_by_role("button", name="Check the log").click()
    expect(page.locator("#log-result h3")).to_have_text(
        "Meal 4, on line 4, is the first wrong one."
    )
    expect(page.locator("#log-result .mistaken")).to_have_attribute("data-row", "3")
