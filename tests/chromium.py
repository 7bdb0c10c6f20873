"""How tests, benchmarks and the sprite script start Chromium."""

import os
import shutil


def launch_options():
    path = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic"]}
