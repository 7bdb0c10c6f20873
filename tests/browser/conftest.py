import pytest

from tests.chromium import launch_options
from tests.server import Server


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **launch_options()}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    viewport = {"width": 1366, "height": 768}
    return {**browser_context_args, "locale": "en", "viewport": viewport}


@pytest.fixture(scope="session")
def base_url(site):
    return site


@pytest.fixture(scope="session")
def site():
    with Server() as server:
        yield server.url


@pytest.fixture(autouse=True)
def expected_errors(context):
    """Any console error fails the test, unless the test adds a part of it to this list."""
    expected, errors = [], []
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield expected
    assert [error for error in errors if not any(part in error for part in expected)] == []
