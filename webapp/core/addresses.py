"""The address that links for other people start with.

A copy on this computer cannot give out its own address. Its user may name their group's hosted
copy instead, and a cookie keeps that, so that pages and files alike are written with it.
"""

import ipaddress
import re
from urllib.parse import urlsplit

from flask import current_app, request

COOKIE = "hosted"

_MAX_LENGTH = 200
_PLAIN_ADDRESS = re.compile(
    r"https?://[a-z0-9.-]+(:[0-9]{1,5})?(/[a-z0-9._~%-]+)*", re.ASCII | re.IGNORECASE
)
_OUR_PAGE = re.compile(r"(?<!/)/(p|c|set|play|learn|rules|examples|mine)(/.*)?$")


def public_base() -> str:
    """The start of a link for someone else, with no slash at its end."""
    return hosted_address() or _own_address()


def links_are_local() -> bool:
    """Whether the links that we give out open on this computer only."""
    return _is_local(public_base())


def runs_locally() -> bool:
    """Whether this copy's own address opens on this computer only."""
    return _is_local(_own_address())


def hosted_address() -> str | None:
    """The group's address that this browser keeps. A copy that others can reach has none."""
    return read_address(request.cookies.get(COOKIE, "")) if runs_locally() else None


def read_address(text: str) -> str | None:
    """The address of a hosted copy, given that or a link to one of its pages.

    "https://example.org/shark/learn?lang=ko" gives "https://example.org/shark". The result is
    None for a text that is no web address, and for an address on this computer.
    """
    without_query = re.split("[?#]", text.strip(), maxsplit=1)[0]
    address = _OUR_PAGE.sub("", _with_scheme(without_query)).rstrip("/")
    if len(address) > _MAX_LENGTH or not _PLAIN_ADDRESS.fullmatch(address) or _is_local(address):
        return None
    return address


def _with_scheme(text: str) -> str:
    """Completes an address. A host has https, and a classroom's computer has not."""
    host = text.partition("/")[0]
    if "://" in text or not re.search("[.:]", host):
        return text
    return ("http://" if re.fullmatch(r"[\d.]+|.+:\d+", host) else "https://") + text


def _own_address() -> str:
    return str(current_app.config["PUBLIC_URL"] or request.url_root).rstrip("/")


def _is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return number.is_loopback or number.is_unspecified
