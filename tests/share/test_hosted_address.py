import re

import pytest

from tests.harness.boards import SAMPLE_4
from tests.harness.markup import words
from tests.harness.sets import share
from webapp.app import create_app

HOSTED = "https://example.org/shark"
BOARD = f"/p/{SAMPLE_4}"


def save(client, address):
    return client.post("/hosted-address", data={"address": address}, headers={"HX-Request": "true"})


def test_share_says_that_a_link_is_local_and_offers_the_file(client):
    page = share(client, SAMPLE_4).text
    assert page.index("only on this computer") < page.index(".html") < page.index("downloads")


@pytest.mark.parametrize(
    "url",
    [BOARD + page for page in ("", "/embed", ".md")] + [f"/set/{SAMPLE_4}"],
)
def test_every_link_uses_the_saved_address_until_it_is_forgotten(client, url):
    before = client.get(url)
    assert save(client, HOSTED).status_code == 204
    after = client.get(url, headers={"If-None-Match": before.headers["ETag"]})
    links = re.findall(r"https?://(?!www.w3.org|…)\S+", after.text)
    assert links
    assert [link for link in links if not link.startswith(HOSTED)] == []
    assert "only on this computer" not in after.text
    assert "cookie" in before.vary.as_set()
    save(client, " ")
    assert client.get(url).text == before.text


def test_the_saved_address_gets_a_qr_code(client):
    save(client, HOSTED)
    assert 'id="qr"' in share(client, SAMPLE_4).text
    assert "<path" in client.get(f"/qr.svg?to={HOSTED}{BOARD}").text


@pytest.mark.parametrize("tail", ["/", " \n", "/?lang=ko", "/learn#walls", BOARD + "/replay?t=3"])
def test_a_link_to_a_page_of_the_hosted_copy_counts_as_its_address(client, tail):
    save(client, HOSTED + tail)
    assert f'value="{HOSTED}{BOARD}/replay"' in share(client, SAMPLE_4).text


@pytest.mark.parametrize(
    "address",
    [
        "example",
        "localhost:16236",
        "javascript:alert(1)",
        "http://127.0.0.1:16236",
        "http://LOCALHOST",
        "https://me:secret@example.org",
        'https://example.org/"$(date)',
        "https://example.org/" + "a" * 200,
    ],
)
def test_a_bad_address_is_refused_and_the_good_one_stays(client, address):
    save(client, HOSTED)
    refusal = save(client, address)
    assert refusal.status_code == 400
    assert "not an address that others can open" in words(refusal)
    assert f'value="{HOSTED}{BOARD}/replay"' in share(client, SAMPLE_4).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("shark.example.org", "https://shark.example.org"),
        ("example.org/shark/play", HOSTED),
        ("192.168.0.7:16236/", "http://192.168.0.7:16236"),
    ],
)
def test_an_address_without_its_scheme_is_completed(client, typed, meant):
    save(client, typed)
    assert f'value="{meant}{BOARD}/replay"' in share(client, SAMPLE_4).text


def test_a_plain_form_cannot_set_the_address(client):
    assert client.post("/hosted-address", data={"address": HOSTED}).status_code == 400


def test_a_hosted_copy_ignores_the_cookie():
    client = create_app("https://ours.example").test_client()
    client.set_cookie("hosted", HOSTED)
    page = share(client, SAMPLE_4).text
    assert HOSTED not in page
    assert "hosted-address" not in page
