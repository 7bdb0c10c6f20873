import io
import re
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from solver import encode, read_puzzles
from solver.samples import SAMPLES
from tests.boards import SAMPLE_4, board, code, full
from tests.markup import words
from webapp.app import create_app
from webapp.render.thumbnails import dots

TITLE = '</script><b>"상어" & [x](y) *z*\r\nSet-Cookie: a=../b'


def test_the_judges_files(client):
    assert read_puzzles(client.get(f"/p/{SAMPLE_4}.txt").text) == [SAMPLES[3]]
    hunt = client.get(f"/p/{SAMPLE_4}.json").json
    first = {"row": 3, "col": 1, "time": 2, "size": 2, "path": [[2, 1], [3, 1]]}
    assert hunt["answer"] == 60
    assert first.items() <= hunt["meals"][0].items()


def test_the_write_up(client):
    text = client.get(f"/p/{code('901/000/001')}.md").text
    assert "```text\n3\n9 0 1\n0 0 0\n0 0 1\n```\n" in text
    assert "| 1 | (0, 2) | 1 | 2 | 2 | (0, 2) is the nearest edible fish, 2 steps away. |\n" in text
    assert "<" not in text


@pytest.mark.parametrize("page", ["", "/replay", "/quiz", "/debug", "/embed", "/share", ".html"])
def test_a_title_stays_text_in_pages(client, page):
    response = client.get(f"/p/{SAMPLE_4}{page}", query_string={"title": TITLE})
    assert "&lt;/script&gt;&lt;b&gt;&#34;상어&#34;" in response.text
    assert '<b>"' not in response.text


def test_a_title_stays_text_in_markdown_and_file_names(client):
    response = client.get(f"/p/{SAMPLE_4}.md", query_string={"title": TITLE})
    heading = r"# &lt;\/script&gt;&lt;b&gt;\"상어\" &amp; \[x\]\(y\) \*z\* Set"
    assert response.text.startswith(heading)
    name = unquote(response.headers["Content-Disposition"].split("''")[1])
    assert name == "babyshark-script-b-상어-x-(y)-z-Set-Cookie-a-b.md"


def test_a_title_has_a_limit_and_follows_edits(client):
    assert "80 characters" in words(client.get("/?title=" + "가" * 81))
    response = client.post("/edit?title=" + "a" * 80, data={"code": SAMPLE_4})
    assert response.headers["HX-Replace-Url"] == f"/p/{SAMPLE_4}?title=" + "a" * 80


def test_a_title_loses_marks_that_reverse_text(client):
    text = client.get(f"/p/{SAMPLE_4}.md", query_string={"title": "ab\u202ecd"}).text
    assert text.startswith("# abcd")


def test_local_links_get_a_warning_and_public_ones_their_base(client):
    assert "only on this computer" in words(client.get(f"/p/{SAMPLE_4}/share"))
    public = create_app("https://example.org/shark").test_client()
    assert "only on this computer" not in words(public.get(f"/p/{SAMPLE_4}/share"))
    for page in ("", "/share", "/quiz", "/embed", ".md"):
        links = re.findall(r"https?://\S+", public.get(f"/p/{SAMPLE_4}{page}").text)
        assert links
        assert all(link.startswith("https://example.org/shark/p/") for link in links)


def test_a_set(client):
    codes = f"{SAMPLE_4}-{code('90/01')}"
    assert client.get(f"/set/{codes}").text.count("thumb.svg") == 2
    files = ZipFile(io.BytesIO(client.get(f"/set/{codes}.zip").data))
    assert files.namelist() == ["01.in", "01.out", "02.in", "02.out"]
    assert (files.read("01.out"), files.read("02.in")) == (b"60\n", b"2\n9 0\n0 1\n")


def test_a_thumbnail_has_columns_across_and_rows_down():
    assert dots(board("001/000/090")) == {1: ["M2 0h0"], 9: ["M1 2h0"]}


@pytest.mark.parametrize(
    ("codes", "cause"),
    [
        ([SAMPLE_4] * 21, "at most 20"),
        ([encode(full(64))] * 2, "3500 characters"),
        ([SAMPLE_4, SAMPLE_4[:-5]], "Board 2 of the set: The link is cut"),
    ],
)
def test_a_bad_set(client, codes, cause):
    response = client.get("/set/" + "-".join(codes))
    assert response.status_code == 400
    assert cause in words(response)
