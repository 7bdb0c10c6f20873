"""How tests, benchmarks and the sprite script start Chromium."""

import os
import shutil


def launch_options():
    """The headless shell opens a page much sooner than the whole browser does."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic"]}
