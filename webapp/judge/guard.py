"""Who may send a source: only our own pages. To run it here takes this start's key too."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from flask import current_app, request

from solver import PuzzleError

KEY_HEADER = "X-Babyshark-Key"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_the_sender() -> None:
    """Raises PuzzleError for a request that a page of another site has made.

    A browser names the page's site with every POST, so a request that names none is a script's.
    A server for this computer alone also wants a loopback Host, which stops DNS rebinding.
    """
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    if site:
        is_ours = site == "same-origin"
    else:  # plain http, where a browser sends only the Origin
        ours = (request.host, urlsplit(current_app.config["PUBLIC_URL"] or "").netloc)
        is_ours = origin is None or origin.partition("://")[2] in filter(None, ours)
    if not is_ours or (current_app.config["IS_PRIVATE"] and not _has_loopback_host()):
        raise PuzzleError("foreign-page")


def may_run_code(key: str) -> bool:
    """Whether this request has the key and comes from our own page on this computer.

    A loopback Host stops DNS rebinding, and the Origin stops other sites and other ports.
    """
    return (
        hmac.compare_digest(request.headers.get(KEY_HEADER, "").encode(), key.encode())
        and _has_loopback_host()
        and request.headers.get("Origin") == request.host_url.rstrip("/")
    )


def _has_loopback_host() -> bool:
    return is_loopback(urlsplit(request.host_url).hostname or "")
