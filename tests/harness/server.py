"""The real server in its own process, on loopback."""

import os
import re
import subprocess
import sys
from tempfile import TemporaryFile
from time import sleep

BABYSHARK = [sys.executable, "-m", "webapp"]
PLAIN = {"LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}  # whatever the system's are


class Server:
    def __init__(self, *options, command=BABYSHARK, cwd=None):
        self.command, self.options, self.cwd, self.port = command, options, cwd, 0

    def start(self):
        """On a free port the first time, and on the same one after that."""
        command = [*self.command, "serve", "--no-browser", "--port", str(self.port), *self.options]
        with TemporaryFile("a+b") as log:
            self.process = subprocess.Popen(
                command, stderr=log, cwd=self.cwd, env=os.environ | PLAIN
            )
            said = ""
            while not (found := re.search(r"(http://[\d.]+:(\d+))/(?:#key=(\S+))? ", said)):
                assert self.process.poll() is None, said
                sleep(0.05)
                log.seek(0)
                said = log.read().decode()
        self.url, self.port, self.key = found[1], int(found[2]), found[3]
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *exception):
        self.stop()
