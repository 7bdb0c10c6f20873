import re

import pytest
from playwright.sync_api import expect

from solver import hunt, read_puzzles
from solver.debugging.mistakes import BY_KEY
from solver.samples import SAMPLES
from tests.boards import DATA, SAMPLE_4
from tests.cli.solutions import needs
from tests.logs import HANDED_OUT, backwards, written
from tests.server import Server


def run(mistake, probe):
    """Copies a board from the page, as into a program with this mistake, and types its output."""
    (puzzle,) = read_puzzles(probe.locator("pre").inner_text())
    probe.locator("[name=out]").fill(str(BY_KEY[mistake].result(puzzle)))


def test_from_a_number_to_one_mistake(page):
    page.goto(f"/p/{SAMPLE_4}/debug#output")
    page.fill("#got", "56")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-ready]")
    page.get_by_role("link", name="Next meal").click()
    expect(page.locator('.right [data-value="9"]')).to_have_attribute("data-col", "4")
    expect(page.locator('.wrong [data-value="9"]')).to_have_attribute("data-col", "1")
    run("left-first", page.locator(".next .probe"))
    page.get_by_role("button", name="Narrow it down").click()
    expect(page.locator(".suspects h3")).to_have_text(["Column before row"])


def test_from_the_editor_to_the_checkup(page):
    page.goto("/")
    page.get_by_role("link", name="My solution fails").click()
    page.get_by_role("link", name="only a wrong verdict").click()
    expect(page.locator("#checkup .probe")).to_have_count(6)
    for probe in page.locator("#checkup .probe").all():
        run("eats-itself", probe)
    page.get_by_role("button", name="Check these outputs").click()
    expect(page.locator(".suspects h3")).to_have_text(["The shark eats itself"])
    expect(page.locator(".wrong .why")).to_contain_text("loops for ever")


def test_a_log_is_read_again_as_the_learner_says(page):
    page.goto(f"/p/{SAMPLE_4}/debug#log")
    page.get_by_role("textbox", name="Debug log").fill("3 1\n4 2\n3 2\n3 0")
    page.get_by_role("button", name="Check the log").click()
    expect(page.locator("[data-first-wrong]")).to_have_attribute("data-first-wrong", "4")
    expect(page.locator("#log-result .mistaken")).to_have_attribute("data-row", "3")
    page.select_option("#role-0-0", label="column")
    expect(page.locator("[data-first-wrong]")).to_have_attribute("data-first-wrong", "1")


def test_a_doubted_log_gets_one_question_and_can_be_checked_anyway(page):
    page.goto(f"/p/{SAMPLE_4}/debug#log")
    page.fill("[name=log]", written(hunt(SAMPLES[3]), HANDED_OUT, backwards))
    page.get_by_role("button", name="Check the log").click()
    expect(page.locator("#log-result h3")).to_have_text([re.compile("Is it in reverse")])
    page.get_by_role("button", name="Check it as it is").click()
    expect(page.locator("[data-first-wrong]")).to_have_attribute("data-first-wrong", "1")
    expect(page.locator("#roles")).to_be_visible()


def test_one_path_shows_at_a_time_and_each_keeps_what_was_typed(page):
    page.goto(f"/p/{SAMPLE_4}/debug#log")
    page.fill("[name=log]", "3 1")
    page.get_by_role("link", name="a board where it fails").click()
    expect(page.locator("[name=log]")).to_be_hidden()
    page.fill("#got", "56")
    page.keyboard.press("Enter")
    page.wait_for_selector("#diagnosis")
    page.locator("#paths").get_by_role("link", name="I have its prints").click()
    expect(page.locator("[name=log]")).to_have_value("3 1")


@pytest.fixture
def own_server(page):
    with Server() as server:
        page.goto(f"{server.url}/#key={server.key}")
        assert "key" not in page.url
        yield server


@needs("javac")
def test_from_a_pasted_program_to_its_shark_beside_the_line(page, own_server):
    source = (DATA / "programs/comparator_typo.java").read_text()
    page.fill("#text", source)
    expect(page.locator("#source")).to_have_value(source)
    expect(page.locator("#language-of-source option").first).to_have_text("Recognized: Java")
    page.click("#run")
    expect(page.locator("#verdict")).to_have_attribute(
        "data-verdict", "wrong-answer", timeout=180_000
    )
    expect(page.locator("#comparison h2")).to_have_text("At meal 1 it breaks a tie wrongly.")
    for selector in ("#listing .eats", ".wrong .chosen", "#play"):
        expect(page.locator(selector)).to_be_in_viewport()
    page.click("#play")
    expect(page.locator('.wrong [data-show="time"]')).not_to_have_text("0")
    with page.expect_download():
        page.get_by_role("link", name="Save as a picture").click()
    page.reload()
    expect(page.locator("#source")).to_have_value(source)


def test_cancel_then_mend_and_run_again(page, own_server):
    page.goto(f"{own_server.url}/p/{SAMPLE_4}/debug#code")
    page.set_input_files(
        "#source-file",
        {
            "name": "a.py",
            "mimeType": "text/plain",
            "buffer": "# 상어\nwhile True: print(end='')\n".encode("cp949"),
        },
    )
    expect(page.locator("#source")).to_have_value(re.compile("^# 상어"))
    page.click("#run")
    expect(page.locator("#stage")).to_have_text("Testing")
    page.click("#cancel")
    page.fill("#source", "n = int(input())\nprint(n +)")
    page.click("#run")
    expect(page.locator("#verdict")).to_have_attribute(
        "data-verdict", "compile-error", timeout=30_000
    )
    expect(page.locator("#listing .error")).to_contain_text("print(n +)")


def test_without_the_key_the_page_says_how_to_get_it(page):
    page.goto(f"/p/{SAMPLE_4}/debug#code")
    expect(page.locator("#locked")).to_contain_text("#key=")
