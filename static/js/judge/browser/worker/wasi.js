// Runs a compiled C or C++ program, on a shim of WASI preview 1.
import { Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { LATE, normalized, Process, STDERR, STDIN, STDOUT } from "./process.js";

export const STACK = 64 * 1024 * 1024;

const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];

// The calls that a program sees as it would on Linux. Any other ends its run with a gap.
const FAITHFUL = new RegExp(
  "^(args_|environ_|clock_time_get|random_get|proc_exit|path_open|" +
    "fd_(prestat_|fdstat_get|close|renumber|seek|read$|write))",
);

/** Unwinds a program that has run out of time. */
class Late {}

/** A file that is being written. The shim's own would grow without the limit on output. */
class Output extends Fd {
  constructor(process, name) {
    super();
    Object.assign(this, { process, name });
  }

  fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  fd_write(bytes) {
    this.process.write(this.name, bytes);
    return { ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length };
  }
}

/** Returns the system of one process: its three streams, and one folder with its files. */
function systemOf(process) {
  const input = (name) => new OpenFile(new File(process.files.get(name)));
  const output = (name) => new Output(process, name);
  const folder = new PreopenDirectory("/", new Map());
  // The C library has made every path relative to the root by now.
  folder.path_open = (_lookup, given, flags) => {
    const path = normalized(given);
    const stream = [STDOUT, STDERR].find((name) => name === `/${path}`);
    const readable = [path, `/${path}`].find((name) => process.files.has(name));
    let opened = readable && input(readable);
    if (stream || flags & wasi.OFLAGS_CREAT) opened = output(stream ?? path);
    return { ret: opened ? wasi.ERRNO_SUCCESS : wasi.ERRNO_NOENT, fd_obj: opened };
  };
  return new WASI([], [], [input(STDIN), output(STDOUT), output(STDERR), folder], { debug: false });
}

/** How a program ended that threw `error`, in the terms of a native process. */
function endingOf(error, { memory, __stack_pointer: stackPointer }, mostMemory) {
  if (error instanceof Late) return LATE;
  if (memory.buffer.byteLength > STACK + mostMemory) return { status: null, exceeded: "memory" };
  // Calls nest on the browser's own stack, whose overflow is no trap. Arrays lie on the other one.
  if (!(error instanceof WebAssembly.RuntimeError) || stackPointer.value < 0) {
    return { status: -SIGSEGV, gap: "stack" };
  }
  if (/zero/i.test(error.message)) return { status: -SIGFPE };
  return { status: /unreachable/i.test(error.message) ? -SIGABRT : -SIGSEGV };
}

let compiled = { bytes: new Uint8Array() };

/** The module of these bytes, which are usually those of the last run. */
async function moduleOf(bytes) {
  const old = compiled.bytes;
  if (old.length !== bytes.length || old.some((byte, index) => byte !== bytes[index])) {
    compiled = { bytes, module: await WebAssembly.compile(bytes) };
  }
  return compiled.module;
}

/** Runs the program in a new instance, and so on a fresh memory. */
export async function run(task, send) {
  const process = new Process(task, send);
  const module = await moduleOf(task.program);
  const system = systemOf(process);
  const lack = () => process.stop({ status: wasi.ERRNO_NOSYS, gap: "system" });
  const calls = { fd_fdstat_set_flags: () => wasi.ERRNO_SUCCESS };
  for (const { name } of WebAssembly.Module.imports(module)) {
    calls[name] ??= FAITHFUL.test(name) ? system.wasiImport[name] : lack;
  }
  function checkTime() {
    if (process.isLate) throw new Late();
  }
  const imports = { wasi_snapshot_preview1: calls, sandbox: { check_time: checkTime } };
  const instance = await WebAssembly.instantiate(module, imports);
  process.start();
  try {
    return process.finish({ status: system.start(instance) & 255 });
  } catch (error) {
    return process.finish(endingOf(error, instance.exports, task.memory));
  }
}
