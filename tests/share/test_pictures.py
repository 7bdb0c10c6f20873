import io
from dataclasses import replace
from typing import get_args

import pytest
from PIL import Image, ImageChops, ImageStat

from solver import encode, hunt, snapshots
from solver.replay.marks import Look, Role, Status, looks
from solver.replay.timeline import Direction
from solver.samples import SAMPLES
from tests import make_sprites
from tests.harness.boards import SAMPLE_4, code, full, longest
from webapp.share.pictures.canvas import Canvas
from webapp.share.pictures.encoding import png_of
from webapp.share.pictures.frames import Caption, Frame
from webapp.share.pictures.tiles import SHEET, digits, shark, sprite, tile

SIDE = 80
FISH = range(1, 7)


def picture(client, url):
    response = client.get(url)
    assert response.status_code == 200
    return Image.open(io.BytesIO(response.data))


def frame(gif, number):
    gif.seek(number)
    return gif.convert("RGB")


def unlikeness(one, other, mask=None):
    return sum(ImageStat.Stat(ImageChops.difference(one, other), mask).mean)


def over_water(name):
    drawn, shape = tile(Look(), SIDE).copy(), sprite(name, SIDE)
    drawn.paste(shape, mask=shape)
    return drawn


def alike(drawings):
    """The groups of keys whose pictures are the same."""
    groups = {}
    for key, drawing in drawings.items():
        groups.setdefault(drawing.tobytes(), []).append(key)
    return [keys for keys in groups.values() if keys[1:]]


def test_the_sprite_sheet_is_up_to_date():
    assert Image.open(SHEET).text["sources"] == make_sprites.digest(), make_sprites.__doc__


@pytest.mark.parametrize("fish", FISH)
def test_a_fish_is_drawn_with_its_own_sprite(fish):
    drawn = tile(Look(fish), SIDE)
    assert min(FISH, key=lambda size: unlikeness(drawn, over_water(f"fish-{size}"))) == fish


def test_the_shark_turns_the_way_it_swims_and_grows_with_its_size():
    def nose(way):
        """Where the red of its mouth lies, from the middle."""
        drawn = shark(2, way, SIDE)
        red, green, _, alpha = drawn.split()
        mouth = ImageChops.multiply(ImageChops.subtract(red, green), alpha)
        left, top, right, bottom = mouth.point(lambda value: value > 80).getbbox()
        return (left + right - drawn.width) / 2, (top + bottom - drawn.height) / 2

    assert nose("left")[0] < 0 < nose("right")[0]
    assert nose("up")[1] < 0 < nose("down")[1]
    widths = [shark(size, None, SIDE).width for size in range(2, 8)]
    assert widths == sorted(set(widths))
    assert shark(2, None, 8).width > 3 * 8  # still found on the largest boards


def test_every_mark_and_number_changes_a_tile():
    ways = get_args(Direction)
    trails = [{}, *({part: (way,)} for way in ways for part in ("ahead", "swum"))]
    every = [
        *(Look(fish, **trail) for fish in (0, *FISH) for trail in trails),
        *(Look(1, status=status) for status in get_args(Status)),
        *(Look(1, status="edible", role=role) for role in get_args(Role)),
        *(Look(distance=far) for far in (1, 2, 3, 12, 21)),
        *(Look(shade=shade) for shade in range(1, 7)),
        *(Look(1, number=number) for number in (1, 2, 3)),
        *(Look(fish, shark=6) for fish in FISH),
    ]
    assert alike({look: tile(look, SIDE) for look in every}) == []


def test_cells_go_left_to_right_and_then_down():
    def drawn(fish_at):
        cells = {at: Look(int(at == fish_at)) for at in range(9)}
        return Image.open(io.BytesIO(png_of(3, Frame(cells, None))))

    boxes = [ImageChops.difference(drawn(None), drawn(at)).getbbox() for at in range(9)]
    lefts, tops = (sorted({box[axis] for box in boxes}) for axis in (0, 1))
    assert [box[:2] for box in boxes] == [(left, top) for top in tops for left in lefts]


def test_every_part_of_a_caption_shows():
    base = Caption(time=10, answer=60, size=4, meals=6)
    changes = [{}, {"time": 11}, {"answer": 61}, {"size": 5}, {"meals": 7}, {"note": "by meal"}]
    captions = [replace(base, **change) for change in changes]
    assert alike({caption: Canvas(6, SIDE, True).caption(caption) for caption in captions}) == []


def test_a_caption_writes_its_own_numbers_in_order(monkeypatch):
    written = []

    def noted(number, size):
        written.append(number)
        return digits(number, size)

    monkeypatch.setattr("webapp.share.pictures.canvas.digits", noted)
    Canvas(6, SIDE, True).caption(Caption(time=10, answer=60, size=4, meals=6))
    assert [number for number in written if number != 60] == [10, 4, 6]


def test_a_png_shows_the_second_asked_for(client):
    """At 11 s the shark is between two meals, so the time is not that of the last."""
    cells = dict(enumerate(looks(snapshots(hunt(SAMPLES[3]))[11])))
    expected = png_of(6, Frame(cells, Caption(time=11, answer=60, size=4, meals=6)))
    assert client.get(f"/p/{SAMPLE_4}.png?t=11").data == expected


def test_each_second_and_view_has_its_own_png(client):
    queries = ["t=0", "t=10", "t=60", *(f"t=10&view={v}" for v in ("distances", "rings", "order"))]
    assert len({picture(client, f"/p/{SAMPLE_4}.png?{q}").tobytes() for q in queries}) == 6


def test_a_gif_has_a_frame_a_second(client):
    gif = picture(client, f"/p/{SAMPLE_4}.gif?from=5&to=14&speed=10")
    assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (10, 100, 0)


def test_a_gif_rests_on_its_last_frame(client):
    gif = picture(client, f"/p/{SAMPLE_4}.gif?to=2")
    usual = gif.info["duration"]
    gif.seek(2)
    assert gif.info["duration"] > usual


@pytest.mark.parametrize("time", [1, 10, 37, 60])
def test_patches_add_up_to_the_same_picture_as_drawing_it_whole(client, time):
    whole = picture(client, f"/p/{SAMPLE_4}.gif?from={time}&to={time}")
    patched = frame(picture(client, f"/p/{SAMPLE_4}.gif"), time)
    assert ImageChops.difference(frame(whole, 0), patched).getbbox() is None


@pytest.mark.parametrize(("view", "frames"), [("rings", 5), ("distances", 7), ("order", 1)])
def test_the_views_of_one_moment(client, view, frames):
    assert picture(client, f"/p/{code('900/330/101')}.gif?view={view}&to=0").n_frames == frames


@pytest.mark.parametrize(
    ("puzzle", "view"),
    [(longest(20), ""), (longest(20), "rings"), (full(20), "distances"), (full(20), "order")],
    ids=["longest", "longest, rings", "full, distances", "full, order"],
)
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


@pytest.mark.parametrize("query", ["", "?t=10"])
@pytest.mark.parametrize("puzzle", [SAMPLES[0], full(64)], ids=["small", "large"])
def test_a_preview_is_twice_as_wide_as_high(client, puzzle, query):
    assert picture(client, f"/p/{encode(puzzle)}/preview.png{query}").size == (1200, 600)


def test_the_picture_of_a_parting_has_two_different_boards(client):
    both = picture(client, f"/p/{SAMPLE_4}/parting.png?mistake=left-first")
    half, board_height = both.width // 2, both.height - 40
    left, right = (both.crop((x, 0, x + half, board_height)) for x in (0, half))
    assert 0 < unlikeness(left, right) < 30
