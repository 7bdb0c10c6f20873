// Node's Buffer, its standard input and its line reader. They lose a line wherever Node's do.
import { encodingOf, lack, partial } from "./gaps.js";

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** Firefox would lose a stack overflow in a callback of queueMicrotask. */
export const nextTick = (callback, ...values) => Promise.resolve().then(() => callback(...values));

class Bytes extends Uint8Array {
  static alloc = (size, fill) => (fill ? lack("fill") : new Bytes(size));
  static allocUnsafe = Bytes.alloc;
  static byteLength = (data) => Bytes.from(data).length;
  static concat = (buffers) => new Bytes(buffers.flatMap((buffer) => [...buffer]));

  static from(data, encoding) {
    encodingOf(encoding);
    return new Bytes(data);
  }

  constructor(data, ...range) {
    super(typeof data === "string" ? encoder.encode(data) : data, ...range);
  }

  toString(encoding, start, end) {
    encodingOf(encoding);
    return decoder.decode(this.subarray(start, end));
  }
}
Bytes.prototype.slice = Bytes.prototype.subarray;
// In Node.js these also take texts.
for (const name of ["fill", "includes", "indexOf", "lastIndexOf"]) {
  Bytes.prototype[name] = () => lack(name);
}
Object.setPrototypeOf(Bytes.prototype, partial("buffer", Object.create(Uint8Array.prototype)));
export const Buffer = partial("Buffer", Bytes);

export class Emitter {
  #listeners = [];
  #events;

  /** Each of `events` comes exactly when it does in Node.js, which may be never. */
  constructor(...events) {
    this.#events = events;
  }

  on(event, listener, isOnce) {
    if (!this.#events.includes(event)) lack(event);
    this.#listeners.push({ event, listener, isOnce });
    return this;
  }

  once = (event, listener) => this.on(event, listener, true);
  addListener = this.on;

  off(event, listener) {
    const found = this.#listeners.find(
      (each) => each.event === event && each.listener === listener,
    );
    this.#listeners = this.#listeners.filter((each) => each !== found);
    return this;
  }

  removeListener = this.off;

  emit(event, ...values) {
    for (const { listener, isOnce } of this.#listeners.filter((each) => each.event === event)) {
      if (isOnce) this.off(event, listener);
      listener.apply(this, values);
    }
  }
}
Object.setPrototypeOf(Emitter.prototype, partial("emitter"));

/** An iterator over the values of `event`, from now until `lastEvent` or the end of a loop. */
function iteratorOf(emitter, event, lastEvent) {
  const reader = new ReadableStream({
    start(queue) {
      emitter.on(event, (value) => queue.enqueue(value)).on(lastEvent, () => queue.close());
    },
  }).getReader();
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () => reader.read(),
    return() {
      this.next = () => lack("a second loop");
      return {};
    },
  };
}

/** Standard input. Once it is asked for, its data arrives in one turn and its end in the next. */
export class InputStream extends Emitter {
  fd = 0;
  #text = ""; // what has arrived and is not yet read
  #encoding;
  #isFlowing; // undefined until it is paused or resumed
  #isAtEnd;
  #hasEnded;
  #start;

  constructor(readAll, later) {
    super("data", "readable", "end", "error", "line");
    const end = () => {
      this.#isAtEnd = true;
      this.#offer();
    };
    this.#start = () => {
      this.#start = () => {};
      later(() => {
        this.#text = readAll();
        this.#offer();
        later(end);
      });
    };
  }

  #offer() {
    this.emit("readable");
    if (this.#isFlowing) this.read();
  }

  on(event, ...rest) {
    if (event === "readable") this.pause().#start();
    if (event === "data" && this.#isFlowing !== false) this.resume();
    return super.on(event, ...rest);
  }

  read(size) {
    if (size) lack("read(size)");
    this.#start();
    if (this.#isAtEnd && !this.#hasEnded) {
      this.#hasEnded = true;
      nextTick(() => this.emit("end"));
    }
    if (!this.#text) return null;
    const chunk = this.#encoding ? this.#text : new Bytes(this.#text);
    this.#text = "";
    this.emit("data", chunk);
    return chunk;
  }

  setEncoding(encoding = "utf8") {
    this.#encoding = encodingOf(encoding);
    return this;
  }

  resume() {
    this.#isFlowing = true;
    nextTick(() => this.#isFlowing && this.read());
    return this;
  }

  pause() {
    this.#isFlowing = false;
    return this;
  }

  [Symbol.asyncIterator]() {
    return iteratorOf(this, "data", "end");
  }
}

export class LineReader extends Emitter {
  #input;
  #output;
  #prompt;
  #answer; // takes the next line, in place of the listeners
  #isClosed;
  #iterator;

  constructor({ input, output, prompt = "> ", terminal }) {
    super("line", "close", "error", "SIGINT", "data", "end");
    if (terminal) lack("an option");
    this.#input = input;
    this.#output = output;
    this.#prompt = prompt;
    // A board comes in one chunk, and all its lines at once, even after pause() or close().
    const onData = (chunk) => {
      const lines = `${chunk}`.replace(/\n$/, "").split("\n");
      for (const line of lines) {
        const answer = this.#answer;
        this.#answer = null;
        if (answer) answer(line);
        else this.emit("line", line);
      }
    };
    this.on("close", () => input.off("data", onData));
    input
      .on("data", onData)
      .on("end", () => this.close())
      .resume();
  }

  question(query, answer) {
    if (typeof answer !== "function") lack("an option");
    this.#answer ??= answer;
    this.resume().#output?.write(query);
  }

  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.resume().#output?.write(this.#prompt);
  }

  pause() {
    this.#input.pause();
    return this;
  }

  resume() {
    this.#input.resume();
    return this;
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator]() {
    this.#iterator ??= iteratorOf(this, "line", "close");
    return this.#iterator;
  }
}

/** util.promisify, for the one function here that takes a callback. */
export function promisify(method) {
  if (method !== LineReader.prototype.question) lack("util.promisify");
  return function (query) {
    return new Promise((resolve) => this.question(query, resolve));
  };
}
