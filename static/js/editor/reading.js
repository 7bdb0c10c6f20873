// Has the server read the request that is in the state, and puts its answer there. While the server
// is away, the request waits and is sent again.
import { findDocument, programOf } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { route } from "../core/address.js";
import { board } from "../core/cursor.js";
import { keep, typed } from "../library/typed.js";
import { arrive, settle, withdraw } from "./requests.js";
import { merge } from "./state.js";
import { beforeRetrying } from "./syncing.js";

const TYPING_PAUSE_MS = 350;
const BUSY_OR_AWAY = [429, 502, 503, 504];

function formOf({ files = [], text = "", pasted = "", mirrors = "", isCut = "" }) {
  const form = new FormData();
  for (const field of Object.entries({ text, pasted, mirrors, isCut })) form.append(...field);
  for (const file of files) form.append("file", file);
  return form;
}

/** Returns the server's markup, or null if the server is away or too busy. */
async function send(request) {
  const headers = { "HX-Request": "true" };
  try {
    const response = request.path
      ? await fetch(request.path, { headers })
      : await fetch(route("/read"), { headers, method: "POST", body: formOf(request) });
    return BUSY_OR_AWAY.includes(response.status) ? null : await response.text();
  } catch {
    return null;
  }
}

function toDebugPage(store, source) {
  const content = programOf({ text: source });
  const { id } = findDocument("program", content) ?? {};
  const program = new OpenDocument({ id, kind: "program" });
  program.save(content);
  keep({ program: program.id, previous: typed().program });
  location.assign(`${route(`/p/${store.state.now.code}/debug`)}#code`);
}

function receive(store, markup) {
  const template = Object.assign(document.createElement("template"), { innerHTML: markup });
  const answer = template.content.firstElementChild;
  const { load, title, draft, opens, program, alone } = answer.dataset;
  const { typed: wasTyped, pasted } = store.state.now.request;
  const isWhole = alone !== undefined; // The paste was read alone, without the text around it.
  const isTyping = document.activeElement.id === "text" && wasTyped && !isWhole;
  const inBox = isWhole ? { text: pasted, retyping: false } : {};
  if (answer.matches(".error")) {
    store.change(settle({ error: answer.textContent }));
  } else if (load) {
    const notice = answer.innerHTML.trim();
    store.change(arrive({ code: load, title, notice, keepsText: isTyping, isWhole }));
  } else if (draft) {
    const n = Math.sqrt(draft.length);
    store.change(settle({ draft: { n, cells: draft, size: 2, eaten: 0 } }));
    if (isTyping) return;
    board().focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (opens || program) {
    store.change(withdraw);
    // With no referrer, a worksheet does not take someone else's address for its own next page.
    if (opens)
      Object.assign(document.createElement("a"), { href: opens, rel: "noreferrer" }).click();
    else toDebugPage(store, program);
  } else {
    store.change(settle({ choices: markup, ...inBox }));
  }
}

async function serve(store, request) {
  const isWanted = () => store.state.now.request === request;
  if (request.typed && !request.pasted)
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  while (isWanted()) {
    const markup = await send(request);
    store.change(merge({ online: markup !== null }));
    if (markup === null) await beforeRetrying();
    else if (isWanted()) receive(store, markup);
  }
  // With nothing left to send, the server's absence no longer matters.
  const { now, answered } = store.state;
  if (!now.request && answered === now.code) store.change(merge({ online: true }));
}

export function enableReading(store) {
  store.listen(({ now: { request } }, before) => {
    if (request && request !== before?.now.request) serve(store, request);
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("button[data-program]")) toDebugPage(store, target.dataset.program);
  });
}
