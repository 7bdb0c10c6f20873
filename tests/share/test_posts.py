"""The blog post with one picture, legends, and what no export may carry."""

import io
import re

from PIL import Image

from tests.harness.boards import SAMPLE_4, code
from webapp.share.pictures.legend import SAMPLES
from webapp.share.pictures.tiles import tile

HOSTED = "https://shark.example"


def test_the_post_needs_one_picture_and_none_uploaded_when_hosted(client):
    local, hosted = (client.get(f"/p/{SAMPLE_4}.md", base_url=at) for at in (None, HOSTED))
    assert "](" not in local.text
    assert local.text.count("Paste the picture here") == 1
    assert re.findall(r"!\[.*?\]\((.*?)\)", hosted.text) == [f"{HOSTED}/p/{SAMPLE_4}/post.png"]
    assert Image.open(io.BytesIO(client.get(f"/p/{SAMPLE_4}/post.png").data)).width > 1000


def test_a_legend_lists_only_the_marks_in_use(client):
    def legend(picture):
        return re.findall(r"^- [A-Z]: (.*)", client.get(f"/p/{code(picture)}.md").text, re.M)

    assert legend("90/00") == []
    assert legend("90/02") == ["never eaten"]
    assert legend("90/01") == ["place in the eating order", "route", "chosen", "distance", "edible"]
    assert legend("93/31") == ["never eaten", "too big to pass"]


def test_no_export_carries_a_link_to_this_computer(client):
    for url in (f"/p/{SAMPLE_4}{end}" for end in (".md", ".html", ".json")):
        assert "localhost" not in client.get(url).text
    assert "localhost" not in client.get(f"/set/{SAMPLE_4}.html").text


def test_korean_markdown_has_no_stray_tilde_or_emphasis_that_cannot_close(client):
    text = client.get(f"/p/{SAMPLE_4}.md?lang=ko&title=1~2주차 **끝**~").text
    assert not re.search(r"(?<!\\)~", text)
    # CommonMark does not close ** after punctuation when a letter follows, as a particle would.
    bold = re.findall(r"\*\*[^*\n]*?(.)\*\*(.?)", text)
    assert bold
    assert all(last.isalnum() or not following.isalnum() for last, following in bold)


def test_each_picture_has_its_own_file_name(client):
    ends = [".png", ".png?t=1", ".png?view=order", ".png?view=rings", ".png?view=distances"]
    ends += [".gif", ".gif?to=1", ".gif?view=rings", "/post.png", "/preview.png"]
    names = [client.get(f"/p/{code('90/01')}{end}").headers["Content-Disposition"] for end in ends]
    assert len(set(names)) == len(ends)


def test_the_legend_of_a_large_board_draws_the_eating_order_as_the_board_does(client):
    large = code("/".join(["91" + "0" * 18] + ["0" * 20] * 19))
    poster = Image.open(io.BytesIO(client.get(f"/p/{large}/post.png").data))
    on_the_board = tile(SAMPLES["order"], 540 // 20)
    left, top = 44, poster.height - 56
    swatch = poster.crop((left, top, left + on_the_board.width, top + on_the_board.height))
    assert swatch.tobytes() == on_the_board.tobytes()
