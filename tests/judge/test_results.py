"""The payload that the page shows for a report, and for a run on one board."""

from types import SimpleNamespace

import pytest

from solver import answer, encode, hunt, read_puzzles
from solver.judge.judging import Rung
from solver.judge.runs import Batch, Run, next_step
from solver.judge.single import run_once
from solver.judge.subject import Subject
from solver.samples import SAMPLES
from tests.harness.boards import SAMPLE_4
from tests.harness.markup import on_one_line, words
from tests.judge.driving import judged
from tests.solver.test_logs import log_of
from webapp.judge.results import Shown, judging_payload, run_payload


@pytest.fixture(autouse=True)
def in_a_request(client):
    with client.application.test_request_context("/judge", method="POST"):
        yield


@pytest.fixture(scope="module")
def never_grows():
    def eats_only_ones(puzzle):
        return sum(meal.distance for meal in hunt(puzzle).meals if meal.fish == 1)

    return judged(eats_only_ones)


def ran(run):
    """The payload of a program that does this on sample 4."""
    results = {}
    job = run_once(SAMPLES[3], Subject(), results)
    while isinstance(step := next_step(job), Batch):
        results[step.requests[0]] = run(step.requests[0]) if callable(run) else run
    return run_payload("python", step, SAMPLES[3])


def test_a_failure_leads_with_its_stage_and_its_link_does_too(client, never_grows):
    result = judging_payload("java", never_grows)
    html = result["html"]
    assert 'data-verdict="wrong-answer" data-stage="grows"' in on_one_line(html)
    assert (html.count('class="passes"'), html.count('class="fails"')) == (7, 1)
    assert result["board"] == encode(never_grows.evidence.attempt.puzzle)
    assert "System.out.printf(&#34;meal row=" in html
    linked = client.get(f"/p/{result['board']}/debug?got=2&by=judge&stage=grows")
    assert "Stages 1 to 7 pass. Stage 8" in html
    assert "Stages 1 to 7 pass. Stage 8" in words(linked)
    assert client.get(f"/p/{SAMPLE_4}/debug?got=2&by=judge&stage=nope").status_code == 400


def test_the_climb_shows_only_when_the_stage_has_changed(never_grows):
    def html(report, stage):
        return judging_payload("c", report, Rung(stage, SAMPLES[0]))["html"]

    assert "stage 3 → stage 8" in html(never_grows, "walls")
    assert 'id="climb"' not in html(never_grows, "grows")
    assert "stage 8 → every stage passes" in html(judged(answer), "grows")
    with_prints = judged(lambda puzzle: f"debug\n{answer(puzzle)}", up_to="walls")
    assert with_prints.verdict == "not-ready"
    assert "every stage" not in html(with_prints, "walls")


def test_the_print_line_is_not_offered_for_the_only_fish_of_a_sea_that_is_shown(never_grows):
    def is_offered(report, sea):
        shown = Shown(report.evidence, "python")
        vars(shown)["stepping"] = SimpleNamespace(data={"sea": sea})
        return shown.misses_meals

    at_one_fish = judged(lambda puzzle: 0)
    assert not is_offered(at_one_fish, sea=0)
    assert is_offered(at_one_fish, sea=None)
    assert is_offered(never_grows, sea=0)


def test_one_run_shows_both_streams_as_text():
    result = ran(Run(0, "<b>debug\n60", "<i>warning"))
    assert '\n&lt;b&gt;debug\n60<span class="bad">\n&lt;i&gt;warning</span></pre>' in result["html"]
    assert result["is_right"]
    assert not ran(Run(0, "59\n"))["is_right"]


def test_an_output_that_lost_its_start_says_so():
    assert "only the end is shown" in ran(Run(0, "...\n60", cut=True))["html"]
    assert "only the end is shown" not in ran(Run(0, "...\n60"))["html"]


def test_a_right_run_is_told_of_no_fault():
    def printing(extra):
        def program(request):
            right = hunt(*read_puzzles(request.input))
            return Run(0, f"{log_of(right)}{right.answer + extra}")

        return program

    right, wrong = (ran(printing(extra))["html"] for extra in (0, 1))
    assert 'id="comparison"' in right
    assert 'class="telling"' not in right
    assert "It eats the right fish in the right order" in wrong
