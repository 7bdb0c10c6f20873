"""Naming a download, and quoting a title where it must stay plain text."""

import io
import re
from collections.abc import Iterable
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Response, g, request

_NOT_IN_A_NAME = re.compile(r"[^\w()]+")
_MARKDOWN = re.compile(r"[!-/:-@\[-`{-~]")


def download(body: str | bytes, mimetype: str, suffix: str, kind: str = "") -> Response:
    """Returns a response that a browser shows, and saves under the title when asked to."""
    stem = f"babyshark-{kind}" if kind else "babyshark"
    title = _NOT_IN_A_NAME.sub("-", g.title)[:60].strip("-")
    response = Response(body, mimetype=mimetype)
    # A form has no `download` attribute to ask with.
    how = "attachment" if request.method == "POST" else "inline"
    disposition = f'{how}; filename="{stem}.{suffix}"'
    if title:
        disposition += f"; filename*=UTF-8''{quote(f'{stem}-{title}.{suffix}')}"
    response.headers["Content-Disposition"] = disposition
    return response


def markdown_text(text: str) -> str:
    """Returns the text with all ASCII punctuation escaped, and HTML's own as entities.

    Its line breaks stay, and no line is indented, which would make it code.
    """
    text = "  \n".join(line.strip() for line in text.split("\n"))
    entities = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
    return _MARKDOWN.sub(lambda mark: entities.get(mark[0], "\\" + mark[0]), text)


def zipped(files: Iterable[tuple[str, str | bytes]], kind: str = "") -> Response:
    """Returns a download of these names and contents as a zip file."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files:
            undated = ZipInfo(name)  # so that the link decides every byte
            undated.external_attr = 0o644 << 16
            archive.writestr(undated, content, ZIP_DEFLATED)
    return download(data.getvalue(), "application/zip", "zip", kind)
