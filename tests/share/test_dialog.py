import re

from playwright.sync_api import expect

from solver import encode
from solver.formats.set_codes import Member, encode_set
from tests.harness.boards import SAMPLE_4, board, code, full
from tests.harness.driving import cell, expect_board, open_replay, seek


def test_a_title_is_kept_across_edits_and_tabs(page):
    title = "3주차 <b>& #1 🦈"
    page.goto(f"/p/{code('90/01')}")
    page.click("#share-button")
    page.locator("#share-title").press_sequentially(title)
    expect(page.locator("#link-quiz")).to_have_value(re.compile(r"/quiz\?title=3.*%F0%9F%A6%88$"))
    snippet = page.input_value("#link-embed")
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


def test_a_picture_is_previewed_and_downloaded(page):
    page.goto(f"/p/{SAMPLE_4}?title=Mine")
    page.click("#share-button")
    page.select_option("[name=kind]", "gif")
    page.fill("[name=to]", "5")
    page.keyboard.press("Tab")
    expect(page.locator("#picture")).to_have_attribute("src", re.compile(r"\.gif\?.*to=5"))
    page.wait_for_function("() => picture.complete && picture.naturalWidth")
    with page.expect_download() as download:
        page.click("#picture-link")
    assert download.value.suggested_filename == "babyshark-0-5s-Mine.gif"


def names(page):
    return page.locator(".members .name").evaluate_all("(all) => all.map((field) => field.value)")


def test_a_set_can_be_changed(page):
    members = [
        Member(board("90/01"), "A"),
        Member(board("91/11"), "C"),
        Member(board("91/01"), "B"),
    ]
    page.goto(f"/set/{encode_set(members)}")
    page.fill("#set-title", "Week 3")
    page.locator(".name").first.fill("첫째")
    page.goto(page.input_value("#set-link"))
    for button in ("Move down", "Remove", "Add a board"):
        with page.expect_navigation():
            page.get_by_role("button", name=button).first.click()
    assert names(page) == ["첫째", "B", ""]
    expect(page.locator("h1")).to_have_text("Week 3")


def test_five_boards_to_order_make_a_worksheet_that_works_from_disk(page, context, tmp_path):
    page.goto("/")
    page.click("#more > summary")
    page.click("#order-button")
    for name, value in {"n": 7, "answer": 100, "tie": 3, "count": 5}.items():
        page.fill(f"#order [name={name}]", str(value))
    page.click("#order-go")
    expect(page.locator(".choices b")).to_have_text(["100"] * 5, timeout=60_000)
    page.click("#reading [data-set]")
    with page.expect_download() as download:
        page.get_by_role("link", name="Offline worksheet").click()
    download.value.save_as(tmp_path / "sheet.html")
    context.set_offline(True)
    page.goto((tmp_path / "sheet.html").as_uri())
    for given in (100, 99, 100, 100, 100):
        expect(page.locator("main")).not_to_contain_text("100")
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
    expect(page.locator("#link-editor")).to_have_value(hosted)
    expect(page.locator("#copy-link")).to_have_attribute("data-link", hosted)
    page.goto(f"/set/{SAMPLE_4}")
    expect(page.locator("#set-link")).to_have_value(f"https://example.org/set/{SAMPLE_4}")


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
