"""Gunicorn on loopback, started with the command that docs/hosting.md gives."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"


@contextmanager
def gunicorn(**environment):
    """Gives the server's `url` and `process`. Requests wait at its socket until it is up."""
    command = re.search(r"`(gunicorn [^`]+)`", MANUAL.read_text(encoding="utf-8"))[1].split()
    with socket.create_server(("127.0.0.1", 0)) as listener, TemporaryDirectory() as home:
        command[command.index("--bind") + 1] = f"fd://{listener.fileno()}"
        with subprocess.Popen(
            [sys.executable, "-m", *command],
            pass_fds=[listener.fileno()],
            env={**os.environ, "HOME": home, **environment},  # it keeps a control socket there
        ) as process:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            listener.close()  # so that requests fail, and do not wait, if the server ends
            try:
                yield SimpleNamespace(url=url, process=process)
            finally:
                process.terminate()
