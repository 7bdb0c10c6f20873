// Asking the server, and the ways in which a run can be refused.

/** A reason why something cannot be done. Its message is a sentence for the learner. */
export class Refusal extends Error {}

/** A driver lacks the compiler or runtime for this language, so another driver may be tried. */
export class MissingTool extends Refusal {}

/** Our own server will not run code without the key of this start. */
export class MissingKey extends Error {}

export const KEY_HEADER = "X-Babyshark-Key";

/** The response to a POST. Throws a Refusal in the server's words, or an Error caused by a status. */
export async function post(url, body, { headers, signal } = {}) {
  const response = await fetch(url, {
    method: "POST",
    body,
    signal,
    headers: { "HX-Request": "true", ...headers },
  });
  if (response.ok) return response;
  if (response.headers.has(KEY_HEADER)) throw new MissingKey();
  // Our own refusal is this one paragraph. A proxy's page may have an ".error" too.
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const words = page.querySelector("body > p.error[role=alert]:only-child")?.textContent;
  throw words ? new Refusal(words) : new Error(response.statusText, { cause: response.status });
}

/** A form of these fields. A list repeats its name, and an empty value is left out. */
export function formOf(fields) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) form.append(name, value);
  }
  return form;
}
