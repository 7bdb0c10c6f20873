"""Sets in version 4 of the link, and as JSON."""

import json
import zlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError, encode, read_puzzles
from solver.formats import set_codes
from solver.formats.codes import check_of, spell
from solver.formats.set_codes import pack_set, packed_length, unpack_set
from solver.formats.set_json import read_set, set_json
from solver.formats.sets import BoardSet, CodeTask, Entry
from solver.formats.titles import tidy_text, tidy_title
from solver.notes import COLOURS, Note, Stroke, joined
from tests.harness.boards import full, puzzles
from tests.harness.markup import words
from tests.harness.sets import DOORS, link_of, too_long

PINNED = (
    "V4tm2hwY4J6VN9ZUQdODCTPnpnxHCcdcj5xlXSSoDr5BGvvIkrdAcKyXizM9tgfVZ1ZXS2Zl8vZah7NSGUgqCUT0Og"
    "Ku2LOlOTOQ5vJZ3hvxmpm1jB9by1fGsJKbJkxaBMUCnnqDu97EjtiAklmRAlWe0x69I4cWrdoLlAbeR"
)

cells = st.tuples(st.integers(0, 1), st.integers(0, 1))
rings = st.builds(lambda cell, colour: Stroke(cell, cell, colour), cells, st.sampled_from(COLOURS))
notes = st.builds(
    Note, st.integers(0, 9), st.text(max_size=20).map(tidy_text), st.lists(rings).map(tuple)
)
titles = st.text(max_size=12).map(tidy_title)
entries = st.builds(
    Entry, puzzles(high=4), titles, st.lists(notes, max_size=3).map(joined), st.just("")
)
tasks = st.sampled_from([None, CodeTask(3), CodeTask(None, True)])
sets = st.builds(
    BoardSet, st.lists(entries, min_size=1, max_size=3).map(tuple), titles, titles, tasks
)


def test_the_pinned_link_opens_as_its_json(client):
    assert client.get(f"/set/{PINNED}.json").json == DOORS


@given(sets)
def test_a_set_survives_its_link_and_its_json(board_set):
    code = pack_set(board_set)
    assert code.isalnum()
    assert len(code) == packed_length(board_set)
    assert unpack_set(code) == read_set(json.dumps(set_json(board_set))) == board_set


def test_a_link_is_refused_wherever_it_is_cut_or_altered():
    for at in range(1, len(PINNED)):
        other = "1" if PINNED[at] == "0" else "0"
        for damaged in (PINNED[:at], PINNED[:at] + other + PINNED[at + 1 :]):
            with pytest.raises(PuzzleError, match="set-cut"):
                unpack_set(damaged)


def code_for(data):
    """The code of these bytes, as another deflate than ours would spell them."""
    packer = zlib.compressobj(1, wbits=-15)
    number = int.from_bytes(b"\x01" + packer.compress(data) + packer.flush())
    text = "V4" + spell(number, 4000).lstrip("0")
    return text + check_of(text)


def test_any_deflate_stream_opens_unless_it_unpacks_to_too_much():
    text = json.dumps(DOORS).encode()
    assert unpack_set(code_for(text)) == unpack_set(PINNED)
    with pytest.raises(PuzzleError, match="set-too-big"):
        unpack_set(code_for(text + b" " * set_codes.MAX_UNPACKED))


@pytest.mark.parametrize(
    "text", [too_long()["members"][0]["notes"][0]["text"], "a" * 200_000], ids=len
)
def test_no_link_is_written_that_would_not_open(text):
    with pytest.raises(PuzzleError, match="link-full"):
        pack_set(BoardSet((Entry(full(3), notes=(Note(0, text),)),)))


def with_member(**changes):
    return json.dumps({"members": [{**DOORS["members"][0], **changes}]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(DOORS, indent=1)[:200], "cut short or malformed"),
        ('{"members": []}', "“members”"),
        ('{"members": [3]}', "Board 1 of the set"),
        (with_member(board=[[9, 0], [0]]), "“board”"),
        (with_member(board=[[9, 0], [0, True]]), "“board”"),
        (with_member(board=[[9, 9], [0, 0]]), "exactly one shark"),
        (with_member(notes=[{"t": -1}]), "“t”"),
        (with_member(notes=[{"text": 5}]), "“text”"),
        (with_member(notes=[{"rings": [[3, 0]]}]), "“rings”"),
        (with_member(notes=[{"arrows": [[[0, 0], [1, 1], "url(x)"]]}]), "“arrows”"),
        (with_member(clue="For a puzzle"), "a puzzle has a clue"),
        (with_member(title="x" * 81), "80"),
        (json.dumps({"members": [{"code": encode(full(64))}] * 3}), "8192 fish"),
        (json.dumps({"members": DOORS["members"] * 11}), "at most 20"),
    ],
    ids=range(14),
)
def test_bad_json_names_its_cause(client, text, cause):
    response = client.post("/read", data={"text": text})
    assert response.status_code == 400
    assert cause in words(response)


def test_damaged_json_is_read_or_refused():
    rng, text = Random(1), json.dumps(DOORS)
    values = ["null", "-1", '"x"', "[]", "{}", "1e9", "[[]]", "true", '"\\ud800"', "9" * 5000]
    spots = [at for at, char in enumerate(text) if char.isdigit()]
    refused = 0
    for _ in range(600):
        at = rng.choice(spots)
        try:
            pack_set(read_set(text[:at] + rng.choice(values) + text[at + 1 :]))
        except PuzzleError:
            refused += 1
    assert 300 < refused < 600


@pytest.mark.parametrize("wrap", ["{}", "\ufeff{}\r\n", "```json\n{}\n```"])
def test_the_command_and_a_paste_take_the_json(client, command, wrap):
    text = wrap.format(json.dumps(DOORS, indent=2))
    assert command("link", given=text.encode()).stdout.endswith(link_of(DOORS) + "\n")
    assert command("solve", given=text.encode()).stdout == "8\n"
    assert f'data-opens="{link_of(DOORS)}"' in client.post("/read", data={"text": text}).text


@pytest.mark.parametrize("suffix", [".html", ".md", ".json"])
def test_a_sets_files_open_again(client, suffix):
    text = client.get(link_of(DOORS) + suffix).text
    assert f'data-opens="{link_of(DOORS)}"' in client.post("/read", data={"text": text}).text


def test_a_link_gives_its_plain_boards_to_the_reader():
    assert len(read_puzzles(f"see https://example.org/set/{PINNED}.")) == 1
