// Runs a compiled C or C++ program, with the few system calls (WASI preview 1) that one makes.
import { LATE, normalized, Process, STDERR, STDIN, STDOUT } from "./process.js";

export const STACK = 64 * 1024 * 1024;

const [SUCCESS, BAD_FILE, NO_ENTRY, NOT_SUPPORTED] = [0, 8, 44, 52];
const [DIRECTORY, REGULAR_FILE, CREATE] = [3, 4, 1];
const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];
const ROOT = 3; // the descriptor of the one folder, which is also the working one

/** Unwinds a program that has called exit, or has run out of time. */
class Exit {
  constructor(facts) {
    this.facts = facts;
  }
}

/** The system calls of one process. `memory()` gives the program's memory as it is now. */
function systemCalls(process, memory) {
  const opened = (name) => ({ name, position: 0 });
  const descriptors = [STDIN, STDOUT, STDERR, "/"].map(opened);
  const view = () => new DataView(memory().buffer);
  const bytesAt = (address, size) => new Uint8Array(memory().buffer, address, size);
  const contents = (file) => process.files.get(file.name) ?? new Uint8Array();

  /** A call on an open file, which is given the file in place of its descriptor. */
  const onFile =
    (call) =>
    (descriptor, ...rest) =>
      descriptors[descriptor] ? (call(descriptors[descriptor], ...rest) ?? SUCCESS) : BAD_FILE;

  /** A read or a write. `move(file, buffer)` handles one buffer, and returns its count of bytes. */
  const transfer = (move) =>
    onFile((file, vectors, vectorCount, result) => {
      const words = new Uint32Array(memory().buffer, vectors, 2 * vectorCount);
      let moved = 0;
      for (let at = 0; at < words.length; at += 2) {
        moved += move(file, bytesAt(words[at], words[at + 1]));
      }
      view().setUint32(result, moved, true);
    });

  function noStrings(count, size) {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return SUCCESS;
  }

  return {
    args_sizes_get: noStrings,
    args_get: () => SUCCESS,
    environ_sizes_get: noStrings,
    environ_get: () => SUCCESS,
    clock_time_get(clock, _precision, result) {
      const milliseconds = clock === 0 ? Date.now() : performance.now();
      view().setBigUint64(result, BigInt(Math.round(milliseconds * 1e6)), true);
      return SUCCESS;
    },
    random_get(address, size) {
      crypto.getRandomValues(bytesAt(address, size));
      return SUCCESS;
    },
    proc_exit(status) {
      throw new Exit({ status: status & 255 });
    },
    fd_prestat_get(descriptor, result) {
      if (descriptor !== ROOT) return BAD_FILE;
      new Uint32Array(memory().buffer, result, 2).set([0, "/".length]);
      return SUCCESS;
    },
    fd_prestat_dir_name: onFile((_file, address) => view().setUint8(address, "/".charCodeAt(0))),
    fd_fdstat_get: onFile((file, result) => {
      const status = bytesAt(result, 24);
      status.fill(0).fill(255, 8); // no flags, and all rights
      status[0] = file.name === "/" ? DIRECTORY : REGULAR_FILE;
    }),
    fd_fdstat_set_flags: onFile(() => {}),
    path_open(_folder, _lookup, address, size, flags, _rights, _inherited, _fdFlags, result) {
      // The C library has made every path relative to the root by now.
      const path = normalized(new TextDecoder().decode(bytesAt(address, size)));
      const name = [path, `/${path}`].find((each) => process.files.has(each));
      const stream = [STDOUT, STDERR].find((each) => each === `/${path}`);
      if (!name && !stream && !(flags & CREATE)) return NO_ENTRY;
      view().setUint32(result, descriptors.push(opened(name ?? stream ?? path)) - 1, true);
      return SUCCESS;
    },
    fd_close(descriptor) {
      descriptors[descriptor] = null;
      return SUCCESS;
    },
    fd_renumber(from, to) {
      [descriptors[to], descriptors[from]] = [descriptors[from], null];
      return SUCCESS;
    },
    fd_seek: onFile((file, offset, whence, result) => {
      file.position = [0, file.position, contents(file).length][whence] + Number(offset);
      view().setBigUint64(result, BigInt(file.position), true);
    }),
    fd_read: transfer((file, buffer) => {
      const bytes = contents(file).subarray(file.position, file.position + buffer.length);
      buffer.set(bytes);
      file.position += bytes.length;
      return bytes.length;
    }),
    fd_write: transfer((file, buffer) => {
      process.write(file.name, buffer);
      return buffer.length;
    }),
  };
}

/** How a program ended that threw `error`, in the terms of a native process. */
function endingOf(error, { memory, __stack_pointer: stackPointer }, mostMemory) {
  if (error instanceof Exit) return error.facts;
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
  const calls = systemCalls(process, () => exports.memory);
  for (const { name } of WebAssembly.Module.imports(module)) {
    calls[name] ??= () => process.stop({ status: NOT_SUPPORTED, gap: "system" });
  }
  function checkTime() {
    if (process.isLate) throw new Exit(LATE);
  }
  const imports = { wasi_snapshot_preview1: calls, sandbox: { check_time: checkTime } };
  const { exports } = await WebAssembly.instantiate(module, imports);
  process.start();
  try {
    exports._start();
    return process.finish({ status: 0 });
  } catch (error) {
    return process.finish(endingOf(error, exports, task.memory));
  }
}
