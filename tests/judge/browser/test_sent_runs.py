"""Reading the runs that a browser sends: what is read, and what a refusal may cost."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.exceptions import BadRequest

from solver.judge.runs import KEPT_OUTPUT, Run
from tests.benchmarks.searches import HOSTILE_RUNS, peak_of_reading
from webapp.judge.browser.sent_runs import MAX_BODY, MAX_RUNS, read_runs


def read_one(**fields):
    return read_runs(json.dumps({"key": {"status": 0, **fields}}))["key"].run


def test_a_run_is_cut_only_if_it_says_so():
    assert read_one(cut=True).cut
    assert not any(run.cut for run in (read_one(), read_one(cut=False), read_one(cut="yes")))


def test_output_may_be_as_long_as_what_is_kept():
    assert len(read_one(output="1" * KEPT_OUTPUT).output) == KEPT_OUTPUT
    with pytest.raises(BadRequest):
        read_one(output="1" * (KEPT_OUTPUT + 1))


@given(st.text('{}[]",:\\\n a상'), st.floats(0, 60), st.sampled_from([None, 2]), st.booleans())
def test_any_text_of_a_run_is_read_as_it_was_sent(text, seconds, indent, is_ascii):
    run = Run(-9, text, text, seconds, None, text, compiled=False, cut=True)
    fields = asdict(run) | {"gap": "stack"}
    sent = json.dumps({text: fields}, indent=indent, ensure_ascii=is_ascii)
    assert read_runs(sent) == {text: (run, "stack")}


def test_no_runs_and_the_most_runs_are_read():
    assert read_runs("") == read_runs("{}") == {}
    fields = asdict(Run(None, '[{",' * 40, "\\", exceeded="time")) | {"gap": "stack"}
    assert len(read_runs(json.dumps(dict.fromkeys(range(MAX_RUNS), fields)))) == MAX_RUNS


@pytest.mark.parametrize("name", HOSTILE_RUNS)
def test_reading_takes_a_few_times_the_memory_of_the_body(name):
    assert peak_of_reading(HOSTILE_RUNS[name]()) < 7 * MAX_BODY
