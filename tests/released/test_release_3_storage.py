"""What release 3 (d757692) stored in the browser. Add to these tests; never loosen one.

tests/released/storage-3.json is a dump of Chromium's storage after a tour of that release. When a
page is redesigned, change the selectors and helpers at the top, and leave what the tests expect.
"""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.harness.boards import SAMPLE_4, code
from tests.harness.driving import cell, expect_board
from tests.harness.server import Server

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")

ROOT = Path(__file__).parents[2]
STORAGE = json.loads((ROOT / "tests/released/storage-3.json").read_text("utf-8"))

DRAWING = "첫 그림 <b>& 🦈"
WALL = "X6000108010000000000078Co6SLk"
NEAREST = "X9000300010700000000000237n0mJlF"
WALL_AND_SHARK = "X6900300090F010C00000000024Co0mC0ttU"

SOURCE, LANGUAGE, UNDO_SOURCE = "#source", "#language-of-source", "#undo-source"
BOARD_TEXT, UNDO, REDO, TOOLS = "#text", "#undo", "#redo", "#more"
SET_NAMES, SET_STAGE, SET_SOLVES_BOARDS = ".members .name", "#task-stage", "#task-boards"
SWIM, OUTCOME, HINTS, LEVELS_SOLVED = "#swim", "#outcome", "#hints li", "#progress"
STEP, STEPS_PASSED, OPEN_HINTS = "#step-name", "#steps .done", ".hint:visible"
COURSE_LANGUAGE, SHOW_VERSIONS, VERSIONS = "#course-language", "#show-versions", "#version-list li"
TASK_MARKS, REACHED, HAND_IN, SUMMARY = "#tasks [data-board] b", "#reached", "#hand-in", "#summary"
LOG, PASTED_BOARD, GOT = "textarea[name=log]", "#board-text", "#got"
RUN_ON_BOARD, OUTPUT = "#run-board", "#output"


def open_from_library(page, title):
    page.goto("/mine")
    page.get_by_role("link", name=title, exact=True).first.click()


def make_set_of_ticked(page):
    open_from_library(page, "Untitled set")


def checkup_output(page, board):
    return page.locator(f'[data-keep="out-{board}"]').first


def expect_members(page, titles):
    expect(page.locator(SET_NAMES)).to_have_count(len(titles))
    for field, title in zip(page.locator(SET_NAMES).all(), titles, strict=True):
        expect(field).to_have_value(title)


def expect_cells(page, picture):
    for row, values in enumerate(picture.split("/")):
        for col, value in enumerate(values):
            expect(cell(page, row, col)).to_have_attribute("data-value", value)


def pinned(name, area="localStorage"):
    """The value of the key `babyshark.<name>`, or else of the one key under it."""
    values, name = STORAGE[area], f"babyshark.{name}"
    [key] = [name] if name in values else [key for key in values if key.startswith(f"{name}.")]
    return json.loads(values[key])


def load(page, storage=STORAGE, at="/healthz"):
    page.goto(at)
    page.evaluate(
        """(storage) => {
            for (const [area, values] of Object.entries(storage))
                for (const [name, text] of Object.entries(values)) window[area].setItem(name, text);
        }""",
        storage,
    )


@pytest.mark.parametrize(
    ("title", "picture"),
    [
        (DRAWING, "91/01"),
        ("둘째", "911/000/001"),
        ("Opened", "901/000/002"),
        ("3주차", "543234/432345/329566/212345/321654/666666"),
    ],
    ids=["drawing", "undone-drawing", "recent", "recent-sample"],
)
def test_drawings_and_recent_boards_open_whole(page, title, picture):
    load(page)
    open_from_library(page, title)
    expect_board(page, picture)
    expect(page).to_have_title(re.compile(f"^{re.escape(title)} · "))


def test_a_set_opens_whole(page):
    load(page)
    open_from_library(page, "스터디 3주차")
    expect(page.locator("#set-title")).to_have_value("스터디 3주차")
    expect_members(page, ["3주차", "지켜라", DRAWING])
    expect(page.locator(SET_STAGE)).to_have_value("4")
    expect(page.locator(SET_SOLVES_BOARDS)).to_be_checked()


def test_a_puzzle_opens_whole(page):
    load(page)
    open_from_library(page, "지켜라")
    expect(page).to_have_url(re.compile(f"/c/{pinned('puzzle')['code']}"))
    expect(page.locator("h1")).to_contain_text("지켜라")
    expect_cells(page, "130/000/091")


def test_ticked_boards_make_their_set_in_order(page):
    load(page)
    make_set_of_ticked(page)
    expect_members(page, ["Opened", "3주차"])


def test_an_undo_history_goes_on(page, expected_errors):
    expected_errors.append("400")  # the half-typed text is no board
    load(page)
    page.goto(f"/p/{code('910/000/001')}?title=둘째")
    page.click(REDO)
    expect_board(page, "911/000/001")
    page.click(UNDO)
    page.click(UNDO)
    expect_board(page, "900/000/001")
    expect(page.locator(BOARD_TEXT)).to_have_value("3\n0 0 1")


def test_the_theme_and_the_open_tools_stay(page):
    load(page)
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(TOOLS)).to_have_attribute("open", "")


@pytest.mark.parametrize("area", STORAGE)
def test_typed_fields_come_back(page, area):
    """A new tab has the browser's source, and the old tab has its own."""
    load(page, {"localStorage": STORAGE["localStorage"], area: STORAGE[area]})
    page.goto(f"/p/{SAMPLE_4}/debug")
    expect(page.locator(SOURCE)).to_have_value(pinned("typed", area)["fields"]["source"])
    expect(page.locator(LANGUAGE)).to_have_value("python")
    expect(page.locator(LOG)).to_have_value("meal row=0 col=2 time=3 size=2")
    expect(page.locator(PASTED_BOARD)).to_have_value("2\n9 0\n0 1")
    expect(page.locator(GOT)).to_have_value("56")
    page.click(UNDO_SOURCE)
    expect(page.locator(SOURCE)).to_have_value("print('먼저')\n")
    page.goto(f"/p/{SAMPLE_4}/debug?got=60")  # a right output leads to the first check-up board
    expect(checkup_output(page, "Z0000AC0eB1h07MCCN")).to_have_value("14")


def test_solved_levels_keep_their_tries(page):
    load(page)
    page.goto("/play")
    expect(page.locator(LEVELS_SOLVED)).to_contain_text(re.compile(r"\b2 of \d+ solved"))
    for level, picture, told in [
        (WALL, "160/600/091", "2 tries"),
        (NEAREST, "110/900/010", "with the solution shown"),
    ]:
        page.goto(f"/c/{level}")
        expect_cells(page, picture)
        page.click(SWIM)
        expect(page.locator(OUTCOME)).to_contain_text(told, timeout=15_000)


def test_a_half_placed_level_keeps_its_piece_and_its_hint(page):
    load(page)
    page.goto(f"/c/{WALL_AND_SHARK}")
    expect_cells(page, "1600/0900/0100/1601")
    expect(page.locator(HINTS)).to_have_count(1)


def test_a_code_task_keeps_its_program_and_its_last_check(page):
    load(page)
    task = f"/set/{pinned('set')['code']}/work?results=x-x"
    page.goto(task)
    expect(page.locator(SOURCE)).to_have_value(pinned("program")["text"])
    expect(page.locator(LANGUAGE)).to_have_value("python")
    expect(page.locator(TASK_MARKS)).to_have_text(["X", "O"])
    expect(page.locator(REACHED)).to_have_text("Stages passed: 2 of 4")
    page.click(HAND_IN)
    expect(page.locator(SUMMARY)).to_have_value(re.compile(re.escape("[R2 stO XXO S2 (")))
    page.goto(task)
    page.click(UNDO_SOURCE)
    expect(page.locator(SOURCE)).to_have_value("print('먼저')\n")


def test_an_offline_worksheet_that_is_downloaded_again_keeps_its_answers(page, tmp_path):
    sheet = tmp_path / "sheet.html"
    sheet.write_bytes(page.request.get(f"/set/{pinned('set')['code']}.html").body())
    load(page, at=sheet.as_uri())
    page.reload()
    expect(page.locator(SUMMARY)).to_have_value(re.compile(re.escape("[R2 stO O-X (")))


def test_the_course_resumes_with_every_file_and_version(page):
    load(page)
    page.goto("/learn")
    expect(page.locator(STEP)).to_contain_text("2.")
    expect(page.locator(OPEN_HINTS)).to_have_count(2)
    expect(page.locator(COURSE_LANGUAGE)).to_have_value("java")
    for language in ("java", "c", "cpp", "javascript", "python"):
        page.select_option(COURSE_LANGUAGE, language)
        expect(page.locator(SOURCE)).to_have_value(pinned(f"course.{language}")["source"])
    expect(page.locator(STEPS_PASSED)).to_have_count(1)

    aside, passed = pinned("course.python")["versions"]
    for label, version in [("Passed", passed), ("# 초안", aside)]:
        page.click(SHOW_VERSIONS)
        page.locator(VERSIONS, has_text=label).get_by_role("button").click()
        expect(page.locator(SOURCE)).to_have_value(version["source"])


def test_a_stored_key_still_runs_code(page):
    """The pinned key ended with its server, so this server's key takes its place."""
    assert re.fullmatch(r"[\w-]+", STORAGE["localStorage"]["babyshark.key"])  # bare, and not JSON
    with Server() as server:
        storage = {"localStorage": {**STORAGE["localStorage"], "babyshark.key": server.key}}
        load(page, storage, at=f"{server.url}/healthz")
        page.goto(f"{server.url}/p/{SAMPLE_4}/debug")
        expect(page.locator(SOURCE)).to_have_value(pinned("typed")["fields"]["source"])
        page.click(RUN_ON_BOARD)
        expect(page.locator(OUTPUT)).to_have_text("0", timeout=120_000)
        page.close()


def family(key):
    """The same for all keys of a kind: `babyshark.set.x1` and `babyshark.set.<id>` are one."""
    return re.sub(r"^([^.]+\.[^.]+\.).*", r"\1*", key)


def keys_in(script):
    """The families of the storage keys that a script names."""
    named = re.findall(r"""["'`](babyshark\.[^"'`]*)""", script)
    named += re.findall(r"""(?:new Stored|Storage\.\w+Item)\(\s*["'`]([^"'`]+)""", script)
    return {family(key) for key in named if key != "babyshark."}  # the prefix of them all


def test_every_storage_key_is_pinned_or_documented():
    scripts = [path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js")]
    used = keys_in(re.sub(r"(?m)^\s*(//|/?\*).*", "", "\n".join(scripts)))
    assert {"babyshark.theme", "babyshark.document.*", "babyshark.versions.*"} <= used

    document = (ROOT / "docs/link-format.md").read_text("utf-8")
    listed = re.findall(r"`(babyshark\.[^`]+)`", document)
    known = {family(key) for key in [*listed, *STORAGE["localStorage"], *STORAGE["sessionStorage"]]}
    assert used - known == set(), "Add these keys to the table in docs/link-format.md"
