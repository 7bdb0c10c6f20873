"""One run of a program in the sandbox: its input, its fresh state, its limits and its isolation."""

import re

import pytest

from solver.judge.runs import MB
from tests.judge.browser.sandbox import INPUT, runner_in, served
from webapp.app import create_app
from webapp.core import links
from webapp.judge.languages import BY_ID

pytestmark = pytest.mark.engines


@pytest.fixture(scope="module")
def our_site():
    with served(create_app()) as site:
        yield site


@pytest.fixture(scope="module")
def run(tab, our_site, app):
    return runner_in(tab, our_site[0], app)


READLINE = 'const reader = require("readline").createInterface({ input: process.stdin });\n'
ECHOES = [
    ("py", "for _ in range(3): print(input())"),
    ("py", "import sys\nfor _ in range(3): sys.stdout.write(sys.stdin.readline())\nexit()\n1/0"),
    ("py", "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\nsys.exit(0)"),
    ("py", "print(open(0).read(), end='')"),
    ("py", "import os\nos.write(1, os.read(0, os.fstat(0).st_size))\nos._exit(0)"),
    ("py", "if __name__ == '__main__': print(open('/dev/stdin').read(), end='')"),
    ("py", "print(open('./input.txt').read(), end='')"),
    ("cjs", 'console.log(require("fs").readFileSync("/dev/stdin").toString().trim())'),
    ("cjs", 'process.stdout.write(require("node:fs").readFileSync(0, "utf8")); process.exit(); x'),
    ("cjs", 'console.log(`${require("fs").readFileSync("./input.txt")}`.trim())'),
    (
        "cjs",
        READLINE + "const lines = [];\n"
        'reader.on("line", (line) => lines.push(line))'
        '.on("close", () => { console.log(lines.join("\\n")); process.exit(); });',
    ),
    ("cjs", READLINE + "(async () => { for await (const line of reader) console.log(line); })()"),
    ("cjs", 'let all = ""; process.stdin.on("data", (data) => { all += data; })'
     '.on("end", () => console.log(all.trim()));'),
    ("c", '#include <stdio.h>\nint main() { FILE *in = fopen("./input.txt", "r"); int c;\n'
     'freopen("/dev/stdout", "w", stdout); while ((c = fgetc(in)) != EOF) putchar(c); }'),
    ("c", '#include <stdio.h>\nint main() { freopen("input.txt", "r", stdin); char c;\n'
     'while (scanf("%c", &c) == 1) putchar(c); }'),
]  # fmt: skip


@pytest.mark.parametrize(("suffix", "text"), ECHOES, ids=range(len(ECHOES)))
def test_input_is_taken_as_solutions_take_it(run, suffix, text):
    done = run(suffix, text)
    assert (done["status"], done["output"], done["errors"]) == (0, INPUT, "")


COUNTERS = {
    "py": "import heapq, os\nheapq.runs = getattr(heapq, 'runs', 0) + 1\n"
    "print(heapq.runs + os.path.exists('left'))\nopen('left', 'w')",
    "cjs": "Array.runs = (Array.runs ?? 0) + 1; console.log(Array.runs)",
    "c": '#include <stdio.h>\nvolatile int runs;\nint main() { printf("%d\\n", ++runs); }',
}


@pytest.mark.parametrize("suffix", COUNTERS)
def test_every_run_starts_from_a_fresh_state(run, suffix):
    assert [run(suffix, COUNTERS[suffix])["output"] for _ in range(2)] == ["1\n", "1\n"]


C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
ENDINGS = {
    "python hangs": ("py", "while True: pass", {"exceeded": "time"}),
    "python floods": ("py", "while True: print('0' * 9999)", {"exceeded": "output"}),
    "python allocates": ("py", "a = []\nwhile 1: a.append([0] * 999999)", {"exceeded": "memory"}),
    "python fails": ("py", "exit(3)", {"status": 3}),
    "python lacks a module": ("py", "import tkinter", {"gap": "module"}),
    "so does the real judge": ("py", "import numpy", {"status": 1, "gap": None}),
    "python lacks threads": (
        "py", "import threading\nthreading.Thread(target=print).start()", {"gap": "threads"}
    ),
    "python recurses": (
        "py",
        "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nf(100000)",
        {"status": 0},
    ),
    "python recurses through C": (
        "py",
        "import sys, functools\nsys.setrecursionlimit(10**6)\n"
        "f = functools.cache(lambda n: n and f(n - 1))\nf(100000)",
        {"gap": "stack"},
    ),
    "node hangs": ("cjs", "for (;;);", {"exceeded": "time"}),
    "node floods": ("cjs", "for (;;) console.log('0'.repeat(9999))", {"exceeded": "output"}),
    "node allocates": ("cjs", "const a = []; for (;;) a.push(0);", {"exceeded": "memory"}),
    "node recurses": ("cjs", "(function f() { f(); })()", {"gap": "stack"}),
    "node recurses at the end of its input": (
        "cjs", READLINE + "reader.on('close', function f() { f(); })", {"gap": "stack"}
    ),
    "node lacks a module": ("cjs", "require('crypto')", {"gap": "module"}),
    "node lacks a function": ("cjs", "require('fs').statSync('.')", {"gap": "module"}),
    "c hangs": ("c", "int main() { for (;;); }", {"exceeded": "time"}),
    "c floods a file": (
        "c",
        C + 'int main() { freopen("out", "w", stdout); for (;;) printf("%9999d", 0); }',
        {"exceeded": "output"},
    ),
    "c allocates": (
        "c",
        C + "int main() { for (;;) { char *volatile p = malloc(1 << 24); if (!p) abort(); } }",
        {"exceeded": "memory"},
    ),
    "c has a huge global array": (
        "c", "volatile int queue[50000000]; int main() { return queue[49999999]; }", {"status": 0}
    ),
    "c exits": ("c", C + "int main() { exit(3); }", {"status": 3}),
    "c sleeps": ("c", "#include <unistd.h>\nint main() { sleep(1); }", {"gap": "system"}),
    "c has a void main": ("c", "void main(int count, char **words) {}", {"status": 1}),
    "c divides by zero": ("c", "volatile int z; int main() { return 7 / z; }", {"status": -8}),
    "c recurses": (
        "c", "volatile int v; int f() { f(); v++; } int main() { f(); }", {"gap": "stack"}
    ),
    "c++ throws": ("cpp", "int main() { try { throw 1; } catch (int) {} }", {"gap": "exceptions"}),
}  # fmt: skip


@pytest.mark.parametrize("name", ENDINGS)
def test_a_run_says_how_it_ended(run, name):
    suffix, text, expected = ENDINGS[name]
    done = run(suffix, text, limit=0.3 if "hangs" in name else 20)
    assert {key: done.get(key) for key in expected} == expected, done["errors"]


@pytest.mark.parametrize(
    ("suffix", "text", "compiled", "said"),
    [
        ("py", "\n[][0]", True, ['solution.py", line 2', "IndexError"]),
        ("py", "\nif:", False, ['solution.py", line 2', "SyntaxError"]),
        ("cjs", "\nnull.x", True, ["solution.cjs:2\n", "\nTypeError"]),
        ("cjs", "\n(async () => null.x)()", True, ["solution.cjs:2\n", "\nTypeError"]),
        ("cjs", READLINE + "reader.on('close', () => null.x)", True, [".cjs:2\n", "\nTypeError"]),
        ("cjs", "\nprocess.nextTick(() => null.x)", True, ["solution.cjs:2\n", "\nTypeError"]),
        ("cjs", "\nlet 1;\n\n", False, ["solution.cjs:2\n", "\nSyntaxError"]),
        ("c", "\nint main() { x; }", False, ["solution.c:2:14: error"]),
    ],
    ids=range(8),
)
def test_an_error_names_its_line(run, suffix, text, compiled, said):
    done = run(suffix, text)
    assert (done["status"], done.get("compiled", True)) == (1, compiled)
    assert [part for part in said if part not in done["errors"]] == [], done["errors"]


SYNTAX_ERRORS = {
    "a wrong token": ("let a;\nlet b = );\nlet c;\n", 2),
    "a brace too many": ("function f() {\n}}\nf();\nf();\n", 2),
    "a brace too few": ("function f() {\nf();", 2),
    "an open text": ("let a;\nlet b = 'x;\nlet c;\n", 2),
    "a name declared twice": ("let a;\nlet a;\nlet c;\n", 2),
}


@pytest.mark.parametrize("name", SYNTAX_ERRORS)
def test_a_syntax_error_has_its_own_message_and_line(run, name):
    text, line = SYNTAX_ERRORS[name]
    done = run("cjs", text)
    found = BY_ID["javascript"].locate(done["errors"])
    assert (done["compiled"], found.line) == (False, line), done["errors"]
    assert re.fullmatch("SyntaxError: .+", found.message)
    assert not re.search("importScripts|Worker|blob:", done["errors"])


def test_a_top_level_return_is_not_blamed_for_a_syntax_error(run):
    found = BY_ID["javascript"].locate(run("cjs", "if (0) return;\nlet b = );")["errors"])
    assert (found.line, "return" in found.message.lower()) == (2, False)


@pytest.mark.parametrize(("megabytes", "exceeded"), [(900, None), (1100, "memory")])
def test_python_has_the_memory_of_the_real_judge(run, megabytes, exceeded):
    done = run("py", f"kept = [bytearray({10 * MB}) for _ in range({megabytes // 10})]", limit=30)
    assert (done["status"], done.get("exceeded")) == (None if exceeded else 0, exceeded)


@pytest.mark.parametrize(
    ("suffix", "text", "limit"),
    [
        ("cjs", "const a = []; while (a.length < 1e6) a.push(0);", "memory"),
        ("py", "bytearray(50_000_000)", "memory"),
        (
            "c",
            C + "char *volatile p;\n"
            "int main() { for (int i = 0; i < 99; i++) if (!(p = malloc(1 << 20))) abort(); }",
            "memory",
        ),
        ("cjs", "console.log('0'.repeat(2e7))", "output"),
    ],
    ids=range(4),
)
def test_the_limits_are_those_of_the_request(run, suffix, text, limit):
    assert run(suffix, text, **{limit: 10 * MB}).get("exceeded") == limit


@pytest.mark.parametrize(("kept", "tail"), [(9, "🦈🦈\n"), (8, "🦈\n"), (6, "🦈\n"), (4, "\n")])
def test_the_kept_end_of_a_stream_has_whole_characters(run, kept, tail):
    done = run("cjs", "console.log('🦈🦈'); console.error('🦈🦈')", kept=kept)
    assert (done["output"], done["errors"], done.get("cut", False)) == (tail, tail, kept < 9)


def test_a_hang_keeps_what_was_recorded(run):
    text = 'for (let i = 0; i < 999; i++) require("fs").appendFileSync("recording.txt", "x");'
    assert run("cjs", text + "for (;;);", limit=1)["recording"] == "x" * 999


def test_a_program_reaches_no_server_and_nothing_stored(run, tab, our_site):
    def anyone(environ, start_response):
        start_response("200 OK", [("Access-Control-Allow-Origin", "*")])
        return [b""]

    program = """
        const attempts = {
          fetch: (url) => fetch(url, { mode: "no-cors" }),
          request(url) {
            const request = new XMLHttpRequest();
            request.open("GET", url, false);
            request.send();
          },
          script: (url) => importScripts(url),
          module: (url) => import(url),
          socket: (url) => new WebSocket(url.replace("http", "ws")),
          events: (url) => new EventSource(url),
          worker(url) {
            new Worker(url).onerror = (event) => event.preventDefault();
          },
        };
        for (const url of URLS) {
          for (const attempt of Object.values(attempts)) {
            (async () => attempt(url))().catch(() => {});
          }
        }
        const show = (found) => found.length && console.log(found);
        (async () => caches.keys())().then(show, () => {});
        (async () => [indexedDB.open("work")])().then(show, () => {});
        console.log(self.origin, typeof localStorage, typeof document);
        for (const end = Date.now() + 300; Date.now() < end; );
    """
    our_url, asked_of_us = our_site
    tab.call("""async () => {
        await caches.open("work");
        await new Promise((resolve) => { indexedDB.open("work").onsuccess = resolve; });
    }""")
    with served(anyone) as (other_url, asked_of_other):
        with create_app().test_request_context():
            frame_script = links.asset("js/judge/browser/frame.js")
        urls = [f"{other_url}/?probe", f"{our_url}/healthz?probe", f"{our_url}{frame_script}?probe"]
        done = run("cjs", f"const URLS = {urls};{program}")
        assert (done["status"], done["output"]) == (0, "null undefined undefined\n"), done
        assert [path for path in asked_of_us + asked_of_other if "probe" in path] == []
        # Such a request would have been seen.
        tab.call("(url) => fetch(url).then(() => {})", f"{our_url}/healthz?seen")
        assert "/healthz?seen" in asked_of_us
