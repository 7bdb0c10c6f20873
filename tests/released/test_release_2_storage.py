"""What earlier releases stored in the browser. Add to these tests; never loosen one."""

import json

from playwright.sync_api import expect

from tests.harness.boards import code
from tests.harness.driving import expect_board

SAMPLE_4 = {"code": "Z0000EIcMOUGWM4lEGWMCclll4Qf", "title": "3주차"}


def test_recent_boards_of_version_1_open_whole(page):
    others = [{"code": code(f"9{at // 6}/{at % 6}1"), "title": f"Mine {at}"} for at in range(17)]
    page.goto("/healthz")
    stored = json.dumps({"version": 1, "boards": [SAMPLE_4, *others]})
    page.evaluate("(stored) => localStorage.setItem('babyshark.recent', stored)", stored)
    page.evaluate("localStorage.setItem('babyshark.theme', 'dark')")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.click("#mine")
    for board in others:
        link = page.get_by_role("link", name=board["title"], exact=True)
        assert f"/p/{board['code']}" in link.get_attribute("href")
    page.get_by_role("link", name="3주차").click()
    expect_board(page, "543234/432345/329566/212345/321654/666666")
    expect(page).to_have_title("3주차 · Board editor · Baby Shark")


def store(page, storage, name, value):
    page.evaluate(f"([name, text]) => {storage}.setItem(name, text)", [name, json.dumps(value)])


def test_recent_boards_of_version_2_open_whole(page):
    own = [{"code": code(f"9{at}/01"), "title": f"Mine {at}", "id": f"id{at}"} for at in range(7)]
    page.goto("/healthz")
    store(page, "localStorage", "babyshark.recent", {"version": 2, "boards": [*own, SAMPLE_4]})
    page.goto("/mine")
    for board in own:
        link = page.get_by_role("link", name=board["title"], exact=True)
        assert f"/p/{board['code']}" in link.get_attribute("href")
    page.get_by_role("link", name="3주차").click()
    expect_board(page, "543234/432345/329566/212345/321654/666666")


def test_an_undo_history_of_version_1_goes_on(page, expected_errors):
    expected_errors.append("400")  # the half-typed text is no board
    earlier = {"code": code("90/01"), "title": "", "id": None, "text": "3\n0 0 1"}
    now = {"code": code("92/01"), "title": "", "id": "mine"}
    later = {"code": code("92/31"), "title": "", "id": "mine"}
    history = {"version": 1, "at": now["code"], "now": now, "past": [earlier], "future": [later]}
    page.goto("/healthz")
    store(page, "sessionStorage", "babyshark.editor", history)
    page.goto(f"/p/{now['code']}")
    page.click("#redo")
    expect_board(page, "92/31")
    page.click("#undo")
    page.click("#undo")
    expect_board(page, "90/01")
    expect(page.locator("#text")).to_have_value("3\n0 0 1")


def test_typed_fields_of_version_1_come_back(page):
    fields = {"source": "print('상어')", "log": "meal row=0 col=2 time=3 size=2"}
    page.goto("/healthz")
    store(page, "sessionStorage", "babyshark.typed", {"version": 1, "fields": fields})
    page.goto(f"/p/{SAMPLE_4['code']}/debug#log")
    expect(page.locator("textarea[name=log]")).to_have_value(fields["log"])
    expect(page.locator("#source")).to_have_value(fields["source"])
