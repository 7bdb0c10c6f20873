"""A driver that runs trusted Python in this process, many times faster than in processes."""

import io
import os
import sys
import traceback
from contextlib import chdir, redirect_stdout, suppress
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from solver.judge.runs import Batch, Run, next_step
from webapp.judge.languages import BY_ID
from webapp.judge.recording import rewrite
from webapp.judge.recording.dialects import recorder
from webapp.judge.source import Source, parse

RECORDER = ModuleType("babyshark_recorder")
exec(recorder("babyshark_recorder.py"), vars(RECORDER))


def executed(text, given, **names):
    """The run of a program that is known to end."""
    output, status, errors = io.StringIO(), 0, ""
    names["__name__"] = "__main__"
    with patch("sys.stdin", io.StringIO(given)), redirect_stdout(output):
        try:
            with suppress(SystemExit):
                exec(compile(text, "solution.py", "exec"), names)
        except Exception:
            status, errors = 1, traceback.format_exc()
    if "babyshark_recording" in names:
        os.close(names["babyshark_recording"].file)
    return Run(status, output.getvalue(), errors, 0.01)


def drive(text, make_job, folder):
    """The finding of a job about a Python source."""
    python = BY_ID["python"]
    source = Source(python, parse(text, python), cache(partial(rewrite, text, "python")))
    results = {}
    job = make_job(source.subject, results)
    with chdir(folder), patch.dict(sys.modules, babyshark_recorder=RECORDER):
        while isinstance(step := next_step(job), Batch):
            request = step.requests[0]
            Path("setting.txt").write_text(request.setting)
            run = executed(source.files(request.copy)["solution.py"], request.input)
            if request.copy == "recorded":
                run = Run(run.status, run.output, run.errors, recording=_recording())
            results[request] = run
    return step


def _recording():
    return Path("recording.txt").read_text("utf-8")
