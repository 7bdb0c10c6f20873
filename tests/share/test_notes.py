"""What a set's pages, files and pictures carry."""

import html
import io
import json
import re
from zipfile import ZipFile

import pytest
from PIL import Image, ImageColor, ImageSequence

from solver import answer, hunt, snapshots
from solver.challenge import Challenge, Goal
from solver.formats.challenge_codes import encode_challenge
from solver.mistakes.catalogue import BY_KEY
from solver.play.solutions import solutions
from solver.puzzle import SHARK
from tests.harness.boards import SAMPLE_4, code
from tests.harness.markup import words
from tests.harness.sets import DOORS, link_of, share, too_long
from webapp.course.words.studies import studies
from webapp.share.pictures.strokes import INKS

NASTY = '</script></template><img src=x>[a](b) -->\n    # "상어"'
UNCOUNTABLE = Challenge(20, bytes([SHARK, 1, *[0] * 398]), (1, 2, 3), Goal(eaten=2))


def has_ink(picture):
    colours = picture.convert("RGB").getcolors(1 << 24)
    return any(colour == ImageColor.getrgb(INKS["purple"]) for _count, colour in colours)


def download(client, dialog, label):
    address = re.search(rf'href="([^"]*)">{label}', dialog.text)[1]
    return client.get(html.unescape(address))


def test_pictures_carry_the_strokes_at_their_second(client):
    dialog = share(client, {"members": DOORS["members"][:1]}, alone=1, t=3)
    gif = Image.open(io.BytesIO(download(client, dialog, "Animation").data))
    assert [has_ink(frame) for frame in ImageSequence.Iterator(gif)] == [t == 3 for t in range(9)]
    assert has_ink(Image.open(io.BytesIO(download(client, dialog, "Picture").data)))


def test_a_sets_post_has_each_member_with_its_notes_and_strokes(client):
    files = ZipFile(io.BytesIO(client.get(link_of(DOORS) + "/post.zip").data))
    text = files.read("post.md").decode()
    assert sorted(re.findall(r"\]\((.*?)\)", text)) == sorted(set(files.namelist()) - {"post.md"})
    assert "**3 s.** Now it can pass the 3\\. ◯ (0, 2), (0, 1) → (0, 2)" in text
    assert "One wall is enough" in text
    assert has_ink(Image.open(files.open("post-1.png")))


@pytest.mark.parametrize("suffix", ["", "/embed", ".html", ".md"])
def test_an_authors_words_stay_text(client, suffix):
    board, puzzle = DOORS["members"]
    members = [{**board, "title": NASTY, "notes": [{"text": NASTY}]}, {**puzzle, "clue": NASTY}]
    text = client.get(link_of({"title": NASTY, "author": NASTY, "members": members}) + suffix).text
    assert "상어" in text
    assert "<img src=x" not in text
    assert suffix != ".md" or not re.search(r"\[a\]\(b\)|^ {4}", text, re.M)


def test_a_note_past_the_end_comes_at_the_end_and_says_its_second(client):
    member = {"code": code("90/01"), "notes": [{"t": 9, "text": "Late"}]}
    text = client.get(link_of({"members": [member]}) + ".md").text
    assert "**2 s.** (t = 9) Late" in text.replace("\\", "")


def test_only_the_embed_of_a_set_may_be_framed(client):
    link = link_of(DOORS)
    pages = [client.get(link + suffix) for suffix in ("", ".html", "/embed")]
    assert ["X-Frame-Options" in page.headers for page in pages] == [True, True, False]


def test_a_link_previews_in_the_senders_language(client):
    dialog = share(client, DOORS, "?lang=ko")
    link = html.unescape(re.search(r'id="share-link"[^>]*value="([^"]*)"', dialog.text)[1])
    description = re.search(r'og:description"\s+content="([^"]*)"', client.get(link).text)[1]
    assert "풀 퍼즐이 1개" in description
    assert "Now it can pass the 3." in description


@pytest.mark.parametrize("url", ["/play", "/learn", "/examples", link_of(DOORS)], ids=range(4))
def test_every_page_has_a_picture(client, url):
    picture = re.search(r'og:image"\s+content="([^"]*)"', client.get(url).text)[1]
    assert Image.open(io.BytesIO(client.get(picture).data)).size == (1200, 600)


def test_share_says_when_a_link_is_long_and_when_there_is_none(client):
    data = too_long()
    assert "the file holds it all" in words(share(client, data))
    assert "share-link" not in share(client, data).text
    note = data["members"][0]["notes"][0]
    note["text"] = note["text"][:800]
    assert "Discord takes 2,000" in words(share(client, data))
    assert "Discord" not in words(share(client, DOORS))


def test_a_puzzle_past_counting_is_left_out_with_a_word(client):
    puzzle = encode_challenge(UNCOUNTABLE)
    data = {"members": [{"code": puzzle}, {"code": SAMPLE_4}]}
    assert "left out of the offline file" in words(share(client, data))
    assert "left out of the file" in client.get(link_of(data) + ".html").text
    assert "only on the site" in words(client.get(f"/c/{puzzle}.html"))


def test_suggestions_name_ties_growths_and_opened_walls(client):
    tie, door = client.get(f"/p/{code('913/160/061')}/suggestions").json
    assert (tie["t"], tie["rings"], "topmost" in tie["text"]) == (0, [[0, 1], [1, 0]], True)
    assert (door["t"], door["rings"], "opens the way" in door["text"]) == (3, [[0, 2]], True)


@pytest.mark.parametrize(
    ("edited", "flagged"),
    [("913/160/561", []), ("913/160/060", [3, 8]), ("913/160/051", [3]), ("91/16", [3, 8])],
)
def test_a_note_is_flagged_only_if_its_moment_has_changed(client, edited, flagged):
    old = code("913/160/061")
    notes = [{"t": t, "code": old, "text": "x"} for t in (0, 3, 8)]
    notes[1]["rings"] = [[2, 1]]
    posted = json.dumps({"members": [{"code": code(edited), "notes": notes}]})
    assert client.post(f"/p/{code(edited)}/changed", data={"set": posted}).json == flagged


def test_the_studies_say_what_runs_show():
    tie, wall = studies()
    mistake = BY_KEY["bfs-order-ULRD"]
    assert [(answer(each.item), mistake.result(each.item)) for each in tie.entries] == [
        (4, 4),
        (10, 9),
        (5, 6),
    ]
    for entry in tie.entries:
        rings = [stroke.start for stroke in entry.notes[0].strokes if stroke.is_ring]
        assert rings == list(hunt(entry.item).meals[0].tied)
        assert entry.notes[-1].time == answer(entry.item)
    for entry in tie.entries[1:]:
        assert entry.notes[0].strokes[-1].end == mistake.hunt(entry.item).meals[0].cell
    opens, shut, puzzle = (each.item for each in wall.entries)
    assert (snapshots(hunt(opens))[2].size, snapshots(hunt(opens))[5].shark) == (3, (0, 2))
    assert (answer(shut), hunt(shut).ending) == (2, "walled-off")
    assert len(solutions(puzzle)) == 1
