// Whatever Node.js has and this stand-in lacks ends the run with a gap, and so with no verdict.
import { STDERR } from "./process.js";

// What programs ask for, mostly by mistake, that is undefined on the real judge too.
const ABSENT = /^(then|isTTY|split|trim)$/;
const SAME_AS_UTF8 = /^(utf-?8|ascii|latin1)$/i; // for a board

let running;

export function reportGapsTo(process) {
  running = process;
}

/** Ends the run at a part of Node.js that is not here, even if the program catches errors. */
export function lack(name) {
  running.write(STDERR, `NotSupportedError: ${name}\n`);
  running.stop({ status: 1, gap: "module" });
}

/** An object that lacks whatever it does not have. It also works as the prototype of a class. */
export const partial = (name, object = {}) =>
  new Proxy(object, {
    get: (target, key, receiver) =>
      typeof key === "symbol" || key in target || ABSENT.test(key)
        ? Reflect.get(target, key, receiver)
        : lack(`${name}.${key}`),
  });

/** The encoding in an argument such as "utf8" or {encoding: "utf8"}. Any other is a gap. */
export function encodingOf(options) {
  if (!options) return undefined;
  const encoding = options.encoding ?? options;
  return SAME_AS_UTF8.test(encoding) ? encoding : lack("an option");
}
