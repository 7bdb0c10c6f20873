import io
import re
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from solver import encode, read_puzzles
from solver.samples import SAMPLES
from tests.harness.boards import SAMPLE_4, code, full
from tests.harness.markup import on_one_line, words
from tests.harness.sets import share
from webapp.app import create_app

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
    assert (
        "| 1 | (0, 2) | 1 | 2 | 2 | (0, 2) is the nearest edible fish, 2 steps from (0, 0). |\n"
        in text
    )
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
    assert "only on this computer" in words(share(client, SAMPLE_4))
    public = create_app("https://example.org/shark").test_client()
    assert "only on this computer" not in words(share(public, SAMPLE_4))
    for page in ("", "/quiz", "/embed", ".md"):
        links = re.findall(r"https?://(?!www.w3.org)\S+", public.get(f"/p/{SAMPLE_4}{page}").text)
        assert links
        assert all(link.startswith("https://example.org/shark/p/") for link in links)


def test_a_thumbnail_has_columns_across_and_rows_down(client):
    picture = client.get(f"/p/{code('001/000/090')}/thumb.svg").text
    assert re.findall(r'd="(M\d \dh0)', picture) == ["M2 0h0", "M1 2h0"]


def test_a_blog_post_links_only_to_its_own_files(client):
    files = ZipFile(io.BytesIO(client.get(f"/p/{SAMPLE_4}.zip").data))
    post = files.read("post.md").decode()
    assert {*re.findall(r"\]\((.*?)\)", post), "post.md"} == set(files.namelist())
    assert files.read("post.png") == client.get(f"/p/{SAMPLE_4}/post.png").data
    for text in (post, files.read("replay.html").decode()):
        assert not re.search("localhost|127.0.0.1", text)


def test_a_long_table_of_meals_folds_and_loses_none(client):
    rows = re.findall(
        r"^\| (\d+)(?:–(\d+))? \|", client.get(f"/p/{encode(full(20))}.md").text, re.M
    )
    assert len(rows) < 30
    assert [meal for a, b in rows for meal in range(int(a), int(b or a) + 1)] == [*range(1, 400)]


@pytest.mark.parametrize(
    "link", [f"/p/{SAMPLE_4}", f"/p/{SAMPLE_4}/replay?t=10", f"/set/{SAMPLE_4}"]
)
@pytest.mark.parametrize("mark", [".", ")", ")."])
def test_a_link_opens_with_the_punctuation_after_it(client, link, mark):
    assert client.get(link + mark, follow_redirects=True).data == client.get(link).data


def test_a_title_may_end_in_a_bracket(client):
    assert "Week (3)" in words(client.get(f"/p/{SAMPLE_4}?title=Week+(3)"))


def test_only_links_that_others_can_open_get_a_qr_code(client):
    network = {"base_url": "http://192.168.0.7:16236"}
    assert 'id="qr"' not in share(client, SAMPLE_4).text
    assert 'id="qr"' in share(create_app(network["base_url"]).test_client(), SAMPLE_4).text
    ours = client.get("/qr.svg?to=http://192.168.0.7:16236/rules", **network)
    assert (ours.mimetype, "<path" in ours.text) == ("image/svg+xml", True)
    assert client.get("/qr.svg?to=https://example.org/", **network).status_code == 404


def test_a_page_names_its_own_address_for_previews(client):
    page = client.get(f"/p/{SAMPLE_4}/replay?t=3").text
    assert f'og:url" content="http://localhost/p/{SAMPLE_4}/replay?t=3"' in on_one_line(page)
