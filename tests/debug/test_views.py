import re

import pytest
from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from solver import encode, read_puzzles
from solver.mistakes.boards import CHECKUP
from solver.mistakes.catalogue import BY_ID, MISTAKES
from tests.harness.boards import NO_MISTAKE, SAMPLE_4, code
from tests.harness.markup import words

DEBUG = f"/p/{SAMPLE_4}/debug"


def named(response):
    return re.findall(r'data-mistake="(.*?)"', response.text)


def checkup(client, mistake):
    query = {"board": list(map(encode, CHECKUP)), "out": list(map(mistake.result, CHECKUP))}
    return client.get(DEBUG, query_string=query)


def test_56_fits_two_mistakes(client):
    page = client.get(DEBUG + "?got=56")
    assert named(page) == ["bfs-order", "left-first"]
    assert "At meal 7 it breaks a tie wrongly" in words(page)
    assert "This board tells the suspects apart" in words(page)


@pytest.mark.parametrize("got", ["hangs", "무한 루프", "시간 초과", "TLE", "끝나지 않아요"])
def test_a_hang(client, got):
    page = client.get(f"/p/{code('93/31')}/debug", query_string={"got": got})
    assert named(page) == ["waits-for-unreachable"]


def test_it_never_guesses(client):
    page = client.get(DEBUG + "?got=1234")
    assert named(page) == []
    assert "None of the mistakes that we know" in words(page)
    assert "That is right" in words(client.get(DEBUG + "?got=60"))


def test_a_bad_output_keeps_the_form(client):
    page = client.get(DEBUG + "?got=fifty")
    assert page.status_code == 400
    assert 'value="fifty"' in page.text


def test_a_typo_keeps_what_is_known(client):
    page = client.get(DEBUG, query_string={"got": "56초", "board": encode(CHECKUP[0]), "out": "l4"})
    assert named(page) == ["bfs-order", "left-first"]
    assert "“l4” is not an output" in words(page)


def test_a_checkup_with_gaps_clears_nobody(client):
    outputs = [NO_MISTAKE.result(CHECKUP[0]), *[""] * 5]
    page = client.get(DEBUG, query_string={"board": list(map(encode, CHECKUP)), "out": outputs})
    assert "We have 5 more boards to try" in words(page)


def test_the_checkup_names_every_mistake(client):
    for mistake in MISTAKES:
        assert named(checkup(client, mistake)) == [mistake.id]
    assert re.search("All of those are right.*does not prove", words(checkup(client, NO_MISTAKE)))


def typed(client, *outputs):
    return client.get(DEBUG, query_string={"board": list(map(encode, CHECKUP)), "out": outputs})


def test_the_checkup_says_which_outputs_are_wrong(client):
    said = words(typed(client, 14, 37, 46, 0))
    assert re.findall(r"Board (\d) \S+ Answer (\d+) · Yours (\d+) Check its meals", said) == [
        ("3", "45", "46"),
        ("4", "54", "0"),
    ]


def test_few_numbers_give_suspects(client):
    assert "right-first" in named(typed(client, 14, 35, 44, 54))
    page = typed(client, 14, 29, 44, 54)
    assert {"bottom-first", "last-tied"} <= {*named(page)}
    assert "may be chance" in words(page)


def answered(client, page, program):
    """The page after its one form is answered as this program would."""
    form = BeautifulSoup(page.text, "html.parser").select_one("#ask form")
    fields = MultiDict((each["name"], each["value"]) for each in form.select("[type=hidden]"))
    fields["text"] = form.textarea.text
    fields["got"] = program.result(*read_puzzles(fields["text"]))
    return client.post(form["action"], data=fields, follow_redirects=True)


@pytest.mark.parametrize("mistake", [*BY_ID.values(), NO_MISTAKE], ids=lambda mistake: mistake.id)
def test_one_form_leads_from_any_board_to_the_mistake(client, mistake):
    page = answered(client, client.get(f"/p/{code('91/00')}/debug?path=output"), mistake)
    for _ in range(10):
        if 'name="asked"' in page.text:
            page = answered(client, page, mistake)
    assert 'name="asked"' not in page.text
    assert named(page) == ([] if mistake is NO_MISTAKE else [mistake.id])


def test_a_board_of_ones_own_starts_afresh(client):
    earlier = {"asked": encode(CHECKUP[0]), "first": 56, "board": encode(CHECKUP[1]), "out": 1}
    response = client.post(DEBUG, data={"text": "2\n9 0\n0 1", "got": "3", **earlier})
    assert response.location == f"/p/{code('90/01')}/debug?got=3#diagnosis"


def test_a_link_to_the_check_up_opens_the_form(client):
    page = client.get(DEBUG + "?path=checkup").text
    assert re.findall(r'class="path" id="(\w+)-path">', page) == ["output"]


def test_the_learner_picks_their_order_of_directions(client):
    page = client.get(DEBUG + "?got=56&mistake=bfs-order-UDLR")
    assert '<option value="bfs-order-UDLR" selected>' in page.text
    assert "At meal 1 it breaks a tie wrongly" in words(page)


def test_the_page_opens_on_the_code(client):
    assert re.findall(r'class="path" id="(\w+)-path">', client.get(DEBUG).text) == ["code"]


def test_a_pasted_board_and_its_output(client):
    page = client.post(DEBUG, data={"text": "2\n9 3\n3 1", "got": "2"}, follow_redirects=True)
    assert "manhattan" in named(page)
    refused = client.post(DEBUG, data={"text": "2\n9 3\n3", "got": "2"})
    assert "Line 3 has 1 cell" in words(refused)
    assert ">2\n9 3\n3</textarea>" in refused.text


def test_a_link_from_the_judge_suspects_nothing_of_its_own(client):
    assert named(client.get(DEBUG + "?got=56&by=judge")) == []
    page = client.get(DEBUG + "?got=56&by=judge&trace=1ts_1_4.2.4.2_cut")
    assert (named(page), "After meal 2 it should have grown." in words(page)) == ([], True)
    assert client.get(DEBUG + "?got=56&by=judge&trace=1ts_1_4.2.4").status_code == 400


def test_outputs_alone_make_a_suspect_even_in_the_judges_link(client):
    said = words(client.get(DEBUG + "?got=56&by=judge&mistake=left-first"))
    assert "its shark was not seen" in said
    assert "behaves like" not in said


def test_a_pasted_board_goes_on_to_the_log_check(client):
    response = client.post(DEBUG, data={"text": "2\n9 0\n0 1", "path": "log"})
    assert response.location == f"/p/{code('90/01')}/debug?path=log"
