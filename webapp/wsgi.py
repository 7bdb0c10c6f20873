"""The application for a WSGI server, set up by the environment. It never runs anyone's code."""

import os

from webapp.app import create_app

app = create_app(
    public_url=os.environ.get("BABYSHARK_PUBLIC_URL", "").rstrip("/") or None,
    trust_proxy=os.environ.get("BABYSHARK_TRUST_PROXY") == "1",
)
