"""The style and script of a replay that opens from disk, where imports and fetches fail."""

import base64
import hashlib
import re
from functools import cache
from typing import NamedTuple

from webapp.core.assets import served

_STYLES = ("base", "board", "marks", "player", "sets")
_SCRIPTS = (
    "replay/track",
    "replay/player",
    "replay/meal-log",
    "core/legend",
    "core/zoom",
    "core/clipboard",
    "core/toast",
)
_OWN_SCRIPTS = {
    "sets/offline": (
        *("core/storage", "core/once", "core/codes"),
        *("library/progress", "sets/turns", "sets/signing"),
    ),
}


class Bundle(NamedTuple):
    style: str
    script: str
    policy: str


@cache
def bundle(entry: str) -> Bundle:
    """With the script that starts the page last."""
    style = "".join(served(f"css/{name}.css").decode() for name in _STYLES)
    names = (*_SCRIPTS, *_OWN_SCRIPTS.get(entry, ()), entry)
    script = "".join(served(f"js/{name}.js").decode() for name in names)
    script = re.sub(r"^import [^;]*;\n", "", script, flags=re.MULTILINE)
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    return Bundle(style, script, policy)


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
