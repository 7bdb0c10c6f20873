// What a running program sees of the world, in every language: its input, its files and its limits.

const RECORDING = "recording.txt";
const HELD_MS = 20;

export const LATE = { status: null, exceeded: "time" };
export const [STDIN, STDOUT, STDERR] = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

// How many writes go to the page at once. A hang loses those that are held back after that.
const PROMPT_WRITES = { [STDOUT]: 100, [STDERR]: 100, [RECORDING]: 1000 };

const now = performance.now.bind(performance);
const encoder = new TextEncoder();

/** A path as the process names it: "./input.txt" is "input.txt". */
export const normalized = (path) => path.replace(/^(\.\/)+/, "");

/** Bytes on their way to the page. Sending each write of a flood by itself would stall the tab. */
class Outbox {
  #bytes = new Uint8Array(64 * 1024);
  #size = 0;
  #writeCount = 0;
  #lastSent = 0;

  constructor(name, send) {
    this.name = name;
    this.send = send;
  }

  add(bytes) {
    if (this.#size + bytes.length > this.#bytes.length) this.flush();
    if (bytes.length > this.#bytes.length) this.#bytes = new Uint8Array(bytes.length);
    this.#bytes.set(bytes, this.#size);
    this.#size += bytes.length;
    if (++this.#writeCount <= PROMPT_WRITES[this.name] || now() - this.#lastSent > HELD_MS) {
      this.flush();
    }
  }

  flush() {
    if (this.#size) this.send({ wrote: this.name, bytes: this.#bytes.slice(0, this.#size) });
    this.#size = 0;
    this.#lastSent = now();
  }
}

/** Unwinds a program whose outcome has been sent. */
export class Stopped {}

export class Process {
  /** The bytes of each file that the program can read, by name. */
  files;
  memory;
  #limit;
  #send;
  #outboxes;
  #room; // the bytes that it may still write
  #isStopped = false;
  #start = now();

  constructor({ input, files, limit, memory, output }, send) {
    const texts = Object.entries({ ...files, [STDIN]: input });
    this.files = new Map(texts.map(([name, text]) => [normalized(name), encoder.encode(text)]));
    this.memory = memory;
    this.#limit = limit;
    this.#room = output;
    this.#send = send;
    const names = Object.keys(PROMPT_WRITES);
    this.#outboxes = new Map(names.map((name) => [name, new Outbox(name, send)]));
  }

  /** Starts the clock, here and in the page. */
  start() {
    this.#send({ started: true });
    this.#start = now();
  }

  get isLate() {
    return now() - this.#start > 1000 * this.#limit;
  }

  /** Adds bytes or text to a file. Only the streams and the recording are kept. */
  write(name, data) {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    this.#room -= bytes.length;
    if (this.#room < 0) this.stop({ status: null, exceeded: "output" });
    this.#outboxes.get(name)?.add(bytes);
  }

  /** Returns the outcome of a run that has ended, after sending what it wrote. */
  finish(facts) {
    for (const outbox of this.#outboxes.values()) outbox.flush();
    return { ...facts, seconds: (now() - this.#start) / 1000 };
  }

  /** Ends the run here. A program may catch what this throws, but the page no longer listens. */
  stop(facts) {
    if (!this.#isStopped) this.#send({ outcome: { ...this.finish(facts), isLast: true } });
    this.#isStopped = true;
    throw new Stopped();
  }
}
