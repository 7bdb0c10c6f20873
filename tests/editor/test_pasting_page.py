import re

import pytest
from playwright.sync_api import expect

from solver.formats.judge_text import write_puzzle
from solver.samples import SAMPLES
from tests.harness.boards import DATA, SAMPLE_4, code, full, picture
from tests.harness.driving import PICTURE, cell, drop, expect_board, open_tools, paste


def test_the_text_box_mirrors_the_board_both_ways(page):
    page.goto("/")
    page.fill("#text", "[[9, 0], [0, 1]]")
    expect_board(page, "90/01")
    expect(page.locator("#text")).to_have_value("[[9, 0], [0, 1]]")
    cell(page, 0, 1).click()
    expect(page.locator("#text")).to_have_value("2\n9 1\n0 1\n")
    page.click("#undo")
    expect(page.locator("#text")).to_have_value("2\n9 0\n0 1\n")


def test_broken_text_changes_nothing(page, expected_errors):
    expected_errors.append("400")
    page.goto("/")
    page.fill("#text", "3\n9 0 0\n0 1\n0 0 1")
    expect(page.locator("#reading-error")).to_have_text("Line 3 has 2 cells, not 3.")
    page.locator("#text").blur()
    expect(page.locator("#text")).to_have_value("3\n9 0 0\n0 1\n0 0 1")
    assert page.evaluate(PICTURE) == picture(SAMPLES[2])


def test_paste_anywhere_takes_a_link_from_another_host(page):
    page.goto("/")
    paste(page, f"https://example.org/shark/p/{SAMPLE_4}")
    expect_board(page, picture(SAMPLES[3]))
    expect(page.locator("#text")).to_have_value(write_puzzle(SAMPLES[3]))


def test_a_board_is_pasted_whatever_field_has_the_focus(page):
    page.goto("/")
    open_tools(page)
    # The box takes a second board in place of the first.
    for fish, focused in enumerate(["#density", "#n", "#text", "#text"], 1):
        page.focus(focused)
        paste(page, f"2\n9 0\n0 {fish}")
        expect_board(page, f"90/0{fish}")


@pytest.mark.parametrize("focused", ["#text", "#board"])
def test_a_paste_completes_typed_rows_and_a_whole_board_opens(page, expected_errors, focused):
    expected_errors.append("400")
    page.goto("/")
    for typed, pasted, result in [
        ("3\n1 1 1\n", "0 9 0\n2 0 2\n", "111/090/202"),
        ("3\n1 1 1", "0 9 0\r\n2 0 3", "111/090/203"),
        ("1 1 1\n0 9", "0\n2 0 4", "111/090/204"),
        ("3\n1 1 1\n0 9", "2\n9 0\n0 1", "90/01"),
        ("no board", "9 0 0\n0 0 0\n0 0 1", "900/000/001"),
        ("3\n9 9 9\n", f"https://example.org/p/{code('90/03')}", "90/03"),
    ]:
        page.fill("#text", typed)
        expect(page.locator("#reading-error")).to_be_visible()
        page.focus(focused)
        paste(page, pasted)
        expect_board(page, result)


def test_an_export_opens_though_it_is_past_the_limit_of_a_text(page, expected_errors):
    expected_errors.append("413")
    exported = page.request.get(f"/p/{SAMPLE_4}.html?title=Week-3").text()
    padding = " " * 1024 * 1024
    page.goto("/")
    drop(page, "other.txt", padding + "9 0\n0 1")
    expect(page.locator("#reading-error")).to_contain_text("limit of 1 MB")
    drop(page, "replay.html", exported + padding)
    expect_board(page, picture(SAMPLES[3]))
    expect(page.locator("#name")).to_have_value("Week-3")


def test_a_pasted_link_brings_its_title(page):
    page.goto("/?title=Old")
    paste(page, f"https://example.org/p/{SAMPLE_4}?title=Week+2")
    expect(page).to_have_url(f"/p/{SAMPLE_4}?title=Week+2")
    expect(page.locator("h1")).to_have_text("Week 2")


def test_typing_in_the_mirror_keeps_a_mid_hunt_start(page):
    page.goto(f"/p/{code('911/000/001')}/from?t=2")
    page.focus("#text")
    for key in ("Control+End", "ArrowLeft", "Backspace", "2"):
        page.keyboard.press(key)
    expect(page.locator("#c2-2")).to_have_attribute("data-value", "2")
    expect(page.locator("#size")).to_have_value("3")


def test_a_chosen_and_a_dropped_file(page):
    page.goto("/")
    page.set_input_files("#file", DATA / "pastes/cp949-labels.txt")
    expect_board(page, "1020/0391/0310/2001")
    drop(page, "a.txt", "9 1\n0 1")
    expect_board(page, "91/01")


def test_several_boards_are_listed_and_make_a_set(page):
    page.goto("/")
    paste(page, (DATA / "pastes/several-labelled.txt").read_text())
    expect(page.locator(".choices b")).to_have_text(["17", "6", "2"])
    page.locator(".choices button").nth(1).click()
    expect_board(page, "910/103/031")
    page.locator(".choices input").first.uncheck()
    page.locator("#reading [data-set]").click()
    expect(page.locator(".members li")).to_have_count(2)
    assert re.findall(r"/p/(Z\w+)/thumb", page.inner_html(".members")) == [
        code("910/103/031"),
        code("90/01"),
    ]


def test_answers_of_a_huge_paste_come_as_they_scroll_in(page):
    page.goto("/")
    data = write_puzzle(full(64)).encode() * 100
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": data})
    last = page.locator(".choices b").last
    expect(last).to_have_text("…")
    last.scroll_into_view_if_needed()
    expect(last).to_have_text("4095")


def test_a_board_without_a_shark_asks_for_a_click(page):
    page.goto("/")
    paste(page, "1 0 2\n0 0 0\n3 0 1")
    expect(page.locator("#placing")).to_be_visible()
    page.keyboard.press("Escape")
    assert page.evaluate(PICTURE) == picture(SAMPLES[2])
    expect(page.locator("#text")).to_have_value(write_puzzle(SAMPLES[2]))
    page.keyboard.press("Control+v")
    expect(page.locator("#placing")).to_be_visible()
    cell(page, 1, 1).click()
    expect_board(page, "102/090/301")
    expect(page.locator("#placing")).to_be_hidden()


def test_on_a_phone_the_missing_shark_is_told_beside_the_text(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/")
    page.fill("#text", "1 0\n0 1")
    expect(page.locator("#shark-wanted")).to_be_in_viewport()
    page.fill("#text", "1 0\n0 9")
    expect_board(page, "10/09")
    expect(page.locator("#shark-wanted")).to_be_hidden()


def test_a_pasted_quiz_opens_the_quiz(page):
    page.goto("/")
    paste(page, f"https://example.org/p/{SAMPLE_4}/quiz?title=Week+2")
    expect(page).to_have_url(f"/p/{SAMPLE_4}/quiz?title=Week+2")


def test_a_refused_link_renames_nothing(page, expected_errors):
    expected_errors.append("400")
    page.goto(f"/p/{SAMPLE_4}?title=Mine")
    paste(page, f"https://example.org/p/{SAMPLE_4[:-4]}?title=Other")
    expect(page.locator("#reading-error")).to_contain_text("cut short")
    expect(page.locator("h1")).to_have_text("Mine")
