"""Code tasks in a set, and the leader's table."""

import html
import json
import re
import unicodedata
from dataclasses import replace

import pytest

from solver import PuzzleError
from solver.design.stages import STAGES
from solver.formats.result_lines import ResultLine, find_lines, sheet_id
from solver.formats.set_codes import encode_set, unpack_set
from solver.formats.sets import LAST_STAGE, BoardSet, CodeTask, Entry
from solver.play.group import MAX_MEMBERS, read_group
from tests.harness.boards import board
from tests.harness.markup import words

ENTRIES = [Entry(board("90/01"), "Warm-up"), Entry(board("911/000/002"))]
TASK = CodeTask(8, solves_boards=True)
SET = f"/set/{encode_set(ENTRIES, TASK)}"
SHEET = sheet_id(ENTRIES, TASK)
SIGNED, TIME = (
    "[R2 21h ON S7 (민수+K.) k3Fa9QVfTBU1okUc]",
    1_798_800_000_000,
)  # as a browser wrote it


def summary(page):
    return html.unescape(re.search(r'id="summary".*?>(.*?)</textarea>', page.text, re.S)[1])


def test_the_released_link_and_line_open():
    link = "W-Z000000m0fp3-T1oe8zOd4e8-Z00000106nDEXY-S8-P-EcZM"
    assert unpack_set(link) == BoardSet(tuple(ENTRIES), task=TASK)
    line = "[R1 21h O- S7] 민수"
    assert find_lines(line) == ([ResultLine(SHEET, "O-", 7, "민수")], [])


def test_a_stages_number_in_a_link_keeps_its_meaning():
    assert " ".join(STAGES[:LAST_STAGE]) == (
        "one-fish no-food walls equal walled-off next-meal nearest-by-path grows count-restarts "
        "tie-top tie-left wall-opens big-shark big-sea mixed"
    )


@pytest.mark.parametrize("task", [None, CodeTask(1), CodeTask(15), CodeTask(None, True), TASK])
def test_a_task_survives_its_link(task):
    link = encode_set(ENTRIES, task)
    assert link[0] == ("W" if task else "Y")
    assert unpack_set(link) == BoardSet(tuple(ENTRIES), task=task)


@pytest.mark.parametrize(("old", "new"), [("-S8", "-S9"), ("-S8", "-S16"), ("-P", "")])
def test_an_altered_task_is_refused(old, new):
    with pytest.raises(PuzzleError, match="set-cut"):
        unpack_set(encode_set(ENTRIES, TASK).replace(old, new))


def test_the_stage_task_comes_after_the_boards(client):
    work = f"/set/{encode_set(ENTRIES, CodeTask(3))}/work"
    assert 'id="total"' in client.get(work + "?results=2").text
    assert 'data-up-to="walls"' in client.get(work + "?results=2-9").text
    result = summary(client.get(work + "?results=2-9&program=&stage=2"))
    assert re.search(r"Stages passed: 2 of 3\n\[R1 \w{3} OX S2\]$", result)
    result = summary(client.get(work + "?results=2-9&program="))
    assert re.search(r"No program was checked.\n\[R1 \w{3} OX\]$", result)


def test_a_board_that_no_program_can_read_stays_with_the_member(client):
    mid_hunt = Entry(replace(board("90/02"), size=3))
    work = f"/set/{encode_set([ENTRIES[0], mid_hunt, ENTRIES[1]], CodeTask(None, True))}/work"
    assert "2 / 3" in words(client.get(work))
    assert "Your total time is right" in words(client.get(work + "?total=2", follow_redirects=True))
    assert client.get(work + "?results=x-2").text.count("data-board=") == 2
    assert summary(client.get(work + "?results=x-2&program=XO&stage=15")).endswith(" XOO S15]")


@pytest.mark.parametrize("query", ["program=O", "program=OOO", "program=O?", "program=OO&stage=9"])
def test_an_impossible_result_is_refused(client, query):
    assert client.get(f"{SET}/work?{query}").status_code == 400


def test_a_pasted_chat_becomes_the_table(client):
    def sent(query, name):
        return f"[{name}] [오후 9:10] {summary(client.get(f'{SET}/work?{query}'))} {name}\r\n"

    chat = (
        sent("program=XX&stage=2", "민수")
        + "다들 했나요?\n[R1 000 OO] last week\n"
        + sent("program=OX&stage=7", "<b>Ann")
        + sent("program=OO&stage=8", "Bo")
        + sent("program=OX&stage=3", "")
        + sent("program=OX&stage=7", "민수")
    )
    page = client.post(SET + "/results", data={"text": chat})
    text = " ".join(html.unescape(re.sub("<[^>]+>", " ", page.text)).split())
    assert "<b>" not in page.text
    assert "most programs (2 of 4 members) Stage 8" in text
    assert "missed most (3 of 4 members) Board 2" in text
    assert re.search(r"민수 O X 7/8 Stage 8.* Bo O O 8/8 No name \(4\) O X 3/8 Stage 4", text)
    assert "Members right 4/4 1/4" in text
    assert "before it was changed: 1" in text
    assert "of the same member: 1" in text


def test_results_on_one_line_are_all_read_and_ties_are_all_named():
    group = read_group(f"[R1 {SHEET} OX S2] A [R1 {SHEET} XO S5] B [R1 {SHEET} XX]", ENTRIES, TASK)
    assert [member.name for member in group.members] == ["A", "B", ""]
    assert (group.most_failed_stage, group.most_missed_board) == (([3, 6], 1), ([1, 2], 2))


def test_renaming_keeps_a_worksheet_the_same_and_another_task_does_not():
    assert sheet_id([Entry(entry.item, "new") for entry in ENTRIES], TASK) == SHEET
    assert sheet_id(ENTRIES, CodeTask(9, True)) != SHEET


def test_no_results_and_too_many_get_a_sentence(client):
    assert "no result" in words(client.post(SET + "/results", data={"text": f"[R1 {SHEET} O]"}))
    crowd = client.post(SET + "/results", data={"text": f"[R1 {SHEET} OO]\n" * (MAX_MEMBERS + 1)})
    assert (crowd.status_code, "up to 200 members" in crowd.text) == (400, True)


def test_a_board_that_was_not_run_is_neither_right_nor_missed(client):
    page = client.get(f"{SET}/work?program=XN")
    assert "- Board 2 (not run)" in summary(page)
    assert f'data-result="{SHEET} XN"' in page.text
    group = read_group(SIGNED, ENTRIES, TASK)
    assert (group.members[0].marks, group.most_missed_board) == ("ON", None)
    assert ">not run</td>" in client.post(SET + "/results", data={"text": SIGNED}).text


@pytest.mark.parametrize(
    "chat",
    [
        f'2027-01-01,"민수","Worksheet: 1/2\n{SIGNED}"',
        f"{SIGNED} (edited)",
        SIGNED.replace(" ", "\u00a0"),
        SIGNED.replace("[", "\\[").replace("]", "\\]"),
        unicodedata.normalize("NFD", SIGNED),
        json.dumps({"text": SIGNED.replace(" ", "\n")}),
        SIGNED.replace("[", "&#91;").replace("]", "\uff3d").replace(" ", "&nbsp;"),
        f"[R2D2] [R1] [오후 9:10] {SIGNED}",
    ],
)
def test_a_result_survives_a_chat(chat):
    assert find_lines(chat) == ([ResultLine(SHEET, "ON", 7, "민수 K.", "k3Fa9Q", TIME)], [])


def test_a_result_is_read_wherever_it_is_wrapped_and_listed_wherever_it_is_damaged():
    for at in range(1, len(SIGNED)):
        head, tail = SIGNED[:at], SIGNED[at:]
        assert find_lines(f"> {head}\r\n> {tail}") == find_lines(SIGNED)
        damaged = [head + "7" + tail, head + "7" + tail[1:]]
        for text in [*damaged, head] if at > 2 else damaged[:0]:
            lines, unread = find_lines(f"{text}\nthanks\n{SIGNED}")
            if text.replace(" ", "") != SIGNED.replace(" ", ""):
                assert (len(lines), len(unread)) == (1, 1), text
    assert find_lines(f"hello\n{SIGNED[9:]} bye").unread == [SIGNED[9:]]
    assert find_lines(SIGNED[1:-1]).unread == [SIGNED[1:-1]]


@pytest.mark.parametrize("end", ['","2027-01-01"', " (edited)", " (수정됨)", "\r\nthanks"])
def test_the_name_in_version_1_ends_before_what_a_chat_added(end):
    [line], _unread = find_lines(f"[R1\u00a0{SHEET}\nOX] 민수{end}")
    assert (line.marks, line.name) == ("OX", "민수")


def test_a_damaged_line_is_shown_as_text(client):
    page = client.post(SET + "/results", data={"text": "[R2 <b>OX"})
    assert "<code>[R2 &lt;b&gt;OX</code>" in page.text


def test_the_limit_is_on_the_chat_and_not_on_its_encoding(client):
    def status(syllables):
        return client.post(SET + "/results", data={"text": "가" * syllables + SIGNED}).status_code

    assert (status(345_000), status(355_000)) == (200, 413)
