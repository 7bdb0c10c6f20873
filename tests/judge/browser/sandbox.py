"""Running one program in the sandbox of each engine."""

import threading
from contextlib import contextmanager

from werkzeug.serving import make_server

from solver.judge.runs import KEPT_OUTPUT, MAX_OUTPUT
from webapp.core import links
from webapp.judge.browser.views.sandbox import description
from webapp.judge.languages import BY_SUFFIX

INPUT = "2\n9 0\n0 1\n"
RUNTIMES = {"py": "python", "cpp": "clang", "c": "clang", "cjs": "javascript"}
RUN = """async ({ module, runtime, request }) => {
    const { Runner } = await import(module);
    const signal = new AbortController().signal;
    window.runners ??= {};
    const runner = (window.runners[runtime.name] ??= new Runner(runtime));
    await runner.open(signal, () => {});
    return JSON.parse(JSON.stringify(await runner.run(request, signal)));
}"""


@contextmanager
def served(app):
    """Serves an app on loopback. Gives its address, and the list of what has been asked of it."""
    asked = []

    def logged(environ, start_response):
        asked.append(f"{environ['PATH_INFO']}?{environ['QUERY_STRING']}")
        return app(environ, start_response)

    server = make_server("127.0.0.1", 0, logged, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    try:
        yield f"http://127.0.0.1:{server.port}", asked
    finally:
        server.shutdown()


def runner_in(tab, url, app):
    """Opens a page of the site at `url`, and returns a function that runs a program there."""
    tab.open(f"{url}/rules")

    def run(suffix, text, beside=None, **changes):
        """`beside` has more source files, and `changes` other fields of the request."""
        request = {
            "sources": {f"solution.{suffix}": text, **(beside or {})},
            "files": {"input.txt": INPUT},
            "input": INPUT,
            "limit": 5,
            "memory": BY_SUFFIX[".js" if suffix == "cjs" else f".{suffix}"].memory,
            "output": MAX_OUTPUT,
            "kept": KEPT_OUTPUT,
            "optimizes": True,
            **changes,
        }
        with app.test_request_context():
            module = links.asset("js/judge/browser/runner.js")
            runtime = description(RUNTIMES[suffix])
        return tab.call(RUN, {"module": module, "runtime": runtime, "request": request})

    return run
