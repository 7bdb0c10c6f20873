"""What a person does on our pages."""

import re

from playwright.sync_api import expect

from tests.harness.boards import code

OUTAGE = ["Failed to load resource", "Failed to fetch"]

PICTURE = """() => [...document.querySelectorAll("#board tbody tr")]
    .map((row) => [...row.querySelectorAll("td")].map((cell) => cell.dataset.value).join(""))
    .join("/")"""


def empty(n):
    return "/".join(["0" * n] * (n - 1) + ["0" * (n - 1) + "9"])


def cell(page, row, col):
    return page.locator(f'#board td[data-row="{row}"][data-col="{col}"]')


def centre(page, row, col):
    """In one call, since the server's answer may replace the cell between two."""
    cell(page, row, col).wait_for()
    middle = """(selector) => {
        const box = document.querySelector(selector).getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    }"""
    return tuple(page.evaluate(middle, f'#board td[data-row="{row}"][data-col="{col}"]'))


def centres(page):
    """The middle of every cell, row by row, in one call."""
    middles = """(cells) => cells.map((cell) => cell.getBoundingClientRect())
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
    return page.locator("#board td").evaluate_all(middles)


def pick(page, tool):
    page.click(f'[data-tool="{tool}"]')


def open_tools(page):
    """Opens the editor's More tools, which then stays open in this browser."""
    page.click("#more > summary")


def drag(page, start, end):
    ends = centre(page, *start), centre(page, *end)
    page.mouse.move(*ends[0])
    page.mouse.down()
    page.mouse.move(*ends[1], steps=2)
    page.mouse.up()


def expect_board(page, picture):
    """The address and the table both come to hold this board."""
    expect(page).to_have_url(re.compile(f"/p/{code(picture)}($|\\?)"), timeout=15_000)
    page.wait_for_function(f"(wanted) => ({PICTURE})() === wanted", arg=picture, timeout=5000)


def slow_down(page, latency=150):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
    session.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **unlimited}
    )


def open_replay(page, url):
    """Opens a replay and keeps it still, as a link to a second does."""
    if url.startswith("/") and not re.search("[?&]t=", url):
        url += "&t=0" if "?" in url else "?t=0"
    page.goto(url)
    page.wait_for_selector("[data-ready]")


def seek(page, time):
    page.locator("#seek").fill(str(time))


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")


def drop(page, name, text):
    transfer = page.evaluate_handle(
        """([name, text]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], name));
            return transfer;
        }""",
        [name, text],
    )
    page.dispatch_event("main", "drop", {"dataTransfer": transfer})


def write(page, source):
    """Puts a source in place of the code editor's."""
    page.fill("#source", source)


def kept_names(page):
    return page.locator("[data-kept]:visible b")


def row_named(page, name):
    return page.locator("#documents li").filter(has=page.get_by_text(name, exact=True))


def codes_in(locator, attribute):
    """The board's code in this attribute of each element."""
    values = locator.evaluate_all(f"(all) => all.map((one) => one.{attribute})")
    return [re.search(r"/[pc]/(\w+)", value)[1] for value in values]


def versions_of(row):
    """The codes of the boards that a row of the library shows under Earlier versions."""
    row.get_by_role("button", name="Earlier versions").click()
    codes = codes_in(row.page.locator("#version-list img"), "src")
    row.page.keyboard.press("Escape")
    return codes
