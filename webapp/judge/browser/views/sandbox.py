"""What a browser needs to run programs: the sandboxed frame, and each runtime's files."""

from importlib.resources import files
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, render_template, send_from_directory, url_for

from webapp.core import assets, headers, links
from webapp.core.costs import quick
from webapp.judge.browser import runtimes

blueprint = Blueprint("runtimes", __name__)

# No address is allowed at all, not even ours. A worker inherits this policy and cannot use a nonce,
# so the nonce admits only the frame's own script and need not be secret.
_FRAME_POLICY = (
    f"default-src 'none'; script-src 'nonce-{assets.RELEASE}' blob: 'unsafe-eval'; "
    "worker-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
    "sandbox allow-scripts"
)
_LAUNCHER = "js/judge/browser/worker/launcher.py"
_YEAR = 365 * 24 * 3600


@blueprint.get("/sandbox/<release>")
@quick
@headers.wordless
def frame(release: str) -> Response:
    response = Response(render_template("judge/browser/frame.html", nonce=assets.RELEASE))
    response.headers["Content-Security-Policy"] = _FRAME_POLICY
    response.headers["X-Frame-Options"] = "SAMEORIGIN"
    return response


@blueprint.get("/runtimes/<version>/<name>.gz")
@quick
@headers.wordless
def packed_file(version: str, name: str) -> Response:
    """One gzipped file of a runtime. It is streamed from the disk, and never held in memory."""
    if version != runtimes.VERSION:
        abort(404)
    response = send_from_directory(
        runtimes.folder(), f"{name}.gz", mimetype="application/gzip", max_age=_YEAR
    )
    response.cache_control.immutable = True
    return response


def description(runtime: str) -> dict[str, object]:
    """What static/js/judge/browser/runner.js needs to know of an installed runtime."""
    return {
        "name": runtime,
        "frame": url_for("runtimes.frame", release=assets.RELEASE),
        "worker": links.asset("built/worker.js"),
        "files": [_file_description(name) for name in runtimes.PACKAGE_FILES[runtime]],
        "support": _support_files(runtime),
    }


def _file_description(package_file: str) -> dict[str, object]:
    name = PurePosixPath(package_file).name
    return {
        "name": name,
        "url": url_for("runtimes.packed_file", version=runtimes.VERSION, name=name),
        "size": runtimes.packed_path(package_file).stat().st_size,
    }


def _support_files(runtime: str) -> dict[str, str]:
    """Our own files that go with a runtime, by name."""
    if runtime == "python":
        return {"launcher.py": assets.STATIC[_LAUNCHER].decode()}
    if runtime == "clang":
        header = "include/bits/stdc++.h"
        return {header: files("webapp.judge.languages").joinpath(header).read_text("utf-8")}
    return {}
