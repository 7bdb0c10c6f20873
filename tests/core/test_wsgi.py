"""`gunicorn webapp.wsgi:app`, as docs/hosting.md gives it."""

import sys
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

import pytest

from solver import encode, hunt
from solver.engine.given import GivenMeal
from solver.formats.titles import MAX_TITLE
from solver.formats.trace_codes import Observed, encode_trace
from tests.harness.boards import SAMPLE_4, full
from tests.harness.hosted import gunicorn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="gunicorn needs POSIX")

PUBLIC_URL = "https://shark.example"


@pytest.fixture(scope="module")
def get():
    def get(path, form=None):
        with urlopen(server.url + path, form, timeout=60) as response:
            return response.read()

    with gunicorn(BABYSHARK_PUBLIC_URL=f"{PUBLIC_URL}/") as server:
        yield get


def test_the_longest_link_opens(get):
    puzzle = full(64, fish=6)
    wrong = Observed((GivenMeal((63, 63), 10**18, 2),) * 250, None, True, True)
    path = f"/p/{encode(puzzle)}/debug?by=judge&got=1&trace={encode_trace(wrong, hunt(puzzle))}"
    path += "&title=" + quote("🦈" * MAX_TITLE)
    assert len(path) > 7000  # gunicorn's own limit is 4,094
    assert "🦈" * MAX_TITLE in get(path).decode()


def test_links_have_the_public_url(get):
    assert f'content="{PUBLIC_URL}/p/{SAMPLE_4}"' in get(f"/p/{SAMPLE_4}").decode()


def test_pictures_are_drawn(get):
    assert get(f"/p/{SAMPLE_4}.gif").startswith(b"GIF89a")


def test_no_code_is_run(get):
    assert "never runs or keeps it" in get(f"/p/{SAMPLE_4}/debug").decode()
    for path in ("/judge", "/run"):
        with pytest.raises(HTTPError, match="404"):
            get(path, b"source=print(0)")
