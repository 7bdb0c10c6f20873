import re

from playwright.sync_api import expect

from solver import encode
from tests.boards import SAMPLE_4, code, full
from tests.browser.driving import cell, expect_board, open_replay, seek


def test_a_title_is_kept_across_edits_and_tabs(page):
    title = "3주차 <b>& #1 🦈"
    page.goto(f"/p/{code('90/01')}")
    page.click("#share-button")
    page.locator("#share-title").press_sequentially(title)
    expect(page.locator("#link-quiz")).to_have_value(re.compile(r"/quiz\?title=3.*%F0%9F%A6%88$"))
    snippet = page.input_value("#link-embed")
    parsed = "(html) => Document.parseHTMLUnsafe(html).querySelector('iframe').title"
    assert page.evaluate(parsed, snippet) == title
    assert "/embed?title=3" in snippet
    page.keyboard.press("Escape")
    cell(page, 0, 1).click()
    expect_board(page, "91/01")
    for tab in ("Replay", "Debug", "Edit"):
        page.locator("#tabs").get_by_role("link", name=tab).click()
        expect(page.locator("h1")).to_contain_text(title)


def test_copy_works_without_the_clipboard_api(page, site):
    page.add_init_script("delete Navigator.prototype.clipboard")
    open_replay(page, f"/p/{SAMPLE_4}/replay")
    seek(page, 10)
    page.click("#share-button")
    page.click('[data-copy-from="link-second"]')
    expect(page.locator("#toast")).to_have_text("Copied")
    page.focus("#share-title")
    page.keyboard.press("Control+v")
    expect(page.locator("#share-title")).to_have_value(f"{site}/p/{SAMPLE_4}/replay?t=10")


def test_the_offline_file_replays_from_disk(page, context, tmp_path):
    page.goto(f"/p/{SAMPLE_4}?title=상어")
    page.click("#share-button")
    with page.expect_download() as download:
        page.get_by_role("link", name="Offline replay").click()
    assert download.value.suggested_filename == "babyshark-상어.html"
    download.value.save_as(tmp_path / "replay.html")
    context.set_offline(True)
    open_replay(page, (tmp_path / "replay.html").as_uri())
    page.select_option("#speed", "60")
    page.click("#play")
    expect(page.locator("#time")).to_have_text("60")
    page.click('.log a[data-time="50"]')
    expect(page.locator("#time")).to_have_text("50")
    expect(page.locator("#board .chosen")).to_have_css("background-image", re.compile("data:image"))


def test_the_embed_plays_in_another_page(page, tmp_path):
    page.goto(f"/p/{encode(full(20))}?title=Title")
    page.click("#share-button")
    (tmp_path / "blog.html").write_text(page.input_value("#link-embed"))
    page.goto((tmp_path / "blog.html").as_uri())
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="Last second").click()
    expect(frame.locator("#time")).to_have_text("399")
    assert frame.locator("html").evaluate("(page) => page.scrollHeight <= innerHeight")


def test_a_gif_of_a_range(page):
    page.goto(f"/p/{SAMPLE_4}")
    page.click("#share-button")
    page.fill("[name=to]", "5")
    with page.expect_popup() as popup:
        page.keyboard.press("Enter")
    expect(popup.value).to_have_url(re.compile(r"\.gif\?.*to=5"))


def test_a_set_from_recent_boards(page):
    page.goto(f"/p/{code('90/01')}")
    page.goto(f"/p/{SAMPLE_4}")
    page.click("#share-button")
    page.locator("#share-set input").nth(1).check()
    page.click("#share-set [data-set]")
    expect(page).to_have_url(re.compile(f"/set/{SAMPLE_4}-{code('90/01')}$"))
    page.fill("#set-title", "Week 3")
    page.keyboard.press("Enter")
    expect(page.locator("#set-link")).to_have_value(re.compile(r"\?title=Week\+3$"))
