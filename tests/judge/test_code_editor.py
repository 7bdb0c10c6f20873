"""Editing code on the debug page. Nothing here runs a program."""

import pytest
from playwright.sync_api import expect

from tests.harness.boards import SAMPLE_4

PYTHON = "import sys\nfor line in sys.stdin:\n    print(line)\n"
JAVA = "import java.util.*;\npublic class Main { public static void main(String[] a) {} }\n"


@pytest.fixture
def editor(page):
    page.goto(f"/p/{SAMPLE_4}/debug")
    return page.locator(".cm-content")


def paste_over(editor, text):
    editor.press("ControlOrMeta+a")
    editor.evaluate(
        """(editor, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def test_a_paste_is_recognized_afresh_and_can_be_undone_after_a_reload(page, editor):
    chosen = page.locator("#language-of-source option:checked")
    paste_over(editor, PYTHON)
    expect(chosen).to_have_text("Recognized: Python")
    expect(page.locator(".tok-keyword").first).to_have_text("import")
    page.select_option("#language-of-source", "c")
    editor.press_sequentially("x")
    expect(chosen).to_have_text("C")
    paste_over(editor, JAVA)
    expect(chosen).to_have_text("Recognized: Java")
    page.reload()
    expect(page.locator("#source")).to_have_value(JAVA)
    page.click("#undo-source")
    expect(page.locator("#source")).to_have_value(PYTHON + "x")


def test_it_takes_korean_and_lets_the_keyboard_pass(page, editor):
    page.focus("#run")
    page.keyboard.press("Tab")
    expect(editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(editor).not_to_be_focused()

    editor.click()
    page.keyboard.press("Tab")
    input_method = page.context.new_cdp_session(page)
    for stages in ("ㅅ사상", "ㅇ어"):
        for text in stages:
            composing = {"text": text, "selectionStart": 1, "selectionEnd": 1}
            input_method.send("Input.imeSetComposition", composing)
        input_method.send("Input.insertText", {"text": stages[-1]})
    expect(page.locator("#source")).to_have_value("    상어")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(editor).not_to_be_focused()


def test_what_is_pasted_while_the_page_loads_is_kept(page):
    held = []
    page.route("**/built/debug-page.js", lambda route: held.append(route), times=1)
    page.goto(f"/p/{SAMPLE_4}/debug", wait_until="commit")
    page.fill("#source", PYTHON)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator(".cm-line").first).to_have_text("import sys")
