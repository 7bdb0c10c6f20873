// A worker's entry. The frame links these modules, so each import is one line and names a sibling.
import * as clang from "./clang.js";
import * as javascript from "./javascript.js";
import * as python from "./python.js";
import * as wasi from "./wasi.js";

const MODULES = { clang, javascript, python, wasi };

/** Performs each task that comes through the port, and answers with its outcome. */
export function serve(port) {
  const send = port.postMessage.bind(port);
  port.onmessage = async ({ data: task }) => {
    try {
      send({ outcome: await MODULES[task.module][task.action](task, send) });
    } catch (error) {
      send({ broken: String(error) });
    }
  };
}
