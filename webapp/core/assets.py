"""The static files, and the release that versions them."""

import hashlib
import json
from functools import cache
from pathlib import Path
from urllib.parse import quote

import brotli
from flask import Response, abort, request

_PACKAGE = Path(__file__).parent.parent
# A wheel has templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# Spelled out, because Windows takes the system's answer from a registry that is often wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _release() -> str:
    """Returns a digest of all that a response depends on, the same in every process of a build."""
    digest = hashlib.sha256()
    for folder in (_PACKAGE, _PACKAGE.parent / "solver", ROOT / "templates", ROOT / "static"):
        digest.update(b"".join(_files(folder).values()))
    return digest.hexdigest()[:10]


STATIC = _files(ROOT / "static")
RELEASE = _release()
_IMPORTS: dict[str, list[str]] = json.loads(STATIC["built/manifest.json"])["imports"]


def data_url(svg: str | bytes) -> str:
    """Returns an address that holds this picture."""
    return "data:image/svg+xml," + quote(svg, safe=" /:=',-")


@cache
def _packed(filename: str) -> bytes:
    """Returns a file at Brotli's best quality, which is too slow to do for each response."""
    return bytes(brotli.compress(STATIC[filename]))


def page_script(source: str) -> tuple[str, list[str]]:
    """Returns the built script of a source such as "editor/page", and all that it imports.

    A page asks for them all at once. static/vendor/build.mjs makes them, and the list.
    """
    script = f"built/{source.replace('/', '-')}.js"
    return script, _IMPORTS[script]


def static_file(release: str, filename: str) -> Response:
    """Serves a static file.

    The release is only part of the path so that relative imports are versioned too.
    """
    if filename not in STATIC:
        abort(404)
    mimetype = _TYPES.get(Path(filename).suffix, "text/plain")
    if request.accept_encodings["br"]:
        return Response(_packed(filename), mimetype=mimetype, headers={"Content-Encoding": "br"})
    return Response(STATIC[filename], mimetype=mimetype)
