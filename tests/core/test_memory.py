import gc
import io
import tracemalloc

import pytest

from solver import PuzzleError, read_puzzles
from solver.formats.paste import rows

NOISE = "1 2\n" * 9000


@pytest.fixture
def rows_alive():
    """Counts the reader's rows, with no collection but those that the server asks for."""
    gc.collect()
    gc.disable()
    yield lambda: sum(type(each) is rows.Row for each in gc.get_objects())
    gc.enable()


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (NOISE + "\nwords\n3\n9 0 0\n0 0", 400),
        (NOISE + "\nwords\n2\n9 1\n0 0\n\n3\n9 0 0\n0 0", 200),
        ("1/" * 20_000, 400),
    ],
    ids=["refused", "partly read", "too many rows"],
)
def test_a_long_paste_is_not_kept(client, monkeypatch, rows_alive, text, status):
    monkeypatch.setattr(rows, "MAX_ROWS", 10_000)
    before = rows_alive()
    response = client.post("/read", data={"file": (io.BytesIO(text.encode()), "a.txt")})
    assert response.status_code == status
    assert rows_alive() - before < 10


def test_one_line_is_read_no_further_than_the_limit(client, monkeypatch):
    read, row = [], rows._row
    monkeypatch.setattr(rows, "MAX_ROWS", 100)
    monkeypatch.setattr(rows, "_row", lambda text: read.append(text) or row(text))
    assert client.post("/read", data={"text": "1/" * 5000}).status_code == 400
    assert len(read) == 100


def test_text_that_widens_past_the_limit_is_refused_unwidened():
    text = "\ufdfa" * 300_000
    tracemalloc.start()
    try:
        with pytest.raises(PuzzleError) as refusal:
            read_puzzles(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert refusal.value.kind == "text-too-long"
    assert peak < 1_000_000
