"""One way to drive a tab in any engine: open an address, and call a JavaScript function there."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.harness.chromium import launch_options

SECONDS = 300


class PlaywrightTab:
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto(url)

    def call(self, function, argument=None):
        return self.page.evaluate(function, argument)


class SeleniumTab:
    def __init__(self, browser):
        self.browser = browser
        browser.set_window_size(1366, 900)
        browser.set_script_timeout(SECONDS)
        browser.command_executor.client_config.timeout = SECONDS

    def open(self, url):
        self.browser.get(url)

    def call(self, function, argument=None):
        script = f"""const [argument, done] = arguments;
            (async () => ({function})(argument))().then(
                (value) => done({{ value }}), (error) => done({{ error: String(error) }}));"""
        outcome = self.browser.execute_async_script(script, argument)
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")


@contextmanager
def chromium_tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield PlaywrightTab(browser.new_page(locale="en"))
        browser.close()
