import re

import pytest
from playwright.sync_api import expect

from solver.formats.set_codes import encode_set
from solver.formats.sets import Entry
from tests.course.following import versions
from tests.harness.boards import board
from tests.harness.driving import write
from tests.harness.server import Server
from tests.harness.sets import edit_copy

PYTHON = versions("python")


@pytest.fixture(scope="module")
def judge():
    with Server() as server:
        yield server


def test_a_step_is_failed_and_passed_and_no_code_is_lost(page, judge):
    page.goto(f"{judge.url}/learn#key={judge.key}")
    page.click("#begin")
    page.fill("#guess", "3")
    page.keyboard.press("Enter")
    expect(page.locator("#marked")).to_contain_text("You said 3, and it is 4")
    expect(page.locator("#shown")).to_have_attribute("data-ready", "")
    write(page, PYTHON["one-fish"])
    page.click("#run")
    expect(page.locator("#just-passed")).to_contain_text("Step 1 passed", timeout=30_000)
    page.click("#run")
    expect(page.locator("#verdict")).to_have_attribute("data-stage", "no-food", timeout=30_000)

    expect(page.locator(".hint:visible")).to_have_count(0)
    for _ in range(3):
        page.click("#next-hint")
    expect(page.locator(".change:visible")).to_contain_text("total = 0")
    page.click(".cm-content")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("# draft")
    page.select_option("#course-language", "c")
    expect(page.locator(".change:visible")).to_contain_text("printf")
    expect(page.locator("#steps .done")).to_have_count(0)

    page.goto(f"{judge.url}/learn")
    expect(page.locator("#step-name")).to_contain_text("2.")
    page.select_option("#course-language", "python")
    expect(page.locator("#steps .done")).to_have_count(1)
    for label, source in [("Passed", ""), ("Put aside", "# draft")]:
        page.click("#show-versions")
        page.locator("#version-list li", has_text=label).get_by_role("button").click()
        expect(page.locator("#source")).to_have_value(PYTHON["one-fish"] + source)


def test_the_last_pass_replaces_the_news_of_the_pass_before_it(page, judge):
    page.goto(f"{judge.url}/learn#key={judge.key}")
    page.click("#steps [data-step=big-sea]")
    write(page, PYTHON["tie-left"])
    page.click("#run")
    expect(page.locator("#just-passed")).to_be_visible(timeout=60_000)
    page.click("#run")
    expect(page.locator("#finished")).to_be_visible(timeout=60_000)
    expect(page.locator("#just-passed")).to_be_hidden()


def test_a_code_task_goes_from_the_leader_to_a_member_and_back(page, judge):
    codes = encode_set([Entry(board("90/01")), Entry(board("931/030/000"))])
    edit_copy(page, f"{judge.url}/set/{codes}#key={judge.key}")
    page.click("#for-a-class summary")
    page.select_option("#task-stage", "4")
    page.check("#task-boards")
    expect(page.locator("#work-link")).to_have_value(re.compile("-S4-P-"))
    leader = page.get_by_role("link", name="Collect the results").get_attribute("href")
    page.get_by_role("link", name="Start the worksheet").click()
    write(page, PYTHON["no-food"])
    page.click("#run")
    expect(page.locator("#reached")).to_have_text("Stages passed: 2 of 4", timeout=30_000)
    page.click("#hand-in")
    page.fill("#member", "Minsu")
    sent = page.input_value("#summary")
    page.get_by_role("link", name="Back to my program").click()
    expect(page.locator("#source")).to_have_value(PYTHON["no-food"])
    expect(page.locator("#reached")).to_have_text("Stages passed: 2 of 4")
    page.click("#hand-in")
    page.fill("#member", "Minsu")
    expect(page.locator("#summary")).to_have_value(sent)

    page.goto(judge.url + leader)
    page.fill("#results-text", sent)
    expect(page.locator("tbody tr > *")).to_have_text(
        ["Minsu", "O", "X", "2/4", "Stage 3: going round bigger fish"]
    )
