import io
from contextlib import ExitStack

import pytest
from PIL import Image, ImageChops

from solver import encode
from tests import make_sprites
from tests.boards import SAMPLE_4, code, full, longest
from webapp.http.throttle import PICTURES_AT_ONCE, picture_slot
from webapp.render.pictures.tiles import SHEET


def picture(client, url):
    response = client.get(url)
    assert response.status_code == 200
    return Image.open(io.BytesIO(response.data))


def frame(gif, number):
    gif.seek(number)
    return gif.convert("RGB")


def test_the_sprite_sheet_is_up_to_date():
    assert Image.open(SHEET).text["sources"] == make_sprites.digest(), make_sprites.__doc__


def test_each_second_and_view_has_its_own_png(client):
    queries = ["t=0", "t=10", "t=60", *(f"t=10&view={v}" for v in ("distances", "rings", "order"))]
    assert len({picture(client, f"/p/{SAMPLE_4}.png?{q}").tobytes() for q in queries}) == 6


def test_a_gif_has_a_frame_a_second(client):
    gif = picture(client, f"/p/{SAMPLE_4}.gif?from=5&to=14&speed=10")
    assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (10, 100, 0)


@pytest.mark.parametrize("time", [1, 10, 37, 60])
def test_patches_add_up_to_the_same_picture_as_drawing_it_whole(client, time):
    whole = picture(client, f"/p/{SAMPLE_4}.gif?from={time}&to={time}")
    patched = frame(picture(client, f"/p/{SAMPLE_4}.gif"), time)
    assert ImageChops.difference(frame(whole, 0), patched).getbbox() is None


@pytest.mark.parametrize(("view", "frames"), [("rings", 5), ("distances", 7), ("order", 1)])
def test_the_views_of_one_moment(client, view, frames):
    assert picture(client, f"/p/{code('900/330/101')}.gif?view={view}&to=0").n_frames == frames


@pytest.mark.parametrize("view", ["", "distances", "rings", "order"])
@pytest.mark.parametrize("puzzle", [longest(20), full(20)], ids=["longest", "full"])
def test_a_twenty_by_twenty_gif_is_within_its_limits(client, puzzle, view):
    data = client.get(f"/p/{encode(puzzle)}.gif?view={view}").data
    gif = Image.open(io.BytesIO(data))
    assert len(data) <= 2_000_000
    assert max(gif.size) <= 600
    assert 10 < gif.n_frames <= 600


def test_the_largest_gif(client):
    gif = picture(client, f"/p/{encode(full(64))}.gif")
    assert max(gif.size) <= 800
    assert gif.n_frames == 600


def test_pictures_wait_their_turn_and_editing_does_not(client):
    with ExitStack() as stack:
        for _ in range(PICTURES_AT_ONCE):
            stack.enter_context(picture_slot())
        for suffix in (".gif", ".png", "/preview.png"):
            busy = client.get(f"/p/{SAMPLE_4}{suffix}")
            assert (busy.status_code, busy.headers["Retry-After"]) == (429, "2")
        assert client.post("/edit", data={"code": SAMPLE_4, "edits": "flip"}).status_code == 200
    assert client.get(f"/p/{SAMPLE_4}.png").status_code == 200
