"""The application: settings, the reader's language, and error pages."""

import sys

from flask import Flask, Response, g, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_compress import Compress
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from solver import PuzzleError, decode, encode
from solver.errors import Kind
from solver.formats.paste.reader import MAX_TEXT
from solver.formats.titles import MAX_TITLE
from webapp.core import addresses, assets, headers, i18n, links, query, tables
from webapp.core.costs import quick
from webapp.core.i18n import N_, _
from webapp.core.throttle import Throttle
from webapp.core.words.cells import mark_name
from webapp.core.words.errors import MESSAGES, explain
from webapp.course.views import course, examples
from webapp.debug import views as debug
from webapp.editor.views import drawing, orders, pasting, puzzle_making
from webapp.judge import views as bench
from webapp.judge.browser.views import planning, sandbox
from webapp.library import views as library
from webapp.puzzles.views import challenges, levels, quiz
from webapp.replay import views as replay
from webapp.sets.views import arranging, receiving, worksheets
from webapp.share.views import dialog, files, pictures

MAX_BODY = MAX_TEXT + 64 * 1024  # room for the form around a text of the greatest length
_PERCENT_ENCODED = 3  # the characters that a plain form sends for one byte of Korean

_ICON = "sprites/shark.svg"
_STATUS: dict[Kind, int] = {
    "mid-hunt": 422,
    "bad-edit": 422,
    "too-many-edits": 422,
    "text-too-long": 413,
    "source-too-long": 413,
    "foreign-page": 403,
}
_HTTP_MESSAGES = {
    400: N_("The request is malformed."),
    404: N_(
        "There is no page at this address. If it is a link to a board, part of it may be lost."
    ),
    405: N_("This address does not take that kind of request."),
    413: MESSAGES["text-too-long"],
    429: N_("The server has too many requests waiting. Try again in a moment."),
    500: N_("Something went wrong on our side. Your board is safe in its link."),
}


def create_app(
    public_url: str | None = None,
    trust_proxy: bool = False,
    judge: object = None,
    is_private: bool = False,
) -> Flask:
    """Only with a `judge`, a webapp.judge.local.background.BackgroundJudge, can a page run code.

    A server that `is_private` is for this computer alone.
    """
    app = Flask(__name__, root_path=str(assets.ROOT), static_folder=None)
    app.config.update(
        PUBLIC_URL=public_url,
        JUDGE=judge,
        IS_PRIVATE=is_private,
        MAX_CONTENT_LENGTH=MAX_BODY,
        MAX_FORM_MEMORY_SIZE=MAX_BODY,
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=5,
        COMPRESS_MIN_SIZE=1024,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_MIMETYPES=[
            *(f"text/{kind}" for kind in ("html", "css", "javascript", "plain", "markdown")),
            "application/json",
            "image/svg+xml",
        ],
    )
    app.url_map.strict_slashes = False
    if trust_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_prefix=1)  # type: ignore[method-assign]
    _set_up_templates(app)

    compress = Compress(app)
    app.before_request(_allow_for_encoding)
    app.before_request(links.without_trailing_marks)
    app.before_request(_choose_language)
    app.before_request(_read_title)
    app.before_request(headers.not_modified)
    app.after_request(headers.secure)
    app.after_request(headers.cache)
    app.register_error_handler(PuzzleError, _refusal)
    app.register_error_handler(HTTPException, _http_error)

    static = quick(headers.wordless(assets.static_file))
    app.add_url_rule("/static/<release>/<path:filename>", "static", static)
    # Asked for by a browser that shows one of our pictures or files, which cannot name an icon.
    icon = {"release": "", "filename": _ICON}
    app.add_url_rule("/favicon.ico", "favicon", static, defaults=icon)
    app.add_url_rule("/healthz", view_func=healthz)
    for view in (
        *(library, replay, challenges, levels, quiz, dialog, files, pictures),
        *(bench, planning, sandbox, arranging, receiving, worksheets),
        *(drawing, pasting, orders, puzzle_making, debug, course, examples),
    ):
        app.register_blueprint(view.blueprint)
    if judge:
        from webapp.judge.local import views as local

        app.register_blueprint(local.blueprint)
    throttle = app.extensions["throttle"] = Throttle(compress.after_request)
    app.view_functions.update(
        {name: throttle.around(view) for name, view in app.view_functions.items()}
    )
    return app


@quick
@headers.uncached
def healthz() -> Response:
    return Response("ok", mimetype="text/plain")


def _set_up_templates(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        i18n.translate, i18n.translate_plural, newstyle=True
    )
    jinja.filters["with_places"] = tables.with_places
    jinja.globals.update(
        asset=links.asset,
        page_script=assets.page_script,
        favicon=assets.data_url(assets.STATIC[_ICON]),
        link=links.link,
        public_link=links.public_link,
        sent_link=links.sent_link,
        public_base=addresses.public_base,
        links_are_local=addresses.links_are_local,
        runs_locally=addresses.runs_locally,
        hosted_address=addresses.hosted_address,
        steps_link=links.steps_link,
        query_with=links.query_with,
        language=i18n.language.get,
        cell_parts=tables.cell_parts,
        mark_name=mark_name,
        encode=encode,
        first_code=encode(drawing.FIRST_BOARD),
        max_title=MAX_TITLE,
        launcher=".\\run.cmd" if sys.platform == "win32" else "./run",
    )


def _allow_for_encoding() -> None:
    """The limit is on a text, and not on its encoding. Each reader checks the text itself."""
    if request.mimetype == "application/x-www-form-urlencoded":
        request.max_content_length = request.max_form_memory_size = _PERCENT_ENCODED * MAX_BODY


def _choose_language() -> ResponseReturnValue | None:
    asked = request.args.get("lang")
    known = [name for name in (asked, request.cookies.get("lang")) if name in i18n.LANGUAGES]
    accepted = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    chosen = next((name for name in (*known, *accepted) if name and name in i18n.LANGUAGES), "en")
    i18n.language.set(chosen)
    if chosen != asked or "remember" not in request.args or request.endpoint is None:
        return None
    query_string = links.query_with(lang=None, remember=None).rstrip("?")
    response = redirect(request.script_root + request.path + query_string)
    response.set_cookie("lang", chosen, max_age=400 * 24 * 3600, samesite="Lax")
    return response


def _read_title() -> None:
    g.title = query.title()


def _refusal(error: PuzzleError) -> ResponseReturnValue:
    return _error_page(explain(error), _STATUS.get(error.kind, 400))


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    response = _error_page(_(_HTTP_MESSAGES.get(status, _HTTP_MESSAGES[400])), status)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _error_page(message: str, status: int) -> Response:
    """Returns the message in the form that was asked for: JSON, a fragment, or a whole page."""
    if request.accept_mimetypes.best == "application/json":
        return make_response({"refusal": message}, status)
    template = "core/_error.html" if "HX-Request" in request.headers else "core/error.html"
    return Response(render_template(template, message=message, whole_code=_whole_code()), status)


def _whole_code() -> str | None:
    """Returns the code in the address if it is a whole board, which an error page leads back to."""
    code: str = (request.view_args or {}).get("code", "")
    try:
        decode(code)
    except PuzzleError:
        return None
    return code
