"""babyshark serve"""

import ctypes
import ipaddress
import logging
import platform
import socket
import sys
import threading
import webbrowser

import click

from webapp.cli.terminal import HOST, PORT, Refusal, on_interrupt, public_url_option
from webapp.judge.background import BackgroundJudge
from webapp.words.i18n import _

THREADS = 6
_M_ARENA_MAX = -8  # from glibc's malloc.h


@click.command(help=_("Serve the editor."))
@click.option("--host", default=HOST, help=_("The address to listen on; 0.0.0.0 for a classroom."))
@click.option("--port", default=PORT, type=click.IntRange(0, 65535), help=_("The port (16236)."))
@click.option("--no-browser", is_flag=True, help=_("Do not open a browser."))
@click.option("--trust-proxy", is_flag=True, help=_("Believe one proxy’s X-Forwarded headers."))
@public_url_option
def serve(
    host: str, port: int, no_browser: bool, trust_proxy: bool, public_url: str | None
) -> None:
    listener = listen(host, port)
    alone = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    judge = BackgroundJudge() if alone and not trust_proxy and not public_url else None
    address = url_of(listener) + (f"/#key={judge.key}" if judge else "/")
    browse = not no_browser and sys.stdout.isatty()
    run_server(listener, address, browse, public_url, trust_proxy, judge)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        message = _(
            "Cannot listen on %(host)s:%(port)s (%(reason)s). Try another --port or --host.",
            host=host,
            port=port,
            reason=str(error.strerror).partition(" (")[0],
        )
        raise Refusal(message) from error


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": HOST, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run_server(
    listener: socket.socket,
    address: str,
    browse: bool,
    public_url: str | None,
    trust_proxy: bool = False,
    judge: BackgroundJudge | None = None,
) -> None:
    """Prints the address, opens it if asked to, and serves until Ctrl+C."""
    # Imported here, so that the other commands start without Flask.
    from waitress.server import create_server

    from webapp.app import MAX_BODY, create_app

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # An edit gives up the interpreter at each read and write. Hand it back soon while GIFs draw.
    sys.setswitchinterval(0.0005)
    if platform.libc_ver()[0] == "glibc":
        # By default each thread keeps a heap as big as its worst request, which doubles the memory.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    server = create_server(
        create_app(public_url, trust_proxy, judge),
        sockets=[listener],
        threads=THREADS,
        connection_limit=400,  # a browser keeps six open, and a class has many browsers
        channel_timeout=30,
        max_request_body_size=16 * MAX_BODY,  # below this, the app refuses with its own message
        clear_untrusted_proxy_headers=not trust_proxy,
    )
    click.echo(_("Baby Shark is at %(url)s (Ctrl+C stops it)", url=address), err=True)
    if browse:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def stop(*signal_and_frame: object) -> None:
        if judge:
            judge.stop()
        raise KeyboardInterrupt

    on_interrupt(stop)
    server.run()
