// Has the server read the request that is in the state, and puts its answer there. While the server
// is away, the request waits and is sent again.
import { findDocument, programOf } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { route } from "../core/address.js";
import { board } from "../core/cursor.js";
import { follow } from "../core/fragments.js";
import { keep, typed } from "../library/typed.js";
import { goToSet, keepSet } from "../sets/keeping.js";
import { arrive, settle, withdraw } from "./requests.js";
import { merge } from "./state.js";

const TYPING_PAUSE_MS = 350;

/** Returns what to send for a request in the state: a random board's address, or a text or files. */
function sending({ path, files = [], text = "", pasted = "", mirrors = "", isCut = "" }) {
  if (path) return { path };
  const body = new FormData();
  for (const field of Object.entries({ text, pasted, mirrors, isCut })) body.append(...field);
  for (const file of files) body.append("file", file);
  return { path: route("/read"), body };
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
  const { load, title, draft, opens, program, kept, alone } = answer.dataset;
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
  } else if (kept) {
    store.change(withdraw);
    goToSet(keepSet(JSON.parse(kept)));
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

export function enableReading(store) {
  let pause;

  function wanted() {
    const { now, answered } = store.state;
    if (now.request) return { ...sending(now.request), request: now.request };
    // With nothing left to send, the server's absence no longer matters.
    if (answered === now.code) store.change(merge({ online: true }));
    return null;
  }

  const read = follow(document.getElementById("reader"), {
    wanted,
    isOutdated: ({ request }) => request !== store.state.now.request,
    onAnswer(_asked, markup) {
      store.change(merge({ online: true }));
      receive(store, markup);
    },
    onAway: () => store.change(merge({ online: false })),
  });

  store.listen(({ now: { request } }, before) => {
    if (request === (before?.now.request ?? null)) return;
    clearTimeout(pause);
    if (request?.typed && !request.pasted) pause = setTimeout(read, TYPING_PAUSE_MS);
    else read();
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("button[data-program]")) toDebugPage(store, target.dataset.program);
  });
}
