import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests.server import BABYSHARK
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
        english = {"LANGUAGE": "en", "BABYSHARK_PUBLIC_URL": ""}
        done = subprocess.run(
            [*BABYSHARK, *map(str, args)],
            input=given,
            capture_output=True,
            env={**os.environ, **english, **environment},
            timeout=200,
        )
        encoding = environment.get("PYTHONIOENCODING", "utf-8")
        done.stdout, done.stderr = done.stdout.decode(encoding), done.stderr.decode(encoding)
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
