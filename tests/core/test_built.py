"""static/built/ is committed, so that running Baby Shark needs no Node.js."""

import hashlib
import json

from webapp.core.assets import STATIC


def test_the_build_is_of_the_present_sources():
    digest = hashlib.sha256()
    for name in sorted(STATIC):
        if name.startswith(("css/", "js/", "sprites/")) and name.endswith((".css", ".js", ".svg")):
            digest.update(STATIC[name])
    built_from = json.loads(STATIC["built/manifest.json"])["sources"]
    assert built_from == digest.hexdigest(), "run: node static/vendor/build.mjs"
