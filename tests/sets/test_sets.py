import html
import io
import json
import re
from dataclasses import replace
from urllib.parse import unquote_plus
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError, encode, read_puzzles
from solver.formats.set_codes import Member, decode_set, encode_set
from solver.formats.titles import tidy_title
from solver.mistakes.coverage import board_for, missed
from solver.samples import SAMPLES
from tests.harness.boards import SAMPLE_4, board, code, full, puzzles
from tests.harness.markup import words
from tests.harness.sets import members_on

MEMBERS = [Member(SAMPLES[3], "1주차 <b>"), Member(board("90/01"))]
SET = f"/set/{encode_set(MEMBERS)}"


def follow(client, page, label):
    (address,) = re.findall(f'href="([^"]*)">{label}<', page.text)
    return client.get(html.unescape(address), follow_redirects=True)


def test_the_link_format_is_pinned():
    link = "Y-Z000078m6oq2L-TKIxKFkBljLm-E4Z0"
    assert encode_set([Member(SAMPLES[1], "상어 2")]) == link
    assert decode_set(link) == [Member(SAMPLES[1], "상어 2")]


@given(
    st.lists(
        st.builds(Member, puzzles(high=4), st.text(max_size=12).map(tidy_title)),
        min_size=1,
        max_size=4,
    )
)
def test_a_set_keeps_its_order_and_titles_and_is_refused_wherever_it_is_cut(members):
    link = encode_set(members)
    assert decode_set(link) == members
    assert read_puzzles(f"https://example.org/set/{link}") == [member.puzzle for member in members]
    for end in range(1, len(link)):
        with pytest.raises(PuzzleError):
            decode_set(link[:end])


def test_a_pasted_set_that_is_cut_between_boards_is_refused():
    with pytest.raises(PuzzleError, match="set-cut"):
        read_puzzles("https://example.org" + SET[: SET.rindex("-Z")])


def test_files_keep_their_numbers_and_a_mid_hunt_board_costs_only_its_own(client):
    codes = f"{encode(replace(SAMPLES[3], size=3, eaten=1))}-{SAMPLE_4}-{code('90/01')}"
    assert len(members_on(client.get(f"/set/{codes}"))) == 3
    files = ZipFile(io.BytesIO(client.get(f"/set/{codes}.zip").data))
    assert files.namelist() == ["02.in", "02.out", "03.in", "03.out"]
    assert (files.read("02.out"), files.read("03.in")) == (b"60\n", b"2\n9 0\n0 1\n")
    single = client.get(f"/set/{codes}/2.out")
    assert (single.text, single.headers["Content-Disposition"]) == (
        "60\n",
        'inline; filename="02.out"',
    )


def test_a_few_added_boards_catch_every_mistake():
    boards = [SAMPLES[1]]
    while left := missed(boards):
        boards.append(board_for(left))
        assert len(boards) <= 7


def test_a_worksheet_hides_each_answer_until_one_is_given(client):
    first = client.get(SET + "/work")
    assert "1주차 &lt;b&gt;" in first.text
    assert not re.search(r"\b60\b", words(first))
    marked = client.get(SET + "/work?total=56", follow_redirects=True)
    assert "You gave 56 s as the total time, and it is 60 s." in words(marked)
    quiz = follow(client, follow(client, marked, "Next board"), "Go meal by meal, as a quiz")
    for values in ("&row=1&col=1", "&action=total&given=2"):
        quiz = client.get(html.unescape(re.search('data-pick="(.*?)"', quiz.text)[1]) + values)
    result = follow(client, follow(client, quiz, "Back to the worksheet"), "See my result")
    assert "Worksheet: 1/2\nX 1주차 &lt;b&gt;\nO Board 2 (Quiz 1/1)\n[R1 " in result.text


@pytest.mark.parametrize("results", ["1-2-3", "a", "1_2"])
def test_damaged_results(client, results):
    assert "damaged" in words(client.get(f"{SET}/work?results={results}"))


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


def test_a_shell_reads_the_title_in_the_command_as_text(client):
    title = """$(id) `id` $HOME "it's" \\ 3주차!"""
    data = {"title": title, "members": [{"code": SAMPLE_4}]}
    page = client.post("/mine/set/facts", data={"set": json.dumps(data)})
    command = html.unescape(re.search(r'id="judge-command"[^>]*value="([^"]*)"', page.text)[1])
    quoted = re.fullmatch(r'\S+ judge solutions --cases "[\w:/-]+\?title=([\w%+]+)"', command)
    assert unquote_plus(quoted[1]) == title
