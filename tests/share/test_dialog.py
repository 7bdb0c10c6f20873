import re

import pytest
from playwright.sync_api import expect

from solver import encode
from tests.harness.boards import SAMPLE_4, code, full
from tests.harness.driving import cell, expect_board, open_replay, seek
from tests.harness.sets import save_offline_file


def host(page):
    """Has links point to a hosted copy, and keeps the browser from going there."""
    page.context.route("https://example.org/**", lambda route: route.fulfill(body=""))
    page.request.post(
        "/hosted-address", form={"address": "example.org"}, headers={"HX-Request": "1"}
    )


@pytest.mark.parametrize("is_hosted", [False, True])
def test_share_has_one_link_and_at_most_twelve_controls(page, is_hosted):
    page.add_init_script("navigator.share = async (data) => { window.sent = data.url }")
    if is_hosted:
        host(page)
    open_replay(page, f"/p/{SAMPLE_4}/replay?t=10")
    page.click("#share-button")
    expect(page.locator("#share-link")).to_have_value(re.compile("/replay.t=10$"))
    assert page.locator("#share :is(a, button, input, select, summary):visible").count() <= 12
    page.uncheck("#share-second")
    expect(page.locator("#share-link")).to_have_value(re.compile("/replay$"))
    expect(page.locator("#qr")).to_have_count(int(is_hosted))
    if is_hosted:
        page.click("#share-sheet")
        assert page.evaluate("sent") == f"https://example.org/p/{SAMPLE_4}/replay"


def test_a_title_is_kept_across_edits_and_tabs(page):
    title = "3주차 <b>& #1 🦈"
    host(page)
    page.goto(f"/p/{code('90/01')}")
    page.click("#share-button")
    page.click("#share-title")
    page.locator("#share-title").press_sequentially(title)
    expect(page.locator("#share-link")).to_have_value(re.compile(r"/replay\?title=3.*%A6%88$"))
    snippet = page.get_attribute("#copy-embed", "data-copy")
    blog = page.context.new_page()
    blog.set_content(snippet)
    assert blog.get_attribute("iframe", "title") == title
    blog.close()
    assert "/embed?title=3" in snippet
    page.keyboard.press("Escape")
    cell(page, 0, 1).click()
    expect_board(page, "91/01")
    for tab in ("Replay the hunt", "Debug", "Draw"):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.locator("h1")).to_contain_text(title)


def test_copy_works_without_the_clipboard_api(page, site):
    page.add_init_script("delete Navigator.prototype.clipboard")
    open_replay(page, f"/p/{SAMPLE_4}/replay")
    seek(page, 10)
    page.click("#share-button")
    page.click('[data-copy-from="share-link"]')
    expect(page.locator("#toast")).to_have_text("Copied")
    page.focus("#share-title")
    page.keyboard.press("Control+v")
    expect(page.locator("#share-title")).to_have_value(f"{site}/p/{SAMPLE_4}/replay?t=10")


def test_the_offline_file_replays_from_disk(page, context, tmp_path):
    page.goto(f"/p/{SAMPLE_4}?title=상어")
    page.click("#share-button")
    with page.expect_download() as download:
        page.get_by_role("link", name="Offline file").click()
    assert download.value.suggested_filename == "babyshark-상어.html"
    download.value.save_as(tmp_path / "replay.html")
    context.set_offline(True)
    open_replay(page, (tmp_path / "replay.html").as_uri())
    page.select_option("#speed", "60")
    expect(page.locator("#time")).to_have_text("60")
    page.click('.log a[data-time="50"]')
    expect(page.locator("#time")).to_have_text("50")
    expect(page.locator("#board .chosen")).to_have_css("background-image", re.compile("data:image"))


def test_the_embed_plays_in_another_page(page, site, tmp_path):
    host(page)
    page.goto(f"/p/{encode(full(20))}?title=Title")
    page.click("#share-button")
    snippet = page.get_attribute("#copy-embed", "data-copy")
    (tmp_path / "blog.html").write_text(snippet.replace("https://example.org", site))
    page.goto((tmp_path / "blog.html").as_uri())
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="Last second").click()
    expect(frame.locator("#time")).to_have_text("399")
    assert frame.locator("html").evaluate("(page) => page.scrollHeight <= innerHeight")


def test_a_picture_is_previewed_and_downloaded(page):
    page.goto(f"/p/{SAMPLE_4}?title=Mine")
    page.click("#share-button")
    page.wait_for_function("() => window.picture?.complete && picture.naturalWidth")
    page.click("#downloads summary")
    with page.expect_download() as download:
        page.get_by_role("link", name="Animation").click()
    assert download.value.suggested_filename == "babyshark-Mine.gif"


def test_five_boards_to_order_make_a_worksheet_that_works_from_disk(page, context, tmp_path):
    page.goto("/")
    page.click("#more > summary")
    page.click("#order-button")
    for name, value in {"n": 7, "answer": 100, "tie": 3, "count": 5}.items():
        page.fill(f"#order [name={name}]", str(value))
    page.click("#order-go")
    expect(page.locator(".choices b")).to_have_text(["100"] * 5, timeout=60_000)
    page.click("#reading [data-set]")
    page.wait_for_selector(".members li")
    page.click("#share-button")
    file = save_offline_file(page, tmp_path / "sheet.html")
    context.set_offline(True)
    page.goto(file)
    page.click("#work")
    for given in (100, 99, 100, 100, 100):
        expect(page.locator("#screen")).not_to_contain_text("100")
        page.fill("#total", str(given))
        page.keyboard.press("Enter")
        page.keyboard.press("End")
        expect(page.locator("#time")).to_have_text("100")
        page.click("#next")
    expect(page.locator("#summary")).to_have_value(
        re.compile("^Worksheet: 4/5\nO Board 1\nX Board 2\n(.*\n)+.R2 ... OXOOO ")
    )


def test_a_hosted_address_is_entered_once(page, expected_errors):
    expected_errors.append("400")
    hosted = f"https://example.org/p/{SAMPLE_4}"
    page.goto(f"/p/{SAMPLE_4}")
    page.click("#share-button")
    page.fill("#hosted-address", "example")
    page.keyboard.press("Enter")
    expect(page.locator("#hosted-error")).to_contain_text("not an address")
    page.fill("#hosted-address", "https://example.org/")
    page.keyboard.press("Enter")
    expect(page.locator("#share-link")).to_have_value(hosted + "/replay")
    page.goto(f"/set/{SAMPLE_4}")
    page.click("#share-button")
    expect(page.locator("#share-link")).to_have_value(re.compile("^https://example.org/set/V4"))


def test_a_picture_is_copied_from_share_and_from_a_report(page, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    copied_shape = """async () => {
        const [item] = await navigator.clipboard.read();
        const { width, height } = await createImageBitmap(await item.getType("image/png"));
        return width / height;
    }"""
    page.goto(f"/p/{SAMPLE_4}")
    page.click("#share-button")
    page.wait_for_selector("#picture[src]")
    page.click("#copy-picture")
    expect(page.locator("#toast")).to_have_text("Copied")
    one_board = page.evaluate(copied_shape)

    page.goto(f"/p/{SAMPLE_4}/debug?got=56&by=judge&mistake=left-first")
    page.get_by_role("button", name="Copy the picture").click()
    expect(page.locator("#toast")).to_have_text("Copied")
    assert page.evaluate(copied_shape) > 1.5 * one_board
