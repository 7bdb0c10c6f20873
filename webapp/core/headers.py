"""Security and cache headers."""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from flask import Response, current_app, request

from webapp.core import addresses
from webapp.core.assets import RELEASE
from webapp.core.i18n import LANGUAGES, language

View = TypeVar("View", bound=Callable[..., object])

_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; object-src 'none'; "
    "form-action 'self'"
)
# A browser shows a picture in a page of its own making, with inline styles.
_PICTURE_POLICY = "script-src 'none'; frame-ancestors 'none'"
_WORDLESS: set[object] = set()
_UNCACHED: set[object] = set()


def wordless(view: View) -> View:
    """Marks a view whose response is the same in every language."""
    _WORDLESS.add(view)
    return view


def uncached(view: View) -> View:
    """Marks a view whose response the link does not decide."""
    _UNCACHED.add(view)
    return view


def secure(response: Response) -> Response:
    """Adds the security headers. Only the embeds may be framed by another site."""
    if request.endpoint in ("replay.embed", "receiving.embed"):
        response.headers["Content-Security-Policy"] = _POLICY
    else:
        picture = response.mimetype in ("image/png", "image/gif")
        policy = _PICTURE_POLICY if picture else f"{_POLICY}; frame-ancestors 'none'"
        response.headers.setdefault("Content-Security-Policy", policy)
        response.headers.setdefault("X-Frame-Options", "DENY")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "strict-origin"
    return response


def not_modified() -> Response | None:
    """Returns a 304 if the browser's copy is current, before any work is done; else None."""
    if "If-None-Match" in request.headers and cacheable():
        tags = request.if_none_match
        if not tags.star_tag and tags.contains_weak(etag()):
            return Response(status=304)
    return None


def cache(response: Response) -> Response:
    """Adds the headers that say who may keep the response, and for how long."""
    if response.cache_control.immutable:  # a runtime's file, which has a version of its own
        return response
    if response.status_code not in (200, 304) or not cacheable():
        response.headers["Cache-Control"] = "no-store"
        return response
    response.set_etag(etag(), weak=True)
    if _view() not in _WORDLESS and request.args.get("lang") not in LANGUAGES:
        response.headers["Cache-Control"] = "private, no-cache"
        response.vary.update(["Accept-Language", "Cookie"])
    elif (request.view_args or {}).get("release", request.args.get("v")) == RELEASE:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    else:
        response.headers["Cache-Control"] = "public, max-age=600"
        if addresses.runs_locally():
            response.vary.add("Cookie")  # the group's hosted address changes a page's links
    return response


def _view() -> object:
    """Returns the view function of this request, as it was before the throttle wrapped it."""
    view = current_app.view_functions.get(request.endpoint or "")
    return getattr(view, "__wrapped__", view)


def cacheable() -> bool:
    """Whether the request's address and language decide its response."""
    return request.method in ("GET", "HEAD") and _view() not in _UNCACHED


def etag() -> str:
    """Returns a tag made from all that decides this request's response."""
    words = "" if _view() in _WORDLESS else language.get()
    facts = (request.url_root, request.path, request.query_string, words)
    settings = addresses.public_base(), bool(current_app.config["JUDGE"])
    digest = hashlib.sha256(repr((facts, settings)).encode())
    return f"{RELEASE}-{digest.hexdigest()[:16]}"
