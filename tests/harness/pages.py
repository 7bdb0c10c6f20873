"""Chromium, driven by Playwright, on a server of its own."""

import pytest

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
