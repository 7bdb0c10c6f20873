"""What earlier releases stored in the browser. Add to these tests; never loosen one."""

import json

from playwright.sync_api import expect

from tests.boards import code
from tests.browser.driving import expect_board

SAMPLE_4 = {"code": "Z0000EIcMOUGWM4lEGWMCclll4Qf", "title": "3주차"}


def test_recent_boards_of_version_1_open_whole(page):
    others = [{"code": code(f"9{at // 6}/{at % 6}1"), "title": f"Mine {at}"} for at in range(17)]
    page.goto("/healthz")
    stored = json.dumps({"version": 1, "boards": [SAMPLE_4, *others]})
    page.evaluate("(stored) => localStorage.setItem('babyshark.recent', stored)", stored)
    page.evaluate("localStorage.setItem('babyshark.theme', 'dark')")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for board in others:
        link = page.get_by_role("link", name=board["title"], exact=True)
        assert f"/p/{board['code']}" in link.get_attribute("href")
    page.get_by_role("link", name="3주차").click()
    expect_board(page, "543234/432345/329566/212345/321654/666666")
    expect(page).to_have_title("3주차 · Board editor · Baby Shark")
