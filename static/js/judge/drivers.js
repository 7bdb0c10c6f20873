// Chooses what runs a program.
//
// A driver has `judge({ source, language, filename, first, upTo, last, lastStage }, watching)` and
// `runOnce({ source, language, filename, board }, watching)`. `language` is empty unless it was
// chosen by hand. `first`, `last` and `board` are boards' codes; `last` failed at `lastStage`.
// `watching` is { signal, onProgress }, and a progress is { text, done, total }. Both resolve to
// the payload of webapp/judge/results.py.
import { browserDriver } from "./browser/driver.js";
import { localDriver } from "./local.js";
import { MissingTool } from "./requests.js";

/** The drivers that this server offers, in the order in which they are tried. */
function offered(form) {
  return "runsLocally" in form.dataset ? [localDriver, browserDriver] : [browserDriver];
}

/** Asks each driver in turn. If all lack a tool, throws what the first of them said. */
export async function drive(form, method, request, watching) {
  let missing = null;
  for (const driver of offered(form)) {
    try {
      return await driver[method](request, watching);
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
      missing ??= error;
    }
  }
  throw missing;
}
