import json

import pytest


@pytest.fixture
def judge(babyshark, tmp_path):
    def run(source, *options, name="my solution.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        done = babyshark("judge", tmp_path / name, "--json", *options)
        assert done.stdout, (done.returncode, done.stderr[-2500:])
        report = json.loads(done.stdout)
        assert done.returncode == (report["verdict"] != "accepted")
        return report

    return run
