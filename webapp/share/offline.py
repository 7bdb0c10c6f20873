"""The style and script of a replay that opens from disk, where imports and fetches fail."""

import base64
import hashlib
from functools import cache
from typing import NamedTuple

from webapp.core.assets import STATIC, page_script

_STYLES = ("core", "replay", "sets")


class Bundle(NamedTuple):
    style: str
    script: str
    policy: str


@cache
def bundle(entry: str) -> Bundle:
    """Returns what to put into the page that this source, such as "share/offline", starts."""
    style = "".join(STATIC[f"built/{name}.css"].decode() for name in _STYLES)
    script = STATIC[page_script(entry)[0]].decode()
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    return Bundle(style, script, policy)


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
