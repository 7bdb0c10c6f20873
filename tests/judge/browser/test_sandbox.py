"""Judging JavaScript in the browser, which needs no download. tests/engines has the rest."""

import pytest
from playwright.sync_api import expect

from tests.course.following import versions
from tests.harness.boards import SAMPLE_4
from tests.harness.server import Server


def open_file(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#source-file", file)
    expect(page.locator("#source-form")).to_contain_text(text.splitlines()[0])


@pytest.fixture
def no_tools(monkeypatch, tmp_path):
    """A local server on a computer that has no compiler and no Node."""
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        server = Server().start()
    yield server
    server.stop()


def test_without_node_the_browser_runs_it_and_cancel_ends_a_hang(page, no_tools):
    page.goto(f"{no_tools.url}/p/{SAMPLE_4}/debug#key={no_tools.key}")
    open_file(page, "a.js", "for (;;);")
    page.click("#run")
    expect(page.locator("#activity")).to_contain_text("Stage 1")
    expect(page.locator("iframe[sandbox]")).to_be_attached()
    page.click("#cancel")
    expect(page.locator("#run-note")).to_have_text("Cancelled.")

    open_file(page, "a.js", versions("javascript")["no-food"])
    page.click("#run")
    expect(page.locator("#verdict")).to_have_attribute("data-stage", "walls", timeout=30_000)
