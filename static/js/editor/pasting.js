// Boards that come from outside: typing in the text box, Ctrl+V, and files.
import { hasUnreadText } from "./history.js";
import { ask, dismiss } from "./requests.js";

/** Keystrokes of one of these kinds in a row are one step to undo. */
const RUNNING_KEYS = /^(insertText|insertCompositionText|deleteContent)/;
const ROWS = /^[^\p{L}]+$/u;
const START_BYTES = 8000; // Our own files name their board within this.

const $ = (id) => document.getElementById(id);
const box = $("text");
const selectedLength = () => box.selectionEnd - box.selectionStart;
const cellsIn = (line) => line.replace(/\D/g, "").length;
const isAllSelected = () => selectedLength() >= box.value.trim().length;

const isTooLong = (parts) => new Blob(parts).size > box.dataset.limit;

/** Asks the server to read a text or files. Of one past its limit, it is sent only the start. */
function read(store, request, options) {
  const parts = request.files ?? [request.text];
  if (!isTooLong(parts)) return store.change(ask(request, options));
  const start = new File([new Blob(parts).slice(0, START_BYTES)], "start");
  store.change(ask({ files: [start], isCut: true }, options));
}

/** Copies a file, since a dropped one may be unreadable by the time of a retry. */
async function copyOf(file) {
  if (isTooLong([file])) return file;
  return new File([await file.arrayBuffer().catch(() => "")], file.name);
}

async function readFiles(store, files) {
  if (files.length) read(store, { files: await Promise.all([...files].map(copyOf)) });
}

const textOf = (transfer) => transfer.getData("text/plain").replace(/\r\n?/g, "\n");

/** Reads what was pasted or dropped. A spreadsheet offers a picture too, so text comes first. */
function readTransfer(store, transfer) {
  const text = textOf(transfer);
  if (text) read(store, { text }, { text });
  else readFiles(store, transfer.files);
}

/** Reads the box after a key, or after a paste into its text. */
function readBox(store, { replacesAll, gesture = null, pasted = "" }) {
  const { now } = store.state;
  const text = box.value;
  const retyping = !replacesAll && (now.retyping || now.text === null);
  const request = { text, typed: true, mirrors: retyping ? now.code : "", pasted };
  read(store, request, { text, retyping, gesture, keepsEdits: !replacesAll });
}

/** Whether a paste may belong to the text in the box. The server says if it stands alone instead. */
function mayJoinText(text, now) {
  if (!text.trim() || isTooLong([box.value, text, text])) return false;
  if (document.activeElement !== box) return hasUnreadText(now) && ROWS.test(text);
  if (isAllSelected()) return false;
  return hasUnreadText(now) || selectedLength() > 0 || /^[\d ]+$/.test(text.trim());
}

/** Puts a paste at the caret, or at the end. After a row that is full, it starts a new line. */
function joinText(store, pasted) {
  const end = box.value.length;
  if (document.activeElement !== box) box.setSelectionRange(end, end);
  const [last, above = last] = box.value.split("\n").map(cellsIn).reverse();
  const isOneNumber = /^\d+$/.test(pasted) && document.activeElement === box;
  let gap = "";
  if (box.selectionStart === end && last && !isOneNumber) gap = last < above ? " " : "\n";
  box.setRangeText(gap + pasted, box.selectionStart, box.selectionEnd, "end");
  readBox(store, { replacesAll: false, pasted });
}

function onPaste(store, event) {
  const { target, clipboardData } = event;
  const text = textOf(clipboardData);
  if (target.closest?.("dialog, #name")) return;
  if (target.type === "number" && /^\d{1,3}$/.test(text.trim())) return;
  event.preventDefault();
  if (mayJoinText(text, store.state.now)) joinText(store, text);
  else readTransfer(store, clipboardData);
}

function enableTyping(store) {
  let replacesAll = false;
  let replacesSome = false;
  box.addEventListener("beforeinput", () => {
    replacesAll = isAllSelected();
    replacesSome = selectedLength() > 0;
  });
  box.addEventListener("input", ({ inputType }) => {
    const gesture = !replacesSome && RUNNING_KEYS.test(inputType) ? inputType : null;
    readBox(store, { replacesAll, gesture });
  });
}

function enableDropping(store) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (event.target.closest?.("dialog")) return;
      event.preventDefault();
      document.body.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop") readTransfer(store, event.dataTransfer);
    });
  }
}

export function enablePasting(store) {
  enableTyping(store);
  enableDropping(store);
  document.addEventListener("paste", (event) => onPaste(store, event));
  $("open-file").addEventListener("click", () => $("file").click());
  $("file").addEventListener("change", ({ target }) => {
    readFiles(store, [...target.files]);
    target.value = "";
  });
  $("cancel-placing").addEventListener("click", () => store.change(dismiss));
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && store.state.now.draft) store.change(dismiss);
  });
}
