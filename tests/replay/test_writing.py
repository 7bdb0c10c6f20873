"""An author's notes, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.harness.boards import code
from tests.harness.driving import cell, expect_board, open_replay, paste, seek
from tests.harness.sets import DOORS, edit_copy, link_of, member_names, save_offline_file, too_long

DOOR = f"/p/{code('913/160/061')}/replay"


def write(page, time, text):
    seek(page, time)
    page.fill("#note", text)


def drag(page, start, end, button="left"):
    cell(page, *start).hover()
    page.mouse.down(button=button)
    cell(page, *end).hover()
    page.mouse.up(button=button)


def expect_notes(page, *texts):
    expect(page.locator("#notes [data-goes]")).to_have_text(list(texts), use_inner_text=True)


def shared_json(page):
    page.click("#share-button")
    link = page.input_value("#share-link")
    page.keyboard.press("Escape")
    return page.request.get(re.split("[?#]", link)[0] + ".json").json()


def test_strokes_are_drawn_by_the_right_button_by_the_switch_and_by_keys(page):
    open_replay(page, DOOR + "?t=3")
    drag(page, (0, 0), (2, 2))
    drag(page, (0, 2), (0, 2), "right")
    drag(page, (0, 1), (0, 2), "right")
    page.click("#draw")
    page.get_by_label("Red").check()
    for place in [(1, 1), (2, 2), (1, 1)]:
        cell(page, *place).click()
    page.focus("#board")
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert shared_json(page)["members"][0]["notes"] == [
        {
            "t": 3,
            "rings": [[0, 2], [2, 2, "red"]],
            "arrows": [[[0, 1], [0, 2]], [[1, 0], [2, 0], "red"]],
        }
    ]


def test_notes_are_kept_as_typed_and_undone(page):
    open_replay(page, DOOR)
    write(page, 1, "하나")
    write(page, 3, "<b>셋</b>")
    page.click("#delete-note")
    page.click("#undo")
    expect(page.locator("[data-note-marks] rect")).to_have_count(2)
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    page.click("#language")
    expect_notes(page, "1초 하나", "3초 <b>셋</b>")


def test_suggestions_leave_the_authors_notes_alone_and_are_one_step(page):
    open_replay(page, DOOR)
    write(page, 0, "Mine")
    page.click("#suggest")
    expect_notes(page, "0 s Mine", re.compile(r"^3 s\sNow size 3"))
    page.click("#undo")
    expect_notes(page, "0 s Mine")


@pytest.mark.parametrize("in_a_set", [False, True])
def test_editing_the_board_flags_a_note_and_drops_none(page, in_a_set):
    open_replay(page, DOOR)
    write(page, 0, "Tie")
    write(page, 8, "End")
    if in_a_set:
        page.select_option("#add-to-set", "new")
        page.get_by_role("link", name="Edit the board").click()
    else:
        page.get_by_role("link", name="Draw", exact=True).click()
    cell(page, 2, 2).click(button="right")
    expect_board(page, "913/160/060")
    expect(page.locator("#noted")).to_contain_text("2")
    page.click("#replay-link")
    expect_notes(page, "0 s Tie", "8 s Changed End")
    seek(page, 3)
    page.get_by_role("button", name="Move to 3 s").last.click()
    expect_notes(page, "0 s Tie", "3 s End")
    if in_a_set:
        page.click("#to-set")
        page.wait_for_selector(".members li")
    [member] = shared_json(page)["members"]
    assert (member["board"][2], [note["t"] for note in member["notes"]]) == ([0, 6, 0], [0, 3])


def test_an_editor_in_another_tab_keeps_the_notes_and_the_replay_follows_it(page, context):
    page.goto(f"/p/{code('913/160/061')}")
    page.fill("#name", "Door")
    replay = context.new_page()
    open_replay(replay, DOOR + "?title=Door")
    write(replay, 0, "Tie")
    expect(page.locator("#noted")).to_be_visible()
    cell(page, 2, 0).click()
    expect(replay).to_have_url(re.compile(code("913/160/161")))
    expect_notes(replay, "0 s Tie")


def test_an_earlier_version_brings_its_notes_back(page):
    open_replay(page, DOOR)
    write(page, 0, "Worth having back")
    page.click("#delete-note")
    page.get_by_role("link", name="Draw", exact=True).click()
    page.click("#show-versions")
    page.locator("#version-list li", has_text="Notes 1").get_by_role("button").click()
    page.click("#replay-link")
    expect_notes(page, "0 s Worth having back")


def test_a_set_is_ordered_named_and_undone(page, context):
    edit_copy(page, link_of(DOORS))
    other = context.new_page()
    other.goto(page.url + "#doc=" + page.evaluate("history.state.document"))
    page.locator(".name").last.fill("둘째")
    page.get_by_role("button", name="Move down").first.click()
    page.get_by_role("button", name="Remove").last.click()
    expect(other.locator(".members li")).to_have_count(1)
    page.click("#undo")
    page.click("#for-a-class summary")
    page.get_by_role("button", name="Add a board for those").click()
    page.reload()
    assert member_names(page) == ["둘째", "It opens", ""]
    assert shared_json(page)["members"][1] == DOORS["members"][0]


def test_a_set_that_no_link_holds_is_kept_previewed_and_sent_whole(page, new_context, tmp_path):
    text = too_long()["members"][0]["notes"][0]["text"]
    page.goto("/")
    paste(page, json.dumps(too_long()))
    page.click("#share-button:not(.primary)")
    file = save_offline_file(page, tmp_path / "long.html")
    page.keyboard.press("Escape")
    with page.expect_popup() as preview:
        page.click("#preview")
    page.goto(file)
    for shown in (preview.value, page):
        shown.click("#start")
        expect(shown.locator("#note")).to_have_text(text)
    friend = new_context().new_page()
    friend.goto("/")
    paste(friend, (tmp_path / "long.html").read_text())
    friend.get_by_role("link", name="Notes").click()
    seek(friend, 1)
    expect(friend.locator("#note")).to_have_value(text)


def test_a_ring_does_not_vouch_for_a_note_whose_moment_has_changed(page):
    open_replay(page, DOOR)
    write(page, 0, "Tie")
    page.get_by_role("link", name="Draw", exact=True).click()
    cell(page, 1, 0).click(button="right")
    page.click("#replay-link")
    expect_notes(page, "0 s Changed Tie")
    drag(page, (2, 2), (2, 2), "right")
    expect_notes(page, "0 s Changed Tie")
    page.click("#still-fits")
    expect_notes(page, "0 s Tie")


def test_back_from_a_set_edits_its_copy_and_the_whole_set_stays_as_a_version(page):
    edit_copy(page, link_of(DOORS))
    open_replay(page, DOOR)
    write(page, 0, "Typo")
    page.select_option("#add-to-set", label="Doors (2)")
    page.wait_for_selector(".members li")
    page.go_back()
    page.fill("#note", "Mended")
    page.click("#to-set")
    page.wait_for_selector(".members li")
    page.click("#mine")
    page.locator("[data-kind=set] [data-action=versions]").click()
    expect(page.locator("#version-list li").first.locator("img")).to_have_count(3)
    page.keyboard.press("Escape")
    page.click("[data-kind=set] a")
    page.wait_for_selector(".members li")
    assert shared_json(page)["members"][2]["notes"] == [{"t": 0, "text": "Mended"}]
