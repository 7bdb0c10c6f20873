"""Chromium, driven by Playwright, on a server of its own."""

import functools

import pytest
from playwright.sync_api import Locator, Page

from tests.harness.chromium import launch_options
from tests.harness.server import Server


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **launch_options()}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, site):
    viewport = {"width": 1366, "height": 768}
    return {**browser_context_args, "base_url": site, "locale": "en", "viewport": viewport}


@pytest.fixture(scope="session")
def site():
    with Server() as server:
        yield server.url


def _then_waits_for_scripts(action):
    @functools.wraps(action)
    def acting(target, *args, **options):
        action(target, *args, **options)
        page = target.page if isinstance(target, Locator) else target
        if not page.is_closed():
            page.wait_for_load_state("domcontentloaded")

    return acting


@pytest.fixture(scope="session", autouse=True)
def clicks_wait_for_the_next_page():
    """After a click on a link, Playwright goes on before the new page's scripts have run."""
    with pytest.MonkeyPatch.context() as patch:
        for owner in (Page, Locator):
            for name in ("click", "tap", "press"):
                patch.setattr(owner, name, _then_waits_for_scripts(getattr(owner, name)))
        yield


@pytest.fixture
def expected_errors():
    """A test adds a part of each console error that it expects to this list."""
    return []


@pytest.fixture
def context(context, expected_errors):
    """Any console error that was not expected fails the test."""
    errors = []
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield context
    assert [error for error in errors if not any(part in error for part in expected_errors)] == []
