// Boards that come from outside: the text box, Ctrl+V, files and Random. The server reads them,
// and a request stays in the state until it has.
import { route } from "../shared/address.js";
import { board } from "../shared/cursor.js";
import { keep } from "../shared/typed.js";
import { arrive, ask, drawingOf, dropInput, merge, set } from "./state.js";
import { beforeRetrying } from "./syncing.js";

const TYPING_PAUSE_MS = 350;

const $ = (id) => document.getElementById(id);
const box = $("text");
const allSelected = () => box.selectionEnd - box.selectionStart >= box.value.trim().length;

/** The server's answer, or null if it is away or too busy. */
async function send({ path, text, files = [], mirrors = "" }) {
  const body = new FormData();
  body.append("text", text ?? "");
  body.append("mirrors", mirrors);
  for (const file of files) body.append("file", file);
  try {
    const response = await fetch(path ?? route("/read"), { headers: { "HX-Request": "true" }, ...(!path && { method: "POST", body }) });
    return [429, 502, 503, 504].includes(response.status) ? null : await response.text();
  } catch {
    return null;
  }
}

function toDebugPage(store, source) {
  keep({ source, language: "" });
  store.change(dropInput);
  location.assign(`${route(`/p/${store.state.now.code}/debug`)}#code`);
}

function receive(store, html) {
  const answer = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
  const { load, title, draft, opens, program } = answer.dataset;
  const settle = (values) => store.change(set("input", { request: null, queued: [], ...values }));
  const isTyping = document.activeElement === box && store.state.input.request.typed;
  if (answer.matches(".error")) settle({ error: answer.textContent });
  else if (load) store.change(arrive(load, title, answer.innerHTML.trim(), isTyping));
  else if (draft) {
    settle({ draft: { n: Math.sqrt(draft.length), cells: draft, size: 2, eaten: 0 } });
    if (!isTyping) {
      board().focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  } else if (opens) {
    store.change(dropInput);
    location.assign(opens);
  } else if (program) toDebugPage(store, program);
  else {
    settle();
    store.change(merge({ choices: html }));
  }
}

async function serve(store, request) {
  const isWanted = () => store.state.input.request === request;
  if (request.typed) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  while (isWanted()) {
    const html = await send(request);
    store.change(merge({ online: html !== null }));
    if (html === null) await beforeRetrying();
    else if (isWanted()) receive(store, html);
  }
  const { input, answered, now } = store.state;
  if (!input.request && answered === now.code) store.change(merge({ online: true }));
}

export function enableReading(store) {
  let replacesAll = false; // the keystroke at hand types over the whole box

  function read(request, options) {
    const fits = new Blob(request.files ?? [request.text ?? ""]).size <= box.dataset.limit;
    store.change(ask(fits ? request : null, options));
    if (!fits) store.change(set("input", { error: box.dataset.tooLong }));
  }

  /** Files are copied at once, since a dropped one may be unreadable by the time of a retry. */
  async function readFiles(files) {
    const copy = async (file) => (file.size > box.dataset.limit ? file : new File([await file.arrayBuffer().catch(() => "")], file.name));
    if (files.length) read({ files: await Promise.all([...files].map(copy)) });
  }

  function take(transfer) {
    const text = transfer.getData("text/plain"); // a spreadsheet offers a picture of it too
    if (text) read({ text }, { text: text.replace(/\r\n?/g, "\n") });
    else readFiles(transfer.files);
  }

  /** Whether a paste is a piece of text for the field in focus, and not a board in place of ours. */
  function isForField({ target, clipboardData }) {
    const text = clipboardData.getData("text/plain").trim();
    if (target !== box) return target.type === "number" && /^\d{1,3}$/.test(text);
    return !allSelected() && (box.selectionEnd > box.selectionStart || /^[\d ]+$/.test(text));
  }

  store.listen(({ input: { request } }, before) => request && request !== before?.input.request && serve(store, request));

  box.addEventListener("beforeinput", () => (replacesAll = allSelected()));
  box.addEventListener("input", () => {
    const { input, now } = store.state;
    const retyping = !replacesAll && (input.retyping || input.text === null);
    read({ text: box.value, typed: true, mirrors: retyping ? now.code : "" }, { text: box.value, retyping, goesOn: !replacesAll });
  });
  document.addEventListener("paste", (event) => {
    if (event.target.closest?.("dialog") || isForField(event)) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (event.target.closest?.("dialog")) return;
      event.preventDefault();
      document.body.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer);
    });
  }
  $("open-file").addEventListener("click", () => $("file").click());
  $("file").addEventListener("change", ({ target }) => {
    readFiles([...target.files]);
    target.value = "";
  });
  $("random").addEventListener("click", () => read({ path: route("/random", { n: drawingOf(store.state).n, density: $("density").value }) }));
  $("density").addEventListener("input", ({ target }) => ($("density-shown").value = `${target.value}%`));
  $("placing").querySelector("button").addEventListener("click", () => store.change(dropInput));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && store.state.input.draft && store.change(dropInput));
  document.addEventListener("click", ({ target }) => target.matches("button[data-program]") && toDebugPage(store, target.dataset.program));
}
