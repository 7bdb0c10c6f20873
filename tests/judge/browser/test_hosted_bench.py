"""What the bench says on a copy that runs programs only in the browser."""

import pytest
from playwright.sync_api import expect

from tests.course.following import versions
from tests.harness.boards import DATA, SAMPLE_4
from tests.harness.server import Server
from tests.judge.browser.test_sandbox import open_file


@pytest.fixture(scope="module")
def hosted():
    with Server("--trust-proxy") as server:
        yield server.url


def test_java_is_turned_away_as_soon_as_it_is_chosen(page, hosted):
    page.goto(f"{hosted}/learn#walls")
    expect(page.locator("#no-java")).to_be_hidden()
    page.select_option("#course-language", "java")
    expect(page.locator("#no-java")).to_be_in_viewport()
    expect(page.locator("#course-language :checked")).to_have_text("Java (does not run here)")
    expect(page.locator("#where-it-runs")).to_be_hidden()
    expect(page.locator("#local-command")).to_have_text("./run judge --stage 3 Main.java")
    page.click('#steps [data-step="equal"]')
    expect(page.locator("#local-command")).to_have_text("./run judge --stage 4 Main.java")
    page.locator("#no-java a").click()
    expect(page.get_by_role("heading", name="What does it print on this board?")).to_be_visible()


def test_pasted_java_is_turned_away_and_other_code_is_not(page, hosted):
    page.goto(f"{hosted}/p/{SAMPLE_4}/debug")
    page.fill("#source", (DATA / "programs/stale_queue.java").read_text())
    expect(page.locator("#local-command")).to_have_text("./run judge Main.java")
    expect(page.locator("#no-java")).to_be_visible()
    page.select_option("#language-of-source", "javascript")
    expect(page.locator("#no-java")).to_be_hidden()
    expect(page.locator("#where-it-runs")).to_be_visible()


def test_a_firewalls_403_is_not_taken_for_a_missing_key(page, hosted, expected_errors):
    expected_errors.append("403")
    wall = '<h1>Forbidden</h1><p class="error">Error 1020</p>'
    page.route("**/plan/judge", lambda route: route.fulfill(status=403, body=wall))
    page.goto(f"{hosted}/p/{SAMPLE_4}/debug")
    page.fill("#source", "console.log(1);")
    page.click("#run")
    expect(page.locator("#run-note")).to_contain_text("firewall")
    expect(page.locator("#locked")).to_be_hidden()


def test_the_climb_does_not_carry_over_to_an_unrelated_program(page, hosted):
    def judge(source, stage):
        open_file(page, "a.js", source)
        page.click("#run")
        expect(page.locator("#verdict")).to_have_attribute("data-stage", stage, timeout=60_000)

    page.goto(f"{hosted}/p/{SAMPLE_4}/debug")
    judge(versions("javascript")["no-food"], "walls")
    judge("console.log(0);", "one-fish")
    expect(page.locator("#climb")).to_have_count(0)
