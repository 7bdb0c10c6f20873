// Chooses what runs a program.
//
// A driver is a function `(kind, fields, { signal, onProgress })`. The kind is "judge" or "run", and
// the fields are the form that webapp/judge/questions.py reads. A progress is { text, done, total }.
// It resolves to { result }, which is a payload of webapp/judge/results.py, or to an { error } in
// words. With `missingTool`, that error says that this driver lacks the language.
import { Refusal } from "../core/requests.js";
import { browserDriver } from "./browser/driver.js";
import { localDriver } from "./local.js";

/** Returns the first driver's result that has the tools. If none has, throws what the first said. */
export async function drive(form, ...question) {
  const offered = "runsLocally" in form.dataset ? [localDriver, browserDriver] : [browserDriver];
  let missing = null;
  for (const driver of offered) {
    const { result, error, missingTool } = await driver(...question);
    if (result) return result;
    if (!missingTool) throw new Refusal(error);
    missing ??= error;
  }
  throw new Refusal(missing);
}
