"""The static files, and the release that versions them."""

import hashlib
import posixpath
import re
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
_SPRITE = re.compile(r"url\(\.\./(sprites/[\w-]+\.svg)\)")
_COMMENT_LINES = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r'\b(?:from|import) ?"(\.[^"]+)\.js";')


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


def data_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(STATIC[svg], safe=" /:=',-")


@cache
def served(filename: str) -> bytes:
    """Returns a file's bytes as a browser gets them.

    Our scripts and styles lose the comments that start a line, so that explaining code costs no
    download; line numbers stay. A style sheet gets its sprites inline, so no mark ever waits.
    """
    source = STATIC[filename]
    if filename.startswith(("js/", "css/")) and filename.endswith((".js", ".css")):
        source = _COMMENT_LINES.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
    if not filename.endswith(".css"):
        return source
    return _SPRITE.sub(lambda url: f'url("{data_url(url[1])}")', source.decode()).encode()


@cache
def _packed(filename: str) -> bytes:
    """Returns a file at Brotli's best quality, which is too slow to do for each response."""
    return bytes(brotli.compress(served(filename)))


@cache
def imports(script: str) -> frozenset[str]:
    """Returns every module that a script needs, so that a page can ask for them all at once."""
    paths = _IMPORT.findall(STATIC[posixpath.normpath(f"js/{script}.js")].decode())
    named = [posixpath.normpath(f"{script}/../{path}") for path in paths]
    return frozenset(named).union(*map(imports, named))


def static_file(release: str, filename: str) -> Response:
    """Serves a static file.

    The release is only part of the path so that relative imports are versioned too.
    """
    if filename not in STATIC:
        abort(404)
    mimetype = _TYPES.get(Path(filename).suffix, "text/plain")
    if request.accept_encodings["br"]:
        return Response(_packed(filename), mimetype=mimetype, headers={"Content-Encoding": "br"})
    return Response(served(filename), mimetype=mimetype)
