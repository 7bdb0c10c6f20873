"""The library's page, its backup, and the programs in it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.harness.boards import SAMPLE_4, code
from tests.harness.driving import (
    cell,
    codes_in,
    drop,
    empty,
    expect_board,
    kept_names,
    row_named,
    versions_of,
    write,
)

DEBUG = f"/p/{SAMPLE_4}/debug"
FIRST = "import sys\nn = int(input())\nrows = sys.stdin.readlines()\nprint(0)\n"
OTHER = "#include <iostream>\nint main() { std::cout << 0; }\n"


def draw(page, name, col=0):
    page.goto(f"/p/{code(empty(3))}")
    cell(page, 0, col).click()
    page.fill("#name", name)


def act(page, name, action):
    row_named(page, name).get_by_role("button", name=action, exact=True).click()


def downloaded(page, click):
    with page.expect_download() as download:
        click()
    return download.value.suggested_filename, download.value.path().read_text("utf-8")


def test_undo_and_then_clear_keeps_the_board_without_the_stray_fish(page):
    draw(page, "Homework")
    cell(page, 1, 1).click()
    page.click("#undo")
    page.click("#clear")
    expect(page.locator("#undo")).to_be_disabled()
    expect(page.get_by_role("button", name="Back to Homework")).to_be_visible()
    page.click("#mine")
    expect(kept_names(page)).to_have_text(["Homework"])
    assert codes_in(page.locator("[data-kept] a"), "href") == [code("100/000/009")]
    assert versions_of(row_named(page, "Homework")) == [code("100/010/009")]
    act(page, "Homework", "Earlier versions")
    page.get_by_role("button", name="Bring back").click()
    assert versions_of(row_named(page, "Homework")) == [code("100/000/009")]
    page.go_back()
    page.get_by_role("button", name="Back to Homework").click()
    expect_board(page, "100/010/009")


def test_a_drawing_is_renamed_duplicated_found_shared_deleted_and_restored(page):
    title = "벽 <b>& 1"
    draw(page, "Wall")
    page.click("#mine")
    act(page, "Wall", "Rename")
    page.keyboard.insert_text(title)
    act(page, "Wall", "Duplicate")  # the click that ends the renaming still acts
    expect(kept_names(page)).to_have_text([f"{title} (copy)", title])
    page.fill("#search", "COPY 벽")
    expect(kept_names(page)).to_have_count(1)
    page.fill("#search", "")
    act(page, title, "Share")
    expect(page.locator("#share-title")).to_have_value(title)
    page.fill("#share-title", "Shared")
    page.keyboard.press("Escape")
    row_named(page, "Shared").get_by_role("button", name="Delete").dblclick()
    page.reload()
    expect(kept_names(page)).to_have_count(1)
    page.get_by_label("Deleted").check()
    act(page, "Shared", "Restore")
    page.get_by_label("Everything").check()
    page.get_by_role("link", name="Shared").click()
    expect_board(page, "100/000/009")
    expect(page.locator("#name")).to_have_value("Shared")


@pytest.mark.parametrize("is_in_replay", [False, True])
def test_a_title_typed_in_share_makes_no_twin(page, is_in_replay):
    draw(page, "Old")
    if is_in_replay:
        page.click("#replay-link")
    page.click("#share-button")
    page.fill("#share-title", "")
    page.locator("#share-title").press_sequentially("New")
    page.keyboard.press("Escape")
    page.locator("#tabs").get_by_text("Draw").click()
    cell(page, 1, 1).click()
    page.click("#mine")
    expect(kept_names(page)).to_have_text(["New"])


def test_ticked_drawings_make_a_set_in_the_order_of_ticking(page):
    for col, name in enumerate("ABC"):
        draw(page, name, col)
    page.click("#mine")
    for name in "ACB":
        page.get_by_label(f"Tick {name}").check()
    page.click("[data-set]")
    for at, name in enumerate("ACB"):
        expect(page.locator(".name").nth(at)).to_have_value(name)
    page.fill("#set-title", "Week 3")
    page.click("#mine")
    expect(kept_names(page)).to_have_text(["Week 3", "C", "B", "A"])


def test_two_tabs_lose_no_code_and_a_program_goes_on_in_the_course(page, context):
    page.goto(DEBUG)
    write(page, FIRST)
    other = context.new_page()
    other.goto(DEBUG)
    other.locator(".cm-content").press_sequentially("# ")
    expect(page.locator("#source")).to_have_value(other.input_value("#source"))
    edited = other.input_value("#source")
    write(other, OTHER)
    page.reload()
    expect(page.locator("#source")).to_have_value(edited)
    expect(page.locator("#language-of-source option:checked")).to_contain_text("Python")
    assert downloaded(page, page.locator("#download-source").click) == ("solution.py", edited)

    other.goto("/learn#walls")
    write(other, "print('course')")
    page.click("#to-course")
    expect(page).to_have_url(re.compile("/learn#one-fish"))
    expect(page.locator("#source")).to_have_value(edited)
    page.click("#show-versions")
    expect(page.locator("#version-list")).to_contain_text("print('course')")

    page.goto("/mine")
    expect(kept_names(page)).to_have_text(["The course in Python", *["Untitled program"] * 2])
    page.fill("#search", "iostream")
    button = page.locator("[data-kept]:visible").get_by_role("button", name="Download")
    assert downloaded(page, button.click) == ("solution.cpp", OTHER)
    page.locator("[data-kept]:visible a").click()
    expect(page.locator("#source")).to_have_value(OTHER)


def test_a_backup_moves_everything_to_another_browser_and_only_once(page, new_context):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    draw(page, "Homework")
    assert page.evaluate("asked")
    cell(page, 1, 1).click()
    page.click("#undo")
    page.goto("/learn#walls")
    write(page, FIRST)
    page.goto("/mine")
    expect(page.locator("#last-backup")).to_contain_text("no backup")
    name, backup = downloaded(page, page.locator("#backup").click)
    assert re.fullmatch(r"babyshark-backup-\d{4}-\d\d-\d\d\.json", name)
    page.reload()
    expect(page.locator("#last-backup")).to_contain_text("Last backup")

    there = new_context().new_page()
    there.goto("/mine")
    for text, cause in [
        (backup[:-9], "cut short or damaged"),
        (json.dumps([1]), "not a Baby Shark"),
    ]:
        drop(there, "<b>.json", text)
        expect(there.locator("#restored")).to_contain_text(re.compile(f"<b>.json: .*{cause}"))
        assert there.evaluate("localStorage.length") == 0
    file = {"name": name, "mimeType": "application/json", "buffer": backup.encode()}
    for told in ("Added from the backup: 2.", "here already"):
        there.set_input_files("#restore", file)
        expect(there.locator("#restored")).to_contain_text(told)
        expect(kept_names(there)).to_have_text(["The course in Python", "Homework"])
    assert versions_of(row_named(there, "Homework")) == [code("100/010/009")]
    there.get_by_role("link", name="The course in Python").click()
    expect(there.locator("#step-name")).to_contain_text("3.")
    expect(there.locator("#source")).to_have_value(FIRST)


def test_back_shows_what_another_page_made_of_the_drawing(page):
    draw(page, "Homework")
    expect_board(page, "100/000/009")
    page.locator("#tabs").get_by_role("link", name="Debug").click()
    cell(page, 1, 1).click()
    page.go_back()
    cell(page, 2, 0).click()
    expect_board(page, "100/010/109")
    page.click("#mine")
    expect(kept_names(page)).to_have_text(["Homework"])


def test_what_has_no_room_lasts_for_the_tab_and_is_stored_when_there_is_some(page, context):
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    other = context.new_page()
    other.goto("/mine")
    other.evaluate("""() => {
        for (let more = 2 ** 23; more; more >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "a".repeat(more); } catch {}
        }
    }""")
    draw(page, "Homework")
    page.click("#mine")
    expect(kept_names(page)).to_have_text(["Homework"])
    expect(page.locator("#storage-notice")).to_contain_text("storage is full")
    assert warnings == ["beforeunload"]
    other.evaluate("localStorage.removeItem('filler')")
    page.wait_for_function("() => !localStorage.filler")
    page.click("h1")
    expect(page.locator("#storage-notice")).to_be_hidden()
    expect(kept_names(other)).to_have_text(["Homework"])


def test_undo_returns_to_the_program_that_was_left_with_its_file_name(page):
    page.goto(DEBUG)
    page.set_input_files("#source-file", {"name": "a.py", "mimeType": "", "buffer": FIRST.encode()})
    expect(page.locator("#source")).to_have_value(FIRST)
    page.click("#mine")
    act(page, "a.py", "Duplicate")
    page.get_by_role("link", name="a.py", exact=True).click()
    for key in ("ControlOrMeta+a", "Delete", "ControlOrMeta+z", "ControlOrMeta+End", "#"):
        page.locator(".cm-content").press(key)
    page.click("#mine")
    expect(kept_names(page)).to_have_text(["a.py", "a.py (copy)"])
    expect(row_named(page, "a.py").locator("pre")).to_contain_text("#")
