import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests.server import BABYSHARK, PLAIN
from webapp.app import create_app
from webapp.words.i18n import language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture
def babyshark():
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
