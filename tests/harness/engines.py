"""Firefox and WebKit, driven by Selenium, and the runtimes. `.ci/run` installs both browsers."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.harness.server import BABYSHARK
from tests.harness.tabs import SeleniumTab, chromium_tab


def needed(path, what):
    if not path:
        pytest.fail(f"needs {what}")
    return str(path)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed(
        shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox on PATH"
    )
    driver = needed(shutil.which("geckodriver"), "geckodriver on PATH")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options=options, service=FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    driver = needed(shutil.which("WebKitWebDriver"), "WebKitWebDriver (apt: webkit2gtk-driver)")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needed(
        min(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), default=None),
        "WebKit's MiniBrowser (apt: webkit2gtk-driver)",
    )
    options.add_argument("--automation")
    with screen() as display:
        environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "LANGUAGE": "en"}
        service = WebKitService(driver, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


@contextmanager
def screen():
    """The name of a new X display, since MiniBrowser has no headless mode."""
    xvfb = needed(shutil.which("Xvfb"), "Xvfb (apt: xvfb)")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@pytest.fixture(params=[firefox, webkit])
def engine(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium must not download a driver
    with request.param() as browser:
        browser.set_window_size(1366, 900)
        yield browser


@pytest.fixture(scope="session")
def runtimes():
    """Installs the runtimes in the user's cache, unless they are there."""
    subprocess.run([*BABYSHARK, "runtimes"], check=True)


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def tab(request, runtimes):
    """A tab in each engine, which a module's tests share along with the runtimes it has cached."""
    if request.param == "chromium":
        with chromium_tab() as tab:
            yield tab
        return
    start = {"firefox": firefox, "webkit": webkit}[request.param]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        with start() as browser:
            yield SeleniumTab(browser)
