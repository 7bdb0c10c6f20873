"""Draw, paste, replay and share, in the engines that `tests/browser` leaves out."""

import io
import sys
from functools import reduce
from urllib.request import urlopen

import pytest
from PIL import Image, ImageChops
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from solver.formats.judge_text import write_puzzle
from solver.samples import SAMPLES
from tests.harness.boards import SAMPLE_4, code
from tests.harness.sets import DOORS, link_of

pytestmark = pytest.mark.engines

CONTROL = Keys.COMMAND if sys.platform == "darwin" else Keys.CONTROL
BOARD = write_puzzle(SAMPLES[3])


def test_journey(engine, site, tmp_path):
    """One test, since starting a browser takes longer than all of its steps."""
    page = Page(engine)
    engine.get(f"{site}/p/{code('0000/0000/0000/0009')}")
    draw(page)
    move_the_cursor(page)
    paste(page)
    replay(page)
    share(page, site)
    reopen_the_drawing(page)
    write_a_note(page, site)
    follow_a_file(page, site, tmp_path / "sent.html")


def draw(page):
    water = page.picture(cell(0, 1))
    stroke = ActionChains(page.browser).click_and_hold(page.find(cell(0, 0)))
    stroke.move_to_element(page.find(cell(0, 2))).release().perform()
    page.expect_address(f"/p/{code('1110/0000/0000/0009')}")
    page.expect_text("#answer", "6")
    page.wait(lambda: differing(water, page.picture(cell(0, 1))) > 0.15, "no fish is drawn")
    assert differing(water, page.picture(cell(3, 3))) > 0.15, "no shark is drawn"


def move_the_cursor(page):
    plain = page.picture(cell(2, 1))
    page.click('[data-tool="0"]')
    page.click(cell(2, 0))
    ActionChains(page.browser).send_keys(Keys.ARROW_RIGHT).perform()
    page.wait(lambda: differing(plain, page.picture(cell(2, 1))) > 0.02, "the cursor is unseen")


def paste(page):
    """A Copy button is given another board, to put that on the clipboard."""
    page.click("#more > summary")
    button = page.find('[data-copy-from="text"]')
    page.browser.execute_script("arguments[0].dataset.copy = arguments[1]", button, BOARD)
    button.click()
    page.expect_text("#toast", "Copied")
    page.paste()
    page.expect_address(f"/p/{SAMPLE_4}")
    page.expect_text("#answer", "60")


def replay(page):
    page.click("#replay-link")
    page.wait(lambda: int(page.find("#time").text) >= 2, "the replay does not play")
    page.click('[data-go="last"]')
    page.expect_text("#time", "60")
    assert page.browser.find_elements(By.CSS_SELECTOR, '#board td[data-value="1"]') == []


def share(page, site):
    page.click("#share-button")
    page.find("#share[open]")
    page.wait(lambda: page.find("#picture").get_property("naturalWidth"), "no picture is shown")
    page.click('[data-copy-from="share-link"]')
    link = page.clipboard()
    assert link.startswith(f"{site}/p/{SAMPLE_4}/")
    page.browser.get(link)
    page.click('[data-go="last"]')
    page.expect_text("#time", "60")


def write_a_note(page, site):
    page.browser.get(f"{site}/p/{SAMPLE_4}/replay?t=2")
    page.find("#writing:not([inert]) #note").send_keys("Look")
    page.click("#draw")
    stroke = ActionChains(page.browser).click_and_hold(page.find(cell(0, 0)))
    stroke.move_to_element(page.find(cell(1, 2))).release().perform()
    page.find(".strokes polygon")


def follow_a_file(page, site, path):
    path.write_bytes(urlopen(f"{site}{link_of(DOORS)}.html").read())
    page.browser.get(path.as_uri())
    page.click("#start")
    page.expect_text("#note", "Now it can pass the 3.")
    page.click("#play")
    page.find("[data-ended]")
    page.click("#next")
    page.click("#c1-0")
    page.click("#swim")
    page.find('#outcome[data-solved="true"]')


def reopen_the_drawing(page):
    page.click("#mine")
    page.click("[data-kept] [data-action=duplicate]")
    page.click('[data-name="Untitled drawing (copy)"] a')
    page.expect_text("#answer", "6")


class Page:
    def __init__(self, browser):
        self.browser = browser

    def wait(self, condition, complaint):
        patience = WebDriverWait(self.browser, 20, 0.1, [StaleElementReferenceException])
        return patience.until(lambda _: condition(), complaint)

    def find(self, selector):
        return self.wait(lambda: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.find(selector).click()

    def paste(self):
        ActionChains(self.browser).key_down(CONTROL).send_keys("v").key_up(CONTROL).perform()

    def clipboard(self):
        """What Ctrl+V gives. It is caught before the page can act on it."""
        self.browser.execute_script("""
            window.pasted = null;
            addEventListener("paste", (event) => {
              event.preventDefault();
              event.stopPropagation();
              window.pasted = event.clipboardData.getData("text/plain");
            }, { capture: true, once: true });""")
        self.paste()
        return self.wait(lambda: self.browser.execute_script("return pasted"), "nothing is pasted")

    def picture(self, selector):
        """Cut from the whole window, since WebKit's picture of one element is black."""
        box = self.find(selector).rect
        x, y, side = (round(box[key]) for key in ("x", "y", "width"))
        window = Image.open(io.BytesIO(self.browser.get_screenshot_as_png()))
        return window.convert("RGB").crop((x, y, x + side, y + side))

    def expect_text(self, selector, text):
        self.wait(lambda: self.find(selector).text == text, f"{selector} is not {text}")

    def expect_address(self, path):
        self.wait(lambda: self.browser.current_url.endswith(path), f"the address is not {path}")


def cell(row, col):
    return f'#board td[data-row="{row}"][data-col="{col}"]'


def differing(one, other):
    """The share of pixels that differ by more than the shade of a cell under the pointer."""
    counts = reduce(ImageChops.lighter, ImageChops.difference(one, other).split()).histogram()
    return sum(counts[90:]) / sum(counts)
