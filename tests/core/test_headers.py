import re

import pytest

from tests.harness.boards import SAMPLE_4
from tests.harness.markup import words
from webapp.app import create_app
from webapp.core.assets import RELEASE

BOARD = f"/p/{SAMPLE_4}"
PAGES = ["/", "/examples", "/rules", f"/set/{SAMPLE_4}", "/nowhere", BOARD + "/debug?got=56"]
PAGES += [BOARD + page for page in ("/replay", "/quiz")]


@pytest.mark.parametrize("url", PAGES)
def test_pages_are_strict(client, url):
    page = client.get(url)
    assert page.status_code == (404 if url == "/nowhere" else 200)
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert not re.search(r" style=|<style|<script>|BOJ|백준", page.text)


def test_only_the_embed_may_be_framed(client):
    headers = client.get(BOARD + "/embed").headers
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    assert "X-Frame-Options" not in headers


@pytest.mark.parametrize(
    ("url", "control", "negotiated"),
    [
        (BOARD, "private, no-cache", True),
        (BOARD + ".md", "private, no-cache", True),
        (BOARD + "?lang=ko", "public, max-age=600", False),
        (BOARD + ".png", "public, max-age=600", False),
        (BOARD + f"/steps?lang=en&v={RELEASE}", "public, max-age=31536000, immutable", False),
        (f"/static/{RELEASE}/built/editor-page.js", "public, max-age=31536000, immutable", False),
        ("/static/older/built/editor-page.js", "public, max-age=600", False),
    ],
)
def test_caching(client, url, control, negotiated):
    first = client.get(url, headers={"Accept-Encoding": "gzip"})
    again = client.get(url, headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304
    for response in (first, again):
        assert response.headers["Cache-Control"] == control
        assert ({"accept-language", "cookie"} <= response.vary.as_set()) == negotiated
    assert first.content_encoding == (None if url.endswith(".png") else "gzip")


def test_a_tag_belongs_to_one_language(client):
    tag = client.get("/").headers["ETag"]
    headers = {"If-None-Match": tag, "Accept-Language": "ko"}
    assert client.get("/", headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("ko-KR,ko;q=0.9,en;q=0.8", "ko"),
        ("en-US,ko;q=0.5", "en"),
        ("ja,ko;q=0.3", "ko"),
        ("*", "en"),
    ],
)
def test_the_language_is_negotiated(client, accepted, language):
    assert f'<html lang="{language}"' in client.get("/", headers={"Accept-Language": accepted}).text


def test_the_switch_is_remembered_and_a_link_is_not(client):
    assert "정답" in words(client.get(BOARD + "?lang=ko"))
    assert "정답" not in words(client.get(BOARD))
    assert client.get(BOARD + "/replay?t=3&lang=ko&remember=1").location == BOARD + "/replay?t=3"
    assert "정답" in words(client.get(BOARD))


@pytest.mark.parametrize(
    ("trust", "base"), [(False, "http://localhost"), (True, "https://example.org/shark")]
)
def test_forwarded_headers_count_only_when_trusted(trust, base):
    forwarded = {"Proto": "https", "Host": "example.org", "Prefix": "/shark"}
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    page = create_app(trust_proxy=trust).test_client().get(BOARD, headers=headers)
    assert f'content="{base}{BOARD}"' in page.text


def test_a_refusal_is_not_cached(client):
    refused = client.get(BOARD + ".png?t=soon")
    assert (refused.status_code, refused.headers["Cache-Control"]) == (400, "no-store")


def test_links_keep_a_language_given_in_the_address(client):
    assert f'href="{BOARD}/replay?lang=ko"' in client.get(BOARD + "?lang=ko").text
