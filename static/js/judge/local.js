// The driver that runs a program on this computer, for as long as its response is being read.
import { route } from "../core/address.js";
import { key } from "../core/key.js";
import { formOf, request } from "../core/requests.js";

const KEY_HEADER = "X-Babyshark-Key";

/** Whether our own server would not run code without the key of this start. */
export const lacksKey = (error) => Boolean(error.cause?.headers?.has(KEY_HEADER));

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

export async function localDriver(kind, fields, { signal, onProgress }) {
  const headers = { [KEY_HEADER]: key() };
  const response = await request(route(`/${kind}`), { body: formOf(fields), headers, signal });
  for await (const event of events(response)) {
    if (!event.progress) return event;
    onProgress(event.progress);
  }
  throw new Error("The response was cut off.");
}
