"""What the sea shows of walls, growth and the end."""

import io

import pytest
from PIL import Image, ImageChops, ImageColor

from solver import hunt, snapshots
from solver.replay.marks import looks
from tests.harness.boards import board, code
from tests.harness.markup import words
from webapp.replay.words.meals import growth
from webapp.share.pictures import tiles

DOOR = "9130/1360/0360/0621"


@pytest.mark.parametrize(
    ("picture", "meals_done", "sentence"),
    [
        (DOOR, 1, ""),
        (DOOR, 2, "Now size 3, it can pass the 3 at (0, 2), which opens the way to (3, 3)."),
        ("911/003/002", 2, "Now size 3, it can pass fish of size 3."),  # There is a way round it.
        ("911/000/002", 2, "It has grown to size 3."),
        ("921/666/666", 0, ""),  # A 2 never was a wall.
    ],
)
def test_a_way_is_said_to_open_only_if_it_was_shut(picture, meals_done, sentence):
    assert growth(snapshots(hunt(board(picture))).scene(meals_done)) == sentence


def test_the_replay_and_the_write_up_tell_it(client):
    for address in ("/replay?t=3", "/steps", ".md"):
        assert "which opens the way to (3, 3)." in words(client.get(f"/p/{code(DOOR)}{address}"))


def test_the_end_shows_the_whole_route_the_bones_and_the_mother():
    timeline = snapshots(hunt(board("910/006/100")))
    end = looks(timeline[-1])
    assert [at for at, look in enumerate(end) if look.swum] == [0, 1, 3, 6]
    assert (end[1].status, end[6].has_mother) == ("eaten", True)
    assert not any(look.has_mother for look in looks(timeline[-2]))


def test_in_the_editor_walls_are_the_fish_that_it_never_grows_to_pass(client):
    def walls(response):
        return response.text.count('class="blocked"')

    assert walls(client.get(f"/p/{code('910/034/000')}")) == 2
    assert walls(client.get(f"/p/{code('911/034/000')}")) == 1
    closed = client.post("/edit", data={"code": code("911/034/000"), "edits": "paint:0,2,0"})
    assert walls(closed) == 1  # The 3 is sent again as a wall. The 4 was one already.


def test_walls_join_in_a_picture(client):
    picture = Image.open(io.BytesIO(client.get(f"/p/{code('66/91')}.png?t=0").data))
    along_their_top = [picture.getpixel((x, 27)) for x in range(60, picture.width - 60)]
    assert set(along_their_top) == {ImageColor.getrgb(tiles.WALL)}


def test_a_gif_leaves_nothing_of_a_shark_that_was_larger_than_its_cell(client):
    def last_frame(query):
        gif = Image.open(io.BytesIO(client.get(f"/p/{code(DOOR)}.gif{query}").data))
        gif.seek(gif.n_frames - 1)
        return gif.convert("RGB")

    assert ImageChops.difference(last_frame(""), last_frame("?from=11")).getbbox() is None
