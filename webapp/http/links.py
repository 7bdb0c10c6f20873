"""The links that pages write."""

import ipaddress
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from flask import current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.http.assets import RELEASE
from webapp.words.i18n import LANGUAGES, language

_TRAILING = ".,)"
_TEXTS = ("title=", "set_title=", "to=")  # which may end so of themselves


def link(endpoint: str, **values: Any) -> str:
    """A link inside the site. It keeps a language given in the address, and a board's title."""
    if request.args.get("lang") in LANGUAGES:
        values.setdefault("lang", request.args["lang"])
    if "code" in values:
        values.setdefault("title", g.get("title") or None)
    return url_for(endpoint, **values)


def public_link(endpoint: str, **values: Any) -> str:
    """A full link to give to someone else."""
    return public_base() + url_for(endpoint, **values).removeprefix(request.script_root)


def public_base() -> str:
    return str(current_app.config["PUBLIC_URL"] or request.url_root).rstrip("/")


def links_are_local() -> bool:
    """Whether our links open on this computer only."""
    host = urlsplit(public_base()).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def asset(filename: str) -> str:
    return url_for("static", release=RELEASE, filename=filename)


def steps_link(code: str, **wrong: Any) -> str:
    """Step data names its language and release, so that any cache may keep it for good."""
    return url_for("replay.steps", code=code, lang=language.get(), v=RELEASE, **wrong)


def query_with(**values: str | None) -> str:
    """This page's query string with some values set or, where None, removed."""
    kept = [pair for pair in request.args.items(multi=True) if pair[0] not in values]
    return "?" + urlencode(kept + [pair for pair in values.items() if pair[1] is not None])


def without_trailing_marks() -> ResponseReturnValue | None:
    """A chat app takes the full stop or the bracket after a link to be part of it."""
    path, query = request.path, request.query_string.decode("latin-1")
    if not query:
        path = path.rstrip(_TRAILING)
    elif not query.rpartition("&")[2].startswith(_TEXTS):
        query = query.rstrip(_TRAILING)
    unchanged = (path, len(query)) == (request.path, len(request.query_string))
    if unchanged or request.method != "GET":
        return None
    return redirect(quote(request.script_root + path) + "?" * bool(query) + query)
