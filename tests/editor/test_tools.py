"""The drawing tools and What if, in a real browser. tools.test.mjs has the shapes themselves."""

import re

import pytest
from playwright.sync_api import expect

from solver import answer
from solver.edits import paint
from tests.harness.boards import board, code
from tests.harness.driving import cell, centre, centres, drag, empty, expect_board, open_tools, pick


def use(page, shape, tool=None):
    if tool is not None:
        pick(page, tool)
    page.click(f'[data-shape="{shape}"]')


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_rectangle_follows_the_drag_and_is_one_step(page):
    page.goto(f"/p/{code('0000/0100/0000/0009')}")
    use(page, "rectangle", 6)
    page.mouse.move(*centre(page, 0, 0))
    page.mouse.down()
    page.mouse.move(*centre(page, 1, 1))
    expect_board(page, "6600/6600/0000/0009")
    page.mouse.move(*centre(page, 2, 2))
    expect_board(page, "6660/6160/6660/0009")
    page.keyboard.down("Shift")
    page.mouse.up()
    page.keyboard.up("Shift")
    expect_board(page, "6660/6660/6660/0009")
    page.click("#undo")
    expect_board(page, "0000/0100/0000/0009")
    expect(page.locator("#undo")).to_be_disabled()


@pytest.mark.parametrize("shape", ["pencil", "line", "rectangle", "fill", "select"])
def test_escape_takes_a_drag_back(page, shape):
    page.goto(f"/p/{code('100/000/009')}")
    use(page, shape, 6)
    points = centres(page)
    page.mouse.move(*points[0])
    page.mouse.down()
    page.mouse.move(*points[2])
    expect(cell(page, 0, 2)).not_to_have_attribute("data-value", "0")
    press(page, "Escape")
    page.mouse.move(*points[5])
    page.mouse.up()
    expect_board(page, "100/000/009")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_symmetric_maze_takes_seven_strokes(page):
    page.goto(f"/p/{code(empty(20))}")
    page.select_option("#mirror", "both")
    use(page, "rectangle", 6)
    for ring in (1, 3, 5, 7):
        drag(page, (ring, ring), (19 - ring, 19 - ring))
    use(page, "line", 0)
    for start, end in (((1, 9), (1, 9)), ((9, 3), (9, 3)), ((5, 9), (7, 9))):
        drag(page, start, end)
    doors = {(1, 9), (9, 3), (5, 9), (7, 9)}
    half = range(10)
    quarter = [[min(r, c) in (1, 3, 5, 7) and (r, c) not in doors for c in half] for r in half]
    rows = ["".join("06"[is_wall] for is_wall in row + row[::-1]) for row in quarter]
    expect_board(page, "/".join(rows + rows[::-1])[:-1] + "9")
    expect(cell(page, 1, 1)).to_have_class("blocked")


def test_keys_alone_draw_a_line_and_move_a_selection_over_a_fish(page):
    page.goto(f"/p/{code('9000/0000/0200/0000')}")
    press(page, "l", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter")
    expect_board(page, "9000/1110/0200/0000")
    press(page, "s", "Enter", "ArrowLeft", "Enter", "ArrowDown")
    expect_board(page, "9000/1000/0110/0000")
    press(page, "ArrowDown", "Escape", "ArrowUp")
    expect_board(page, "9000/1000/0200/0110")


def test_a_lone_fish_is_dragged_and_a_wall_is_selected(page):
    page.goto(f"/p/{code('6600/0010/0000/0009')}")
    use(page, "select")
    drag(page, (1, 2), (3, 0))
    expect_board(page, "6600/0000/0000/1009")
    drag(page, (0, 0), (0, 1))
    drag(page, (0, 1), (2, 3))
    page.click('[data-selection="rotate"]')
    expect_board(page, "0000/0000/0060/1069")


def test_a_selection_is_cut_and_pasted_into_another_drawing(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/p/{code('012/093/000')}")
    use(page, "select")
    drag(page, (0, 0), (1, 2))
    press(page, "Control+x")
    expect_board(page, "000/090/000")
    page.goto(f"/p/{code('9000/0000/0000/0000')}")
    press(page, "Control+v")
    expect_board(page, "9120/0030/0000/0000")
    press(page, "ArrowDown", "ArrowDown")
    page.click('[data-selection="paste"]')
    press(page, "ArrowRight")
    expect_board(page, "9000/0000/0112/0033")


def test_a_swipe_scrolls_and_a_rested_finger_draws(browser, site):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    page = browser.new_page(base_url=site, **phone)
    page.goto(f"/p/{code(empty(4))}")
    session = page.context.new_cdp_session(page)

    def swipe_up(rest_ms):
        (x, start), (_, end) = centre(page, 2, 0), centre(page, 0, 0)
        touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": start}]}
        session.send("Input.dispatchTouchEvent", touch)
        page.clock.run_for(rest_ms)
        page.wait_for_timeout(rest_ms)  # The server's answer replaces the cell under the finger.
        for step in range(1, 9):
            points = [{"x": x, "y": start + (end - start) * step / 8}]
            session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.clock.install(time=0)
    page.clock.pause_at(1000)
    swipe_up(rest_ms=400)
    expect(page.locator('#board [data-value="1"]')).to_have_count(3)
    assert page.evaluate("scrollY") == 0
    page.evaluate("""document.querySelector('[data-tool="2"]').click()""")
    swipe_up(rest_ms=0)
    assert page.evaluate("scrollY") > 0
    expect(page.locator('#board [data-value="2"]')).to_have_count(0)
    page.close()


def test_what_if_gives_each_answer_and_previews_a_route(page):
    picture = "0001/0660/0000/9010"
    page.goto(f"/p/{code(picture)}")
    pick(page, 6)
    page.click("#what-if")
    expect(page.locator("#board [data-answer]")).to_have_count(16)
    shown = page.locator("#board td").evaluate_all("(all) => all.map((td) => +td.dataset.answer)")
    assert shown == [answer(paint(board(picture), *divmod(at, 4), 6)) for at in range(16)]
    expect(cell(page, 3, 1)).to_have_text("+2")
    cell(page, 3, 1).hover()
    expect(page.locator(".overlay > path")).to_have_attribute("d", re.compile("^M0 3 0 2 1 2"))
    cell(page, 3, 1).click()
    expect(page.locator("#answer")).to_have_text(str(shown[13]))
    expect(cell(page, 3, 1)).to_have_text("0")
    page.fill("#n", "21")
    press(page, "Enter")
    expect(page.locator("#what-if-note")).to_contain_text("up to 20×20")
    expect(page.locator("#board [data-answer]")).to_have_count(0)


def test_random_makes_a_maze(page):
    page.goto(f"/p/{code(empty(15))}")
    open_tools(page)
    page.select_option("#kind", "maze")
    page.click("#random")
    expect(page.locator("#final-size")).to_have_text("5")
    assert page.locator("#board .blocked").count() > 80


@pytest.mark.parametrize("shape", ["fill", "select"])
def test_what_if_says_nothing_of_a_tool_whose_click_is_not_one_cell(page, shape):
    page.goto(f"/p/{code('100/000/009')}")
    page.click("#what-if")
    expect(page.locator("#board [data-answer]")).to_have_count(9)
    use(page, shape)
    expect(page.locator("#board [data-answer]")).to_have_count(0)
    page.click("#what-if")
    expect(page.locator('[data-shape="pencil"]')).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#board [data-answer]")).to_have_count(9)


def test_select_loses_no_fish_to_the_shark_or_on_a_full_board_and_outlines_each_image(page):
    page.goto(f"/p/{code('100/000/029')}")
    use(page, "select")
    drag(page, (0, 0), (2, 2))
    expect_board(page, "100/000/029")
    page.goto(f"/p/{code('1234/2345/3456/4569')}")
    use(page, "select")
    page.select_option("#mirror", "across")
    drag(page, (0, 0), (2, 1))
    expect(page.locator("#guides i")).to_have_count(2)
    expect_board(page, "1234/2345/3456/4569")
