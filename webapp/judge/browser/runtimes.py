"""The runtimes that a visitor's browser runs programs with: their files, and where those are kept.

They are too large to commit. `babyshark runtimes` installs the pinned packages and keeps a gzipped
copy of each file that this module lists, which is served as it is and unpacked in the browser.
"""

import hashlib
import os
from pathlib import Path, PurePosixPath

import platformdirs

from webapp.core.assets import ROOT, STATIC

PINS = ROOT / "static/vendor/runtimes"
# The files that each runtime needs, as paths under node_modules.
PACKAGE_FILES = {
    "python": [
        "pyodide/pyodide.mjs",
        "pyodide/pyodide.asm.mjs",
        "pyodide/pyodide.asm.wasm",
        "pyodide/pyodide-lock.json",
        "pyodide/python_stdlib.zip",
    ],
    "clang": [
        "@yowasp/clang/gen/bundle.js",
        "@yowasp/clang/gen/llvm.core.wasm",
        "@yowasp/clang/gen/llvm.core2.wasm",
        "@yowasp/clang/gen/llvm.core3.wasm",
        "@yowasp/clang/gen/llvm.core4.wasm",
        "@yowasp/clang/gen/llvm-resources.tar",
    ],
    "javascript": [],
}
BY_LANGUAGE = {"python": "python", "cpp": "clang", "c": "clang", "javascript": "javascript"}
# It changes only with the pins, so a browser keeps its runtimes from one release to the next.
VERSION = hashlib.sha256(STATIC["vendor/runtimes/package-lock.json"]).hexdigest()[:10]


def folder() -> Path:
    """Where this version's files are: under $BABYSHARK_RUNTIMES, or in the user's cache."""
    cache = platformdirs.user_cache_path("babyshark", appauthor=False) / "runtimes"
    return Path(os.environ.get("BABYSHARK_RUNTIMES") or cache).absolute() / VERSION


def packed_path(package_file: str) -> Path:
    """Where the gzipped copy of one of `PACKAGE_FILES` is kept."""
    return folder() / f"{PurePosixPath(package_file).name}.gz"


def is_installed(runtime: str) -> bool:
    return all(packed_path(name).is_file() for name in PACKAGE_FILES[runtime])


def size(runtime: str) -> int:
    """The bytes that a browser downloads for an installed runtime."""
    return sum(packed_path(name).stat().st_size for name in PACKAGE_FILES[runtime])
