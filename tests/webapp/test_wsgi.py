"""`gunicorn webapp.wsgi:app`, as docs/hosting.md gives it."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.boards import SAMPLE_4

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="gunicorn needs POSIX")

PUBLIC_URL = "https://shark.example"


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    # Requests wait at this socket until the worker is up.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, bind = listener.getsockname()[1], f"fd://{listener.fileno()}"
        home = str(tmp_path_factory.mktemp("home"))  # for gunicorn's control socket
        process = subprocess.Popen(
            [sys.executable, "-m", "gunicorn", "--threads", "4", "--bind", bind, "webapp.wsgi:app"],
            pass_fds=[listener.fileno()],
            env={**os.environ, "HOME": home, "BABYSHARK_PUBLIC_URL": f"{PUBLIC_URL}/"},
        )

    def get(path):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            assert response.status == 200
            return response.read()

    with process:
        yield get
        process.terminate()


def test_links_have_the_public_url(get):
    assert f'data-link="{PUBLIC_URL}/p/{SAMPLE_4}"' in get(f"/p/{SAMPLE_4}").decode()


def test_pictures_are_drawn(get):
    assert get(f"/p/{SAMPLE_4}.gif").startswith(b"GIF89a")


def test_no_code_is_run(get):
    assert "This server does not run code" in get(f"/p/{SAMPLE_4}/debug").decode()
