// Runs Python under Pyodide. Before each run its whole memory is put back as it was before the first.
//
// That works because no JavaScript object ever refers to a Python one: code goes in through
// PyRun_SimpleString, and the outcome comes back through a file.
import { BASE, importServed, serveFiles } from "./loading.js";
import { LATE, Process, STDERR, STDIN, STDOUT } from "./process.js";

const FOLDER = "/program";
const SIGINT = 2;
const OUTCOME = "/outcome.json";

let python; // Emscripten's module
let started; // the memory with no program
let prepared = {}; // the memory with one program compiled, and that program's text
let running; // the process
let isInterrupted = false;

/** Runs Python code, and returns whether it ended without an exception. */
const execute = (code) => python._PyRun_SimpleString(python.stringToNewUTF8(code)) === 0;

/** Hands every write to the running process, which stops a flood and keeps what is wanted. */
function watchWrites({ FS }) {
  const write = FS.write;
  FS.write = (stream, buffer, offset, length, ...rest) => {
    if (!running || stream.path === OUTCOME) return write(stream, buffer, offset, length, ...rest);
    const bytes = new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length);
    if (!isInterrupted) running.write(stream.path.replace(`${FOLDER}/`, ""), bytes);
    return length;
  };
}

function watchMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (running && this.buffer.byteLength + pages * 64 * 1024 > running.memory + started.length) {
      running.stop({ status: null, exceeded: "memory" });
    }
    return grow.call(this, pages);
  };
}

/**
 * What Python polls for signals. Once the time is up it holds SIGINT for good, which ends most
 * programs and so saves starting another worker. Safari can end a worker only at such a call.
 */
function signalBuffer() {
  let polls = 0;
  return {
    get 0() {
      if (++polls % 256 === 0 && running?.isLate) isInterrupted = true;
      return isInterrupted ? SIGINT : 0;
    },
    set 0(_cleared) {},
  };
}

export async function load({ files, support }) {
  serveFiles(files);
  // Pyodide refuses a classic worker, which it knows by this function.
  globalThis.importScripts = undefined;
  const { loadPyodide } = await importServed("pyodide.mjs");
  const { default: createPyodideModule } = await importServed("pyodide.asm.mjs");
  const pyodide = await loadPyodide({ indexURL: BASE, createPyodideModule, jsglobals: {} });
  python = pyodide._module;
  python.FS.writeFile("/launcher.py", support["launcher.py"]);
  execute("import sys; sys.path.append('/'); import launcher");
  for (const name of [STDIN, STDOUT, STDERR]) python.FS.unlink(name);
  watchWrites(python);
  watchMemory();
  pyodide.setInterruptBuffer(signalBuffer());
  started = python.HEAPU8.slice();
  return {};
}

function removeTree(path) {
  const { FS } = python;
  if (!FS.isDir(FS.lstat(path).mode)) return FS.unlink(path);
  for (const name of FS.readdir(path)) {
    if (name !== "." && name !== "..") removeTree(`${path}/${name}`);
  }
  FS.rmdir(path);
}

/** Leaves only these files in the working folder, and only the three standard streams open. */
function resetFiles(files) {
  const { FS } = python;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.chdir("/");
  if (FS.analyzePath(FOLDER).exists) removeTree(FOLDER);
  FS.mkdir(FOLDER);
  FS.chdir(FOLDER);
  for (const [name, contents] of files) {
    FS.mkdirTree(python.PATH.dirname(name.startsWith("/") ? name : `${FOLDER}/${name}`));
    FS.writeFile(name, contents);
  }
  FS.open(STDIN, "r");
  FS.open(STDOUT, "w");
  FS.open(STDERR, "w");
}

export function run(task, send) {
  const process = new Process(task, send);
  resetFiles([...Object.entries(task.program), ...process.files]);
  const text = JSON.stringify(task.program);
  if (prepared.text !== text) {
    python.HEAPU8.set(started);
    execute("launcher.prepare()");
    prepared = { text, memory: python.HEAPU8.slice() };
  }
  python.HEAPU8.set(prepared.memory);
  running = process;
  process.start();
  try {
    const hasEnded = execute(`launcher.run("${OUTCOME}")`);
    // Memory never shrinks, so a worker that grew much is not kept.
    const isLast = python.HEAPU8.length > task.memory / 2;
    if (isInterrupted) return process.finish({ ...LATE, isLast });
    if (!hasEnded) return process.finish({ status: 1, gap: "system", isLast });
    const outcome = JSON.parse(python.FS.readFile(OUTCOME, { encoding: "utf8" }));
    return process.finish({ ...outcome, isLast });
  } catch (error) {
    // The program called os._exit, or went deeper than the browser's own stack.
    const ending = error.name === "ExitStatus" ? { status: error.status } : { gap: "stack" };
    return process.finish({ status: 1, ...ending, isLast: true });
  } finally {
    running = undefined;
    isInterrupted = false;
  }
}
