"""render.yaml's own build and start commands, run in a copy of the checkout, on loopback."""

import gzip
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

import psutil
import pytest
import yaml

from tests.harness.boards import SAMPLE_4
from tests.judge.browser.planning import conversation, over_http

pytestmark = pytest.mark.engines

ROOT = Path(__file__).parents[2]
[SERVICE] = yaml.safe_load((ROOT / "render.yaml").read_text())["services"]
PUBLIC_URL = "https://babyshark.example"
PLAN_MEMORY, CLASS = 512e6, 30


def copy_checkout(folder):
    listed = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True)
    for name in listed.stdout.splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)


def read(url):
    with urlopen(url) as response:
        return response.read()


def wait_until_healthy(url, process):
    while True:
        assert process.poll() is None
        try:
            return read(url + SERVICE["healthCheckPath"])
        except URLError:
            time.sleep(0.2)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """The started service's address, and its first process."""
    project = tmp_path_factory.mktemp("project")
    copy_checkout(project)
    subprocess.run([sys.executable, "-m", "venv", project / ".venv"], check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {
        **os.environ,
        **{variable["key"]: variable["value"] for variable in SERVICE["envVars"]},
        "PATH": f"{project}/.venv/bin:{os.environ['PATH']}",
        "PORT": str(port),
        "RENDER_EXTERNAL_URL": PUBLIC_URL,
    }
    subprocess.run(SERVICE["buildCommand"], shell=True, cwd=project, env=environment, check=True)
    # Only the project's folder goes from the build to the service.
    environment["HOME"] = environment["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("home"))
    start = "exec " + SERVICE["startCommand"].replace("0.0.0.0", "127.0.0.1")
    with subprocess.Popen(start, shell=True, cwd=project, env=environment) as process:
        try:
            wait_until_healthy(f"http://127.0.0.1:{port}", process)
            yield f"http://127.0.0.1:{port}", psutil.Process(process.pid)
        finally:
            process.terminate()


def test_links_have_the_address_that_the_host_gives(host):
    assert f"{PUBLIC_URL}/p/{SAMPLE_4}" in read(f"{host[0]}/p/{SAMPLE_4}").decode()


def peak_memory(process):
    """The sum of the most that each process of a family has held, in bytes."""
    statuses = (Path(f"/proc/{each.pid}/status") for each in (process, *process.children()))
    return sum(1024 * int(path.read_text().split("VmHWM:")[1].split()[0]) for path in statuses)


def test_a_class_that_downloads_and_judges_at_once_fits_the_plan(host):
    url, process = host
    post = over_http(f"{url}/plan/judge")

    def member(number):
        replies = conversation(post, source=f"int main() {{}} // {number}", language="cpp")
        files = replies[0]["setup"]["runtime"]["files"]
        assert [len(read(url + file["url"])) for file in files] == [file["size"] for file in files]
        return replies[-1]["result"]["verdict"], files

    with ThreadPoolExecutor(CLASS) as pool:
        verdicts, files = zip(*pool.map(member, range(CLASS)), strict=True)
    assert set(verdicts) == {"accepted"}
    assert b"runClang" in gzip.decompress(read(url + files[0][0]["url"]))
    print(f"Peak memory: {peak_memory(process) / 1e6:.0f} MB")
    assert peak_memory(process) < PLAN_MEMORY
