from functools import partial
from pathlib import PurePath

import pytest

from solver.judge.judging import Settings
from solver.judge.judging import judge as judging
from webapp.judge.languages import BY_SUFFIX
from webapp.judge.local.judging import drive_source
from webapp.judge.local.parsing import read_source
from webapp.judge.local.running import Runner


@pytest.fixture
def judge():
    """Judges a source with real processes. By default that is the first stage alone: six runs."""

    def run(text, name="a.py", up_to="one-fish", **settings):
        source = read_source(text, BY_SUFFIX[PurePath(name).suffix])
        job = partial(judging, Settings(up_to=up_to, **settings))
        with Runner() as runner:
            return drive_source(source, job, runner, lambda batch: None)

    return run
