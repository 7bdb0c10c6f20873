// The parts of Node.js that solutions use: fs, readline, process, console, Buffer and timers.
import { encodingOf, lack, partial } from "./gaps.js";
import { normalized, STDERR, STDIN, STDOUT } from "./process.js";
import { Buffer, Emitter, InputStream, LineReader, nextTick, promisify } from "./streams.js";

/** A value as console.log shows it, but always on one line. */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const inner = (each) => inspect(each, depth + 1);
  const items = isList
    ? Array.from(value, inner)
    : Object.entries(value).map(([key, each]) => `${key}: ${inner(each)}`);
  const inside = items.length ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

function format(...values) {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[sdifjoOc%]/g, (mark) => {
      const [value] = values.splice(1, 1);
      const isPlain = mark === "%s" || (mark === "%d" && typeof value === "number");
      return isPlain && value !== undefined ? inspect(value) : lack(mark);
    });
  }
  return values.map((value) => inspect(value)).join(" ");
}

function fsOf(process) {
  const names = [STDIN, STDOUT, STDERR];
  const positions = []; // by descriptor

  function nameOf(file) {
    const name = names[file] ?? normalized(String(file));
    return /^(\/|\.+$|solution\.)/.test(name) && !names.includes(name) ? lack(name) : name;
  }

  function contents(file) {
    const bytes = process.files.get(nameOf(file));
    return bytes === null ? lack("a written file") : bytes;
  }

  function read(file, length = Infinity) {
    if (!contents(file)) {
      const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
      throw Object.assign(error, { code: "ENOENT" });
    }
    const position = positions[file] ?? 0;
    const bytes = contents(file).slice(position, position + length);
    if (typeof file === "number") positions[file] = position + bytes.length;
    return Buffer.from(bytes);
  }

  function write(file, data, options, length) {
    if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
      throw new TypeError('The "data" argument must be of type string');
    }
    encodingOf(length ?? options);
    process.files.set(nameOf(file), null);
    process.write(nameOf(file), data);
    return Buffer.byteLength(data);
  }

  return {
    existsSync: (file) => Boolean(contents(file)),
    readFileSync: (file, options) => (encodingOf(options) ? read(file).toString() : read(file)),
    readSync(file, buffer, offset = 0, length = buffer.length - offset, position = null) {
      if (typeof offset !== "number" || position !== null) lack("an option");
      const bytes = read(file, length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    openSync(file, flags = "r") {
      if (flags === "r") read(file);
      return names.push(nameOf(file)) - 1;
    },
    closeSync() {},
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
  };
}

/**
 * Returns Node's modules for one process, by name.
 *
 * `later(callback)` queues a turn of the event loop, and `exit(status)` ends the program.
 */
export function nodeOf(process, { later, exit }) {
  const fs = fsOf(process);
  const output = (fd) =>
    partial("stdout", {
      fd,
      write(data, ...options) {
        if (typeof options.at(-1) === "function") nextTick(options.pop());
        fs.writeSync(fd, data, ...options);
        return true;
      },
    });
  const printer =
    (name) =>
    (...values) =>
      process.write(name, `${format(...values)}\n`);
  const [log, error] = [printer(STDOUT), printer(STDERR)];
  const ownProcess = Object.assign(new Emitter("exit", "SIGINT"), {
    stdin: new InputStream(() => fs.readFileSync(0, "utf8"), later),
    stdout: output(1),
    stderr: output(2),
    platform: "linux",
    argv: ["node", "solution"],
    env: {},
    exitCode: undefined,
    exit: (status) => exit(status ?? ownProcess.exitCode ?? 0),
    nextTick,
    cwd: () => ".",
  });
  const createInterface = (input, output) =>
    new LineReader(input instanceof Emitter ? { input, output } : input);
  const join = (...parts) => parts.join("/");
  const modules = {
    fs,
    readline: { createInterface },
    path: { join, resolve: join },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format, promisify },
    console: { log, info: log, debug: log, dir: log, table: log, error, warn: error },
    buffer: { Buffer },
  };
  for (const name of Object.keys(modules)) modules[name] = partial(name, modules[name]);
  return { ...modules, process: ownProcess };
}
