"""The stand-in for Node.js beside the real one: a program ends the same way, or with no verdict.

The programs act alike under Node.js 16, which the real judge has, and under later releases.
"""

import subprocess
from importlib.resources import files

import pytest

from tests.judge.browser.sandbox import INPUT, runner_in, served
from webapp.app import create_app

pytestmark = pytest.mark.engines

# Each program follows these names. `rl()` is a new line reader that writes its prompts.
START = """const fs = require("fs"), { stdin, stdout } = process, { log } = console;
const rl = (more) => require("readline").createInterface({ input: stdin, output: stdout, ...more });
"""
ASK = "const r = rl(), ask = () => new Promise((resolve) => r.question('', resolve));"

SUPPORTED = [
    # Questions
    "const r = rl(); r.question('n? ', (n) => r.on('line', (l) => log(n, l)).on('close', log))",
    "const r = rl(); r.question('', (a) => r.question('>', (b) => { log(a, b); r.close(); }))",
    "const r = rl(); r.on('line', log); r.question('', () => {})",
    "const r = rl(); r.question('', log); r.question('', () => log('second'))",
    "const r = rl(); (function ask() { r.question('?', (l) => { log(l); ask(); }); })()",
    ASK + "ask().then(log)",
    ASK + "(async () => { log(await ask()); log(await ask()); log('never'); })()",
    ASK + "(async () => { await ask(); for await (const l of r) log(l); log('end'); })()",
    "const r = rl(); require('util').promisify(r.question).bind(r)('?').then(log)",
    # Pauses and prompts
    "const r = rl(); r.on('line', (l) => { log(l); r.pause(); }).on('close', () => log('closed'))",
    "const r = rl(); r.on('line', () => { r.pause(); r.resume(); }).on('close', () => log(1))",
    "const r = rl(); r.on('line', log).on('close', log).pause(); setTimeout(() => r.resume(), 50)",
    "rl().on('line', log).pause()",
    "const r = rl(); r.prompt(); r.setPrompt('$'); r.on('line', () => r.prompt())",
    "rl({ prompt: '' }).on('line', log).prompt(); rl({ output: null, terminal: false }).prompt()",
    "const r = rl(); r.on('line', (l) => { log(l); r.close(); }).on('close', () => log('closed'))",
    "rl().on('line', log).close()",
    # Listeners
    "const r = rl(); r.on('line', function f(l) { log(l); r.removeListener('line', f); })",
    "const r = rl(); r.once('line', () => r.addListener('line', log))",
    "rl().on('line', log).on('line', log).off('line', log)",
    "rl().on('line', function () { this.close(); }).on('close', () => log(1))",
    "rl().on('end', log).on('error', log); stdin.on('line', log)",
    "const r = rl(); setTimeout(() => r.on('line', log), 200)",
    "setTimeout(() => rl().on('line', log), 50)",
    "require('readline').createInterface(stdin, stdout).on('line', log).prompt()",
    "require('readline').createInterface({ output: stdout })",
    "const i = rl()[Symbol.asyncIterator](); (async () => {"
    "for (const _ of '1234') log((await i.next()).value); })()",
    "(async () => { for await (const l of rl()) { log(l); break; } log('after'); })()",
    # Standard input
    "stdin.on('readable', () => log(`${stdin.read()}`)).on('end', () => log('end'))",
    "stdin.setEncoding('utf8').on('readable', () => log(stdin.read().trim()))",
    "stdin.on('readable', () => { for (let c; (c = stdin.read()); ) log(c.length); })",
    "stdin.once('readable', () => log(stdin.read()[0]))",
    "stdin.on('readable', () => {}).on('end', () => log('end'))",
    "log(stdin.read(), stdin.isTTY, stdout.isTTY)",
    "stdin.on('end', () => log('end'))",
    "stdin.resume().on('end', () => log('end'))",
    "stdin.pause().on('data', log)",
    "stdin.on('data', (d) => log(d.split('\\n')))",
    "(async () => { for await (const c of stdin) log(`${c}`); log('end'); })()",
    "log(fs.readFileSync(0).length, fs.readFileSync(0).length)",
    "fs.readFileSync(0); rl().on('line', log).on('close', () => log('closed'))",
    "const b = Buffer.alloc(2); fs.readSync(0, b, 0, 2, null); log(b + fs.readFileSync(0))",
    "log(fs.readFileSync(stdin.fd, { encoding: 'utf-8' }), fs.existsSync('none'))",
    "log(fs.readFileSync('input.txt', { encoding: 'utf8', flag: 'r' }))",
    "fs.readFileSync('none')",
    # Output, buffers and the rest
    "stdout.write(14)",
    "fs.writeSync(1, 14)",
    "stdout.write('1', () => { log(2); process.exit(3); })",
    "log('%d %s', 1, 'a', 2n, [3, 'b'])",
    "fs.readFileSync(0).trim()",
    "const b = Buffer.from('abc'); b.slice(1)[0] = 48; log(`${b}`, b instanceof Buffer)",
    "log(`${Buffer.concat([new Buffer('a'), Buffer.from([48])])}`, Buffer.byteLength('é'))",
    "setTimeout(log, '30', 1); setTimeout(log, 100, 2); clearTimeout(setTimeout(log, 1, 3))",
    "process.on('exit', log); process.exitCode = 2",
    "log(require.main === module)",
    "require('lodash')",
    "missing()",
]
# Each runs inside a `try`, which must not turn a gap into another answer.
OTHERS = [
    *["log(typeof process.hrtime())", "process.memoryUsage()", "log(typeof process.version)"],
    *["process.on('beforeExit', () => log(1))", "process.on('uncaughtException', () => {}); x"],
    *["stdin.pipe(stdout)", "stdin.destroy()", "stdin.on('close', () => log(1)).resume()"],
    "stdin.on('readable', () => log(`${stdin.read(1)}`))",
    "stdin.setEncoding('hex').on('data', log)",
    *["stdout.end('1')", "stdout.on('error', log)", "stdout.write('31', 'hex')"],
    *["process.stderr.cork()", "rl().on('line', log).write('a\\n')", "log(rl().getPrompt())"],
    *["rl().on('pause', () => log(1))", "rl({ terminal: true }).on('line', log)"],
    *["rl().question('', {}, log)", "rl().on('line', log).removeAllListeners('line')"],
    *["log(Buffer.isBuffer(1))", "log(Buffer.from('31', 'hex')[0])", "Buffer.alloc(1).write('a')"],
    *["log(Buffer.from('a').toString('base64'))", "log(fs.readFileSync(0).indexOf('\\n'))"],
    *["log(Buffer.alloc(1, 'a')[0])", "log(JSON.stringify(Buffer.from('a')))"],
    *["log(require('buffer').constants.MAX_LENGTH > 0)", "log(fs.readFileSync(0, 'hex'))"],
    *["fs.writeSync(1, Buffer.from('abc'), 0, 1)", "fs.writeSync(1, Buffer.from('abc'), 1)"],
    "log(fs.readSync(0, Buffer.alloc(9), { length: 1 }))",
    "log(fs.readSync(fs.openSync('input.txt'), Buffer.alloc(9), 0, 9, 8))",
    "fs.writeFileSync('a', '1'); log(fs.readFileSync('a', 'utf8'))",
    *["log(fs.readFileSync('/dev/fd/0').length)", "log(fs.existsSync('/dev/null'))"],
    *["log(fs.readFileSync(__filename).length > 0)", "log(fs.existsSync('.'))"],
    *["fs.readFile(0, 'utf8', log)", "fs.createReadStream('input.txt')", "fs.promises.readFile"],
    *["console.time()", "require('console').count()", "log('%i', 1.5)", "log('%j%%', 'a')"],
    *["log('%d', '07')", "log(require('util').inspect('a'))"],
    *["setTimeout(log, 999, 1).unref()", "const t = setInterval(() => clearInterval(t))"],
    *["new SharedArrayBuffer(1)", "log(typeof module.id)", "require.resolve('fs')"],
    *["require('util/types')", "require('events')", "require('util').promisify(setTimeout)"],
    *["require('os').cpus()", "import('fs').then(() => log(1))", "location = 1; log(location)"],
]  # fmt: skip


@pytest.fixture(scope="module")
def run(tab, app):
    with served(create_app()) as (url, _asked):
        yield runner_in(tab, url, app)


@pytest.fixture
def both(run, tmp_path):
    """Gives a program's run in the browser, and its status and output under the real Node.js."""

    def both(text):
        text = START + text
        (tmp_path / "solution.cjs").write_text(text)
        (tmp_path / "input.txt").write_text(INPUT)
        with (tmp_path / "input.txt").open() as board:
            command = ["node", "solution.cjs"]
            real = subprocess.run(
                command, stdin=board, cwd=tmp_path, capture_output=True, text=True
            )
        return run("cjs", text), (real.returncode, real.stdout)

    return both


@pytest.mark.parametrize("text", SUPPORTED)
def test_what_solutions_use_acts_as_in_node(both, text):
    done, real = both(text)
    assert (done.get("gap"), done["status"], done["output"]) == (None, *real), done["errors"]


@pytest.mark.parametrize("text", OTHERS)
def test_the_rest_acts_as_in_node_or_gets_no_verdict(both, text):
    done, real = both(f"try {{ {text} }} catch {{ log('caught') }}")
    assert done.get("gap") or (done["status"], done["output"]) == real, done["errors"]


PRELUDE = {
    "prelude.cjs": files("webapp.judge.languages").joinpath("prelude.cjs").read_text("utf-8")
}


@pytest.mark.parametrize("text", SUPPORTED[::4])
def test_the_prelude_changes_nothing_that_node_16_has(run, text):
    text = START + text
    plain, bare = run("cjs", text), run("cjs", text, PRELUDE)
    assert {**bare, "seconds": 0} == {**plain, "seconds": 0}


def test_the_prelude_takes_away_what_is_newer(run):
    done = run("cjs", "\n[].toSorted()", PRELUDE)
    assert (done["status"], done.get("gap"), done["compiled"]) == (1, None, True)
    assert done["errors"].startswith("solution.cjs:2\n\nTypeError")
