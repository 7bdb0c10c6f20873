"""The static files, and the release that versions them."""

import base64
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from flask import Response, abort

_PACKAGE = Path(__file__).parent.parent
# A wheel has templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# Spelled out, because Windows takes the system's answer from a registry that is often wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _release() -> str:
    """A digest of all that a response depends on: the same in every process of one build."""
    digest = hashlib.sha256()
    for folder in (_PACKAGE, _PACKAGE.parent / "solver", ROOT / "templates", ROOT / "static"):
        digest.update(b"".join(_files(folder).values()))
    return digest.hexdigest()[:10]


STATIC = _files(ROOT / "static")
RELEASE = _release()


def data_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(STATIC[svg]).decode()}"


@cache
def imports(script: str) -> frozenset[str]:
    """Every module that a script needs, so that a page can ask for them all at once."""
    paths = re.findall(r'^import .*"(\S+)\.js";', STATIC[f"js/{script}.js"].decode(), re.M)
    named = [posixpath.normpath(f"{script}/../{path}") for path in paths]
    return frozenset(named).union(*map(imports, named))


def static_file(release: str, filename: str) -> Response:
    """The release is part of the path, so that relative imports and sprites are versioned too."""
    if filename not in STATIC:
        abort(404)
    return Response(STATIC[filename], mimetype=_TYPES.get(Path(filename).suffix, "text/plain"))
