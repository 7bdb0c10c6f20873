import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tests.harness.server import BABYSHARK, PLAIN
from webapp.app import create_app
from webapp.cli import group
from webapp.core.i18n import language

pytest_plugins = ["tests.harness.pages", "tests.harness.engines"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# The tests start Python many times, and each start would otherwise compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture
def command():
    """Runs a command that starts no program and no server, in this process."""

    def run(*args, given=b"", **environment):
        environment = {"BABYSHARK_PUBLIC_URL": "", **environment}
        return CliRunner().invoke(group.babyshark, [*map(str, args)], given, environment)

    return run


@pytest.fixture
def babyshark():
    """Runs a command as a shell would, in a process of its own."""

    def run(*args, given=b"", **environment):
        environment = {**PLAIN, "BABYSHARK_PUBLIC_URL": "", **environment}
        done = subprocess.run(
            [*BABYSHARK, *map(str, args)],
            input=given,
            capture_output=True,
            env={**os.environ, **environment},
            timeout=200,
        )
        done.stdout, done.stderr = (
            data.decode(environment["PYTHONIOENCODING"]).replace(os.linesep, "\n")
            for data in (done.stdout, done.stderr)
        )
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def app():
    app = create_app()
    app.testing = True
    return app


@pytest.fixture
def client(app):
    yield app.test_client()
    language.set("en")
