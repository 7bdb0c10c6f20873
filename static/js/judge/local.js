// The driver that runs a program on this computer, for as long as its response is being read.
import { route } from "../core/address.js";
import { key } from "../core/key.js";
import { formOf, KEY_HEADER, MissingTool, post, Refusal } from "./requests.js";

/** The objects of a response that has one a line. */
async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function ask(path, fields, { signal, onProgress }) {
  const headers = { [KEY_HEADER]: key() };
  const response = await post(route(path), formOf(fields), { signal, headers });
  for await (const { error, missingTool, progress, result } of events(response)) {
    if (error) throw missingTool ? new MissingTool(error) : new Refusal(error);
    if (result) return result;
    onProgress(progress);
  }
  throw new Error("The response was cut off.");
}

export const localDriver = {
  judge: ({ upTo, lastStage, ...fields }, watching) =>
    ask("/judge", { ...fields, up_to: upTo, last_stage: lastStage }, watching),
  runOnce: (fields, watching) => ask("/run", fields, watching),
};
