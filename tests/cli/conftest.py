import os
import subprocess

import pytest

from tests.server import BABYSHARK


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
