// Undo and Redo for a page that edits a kept document: its #undo and #redo buttons, and their keys.
import { isSame, keepVersion, readDocument } from "./documents.js";

const TYPING_PAUSE_MS = 1500;
const SMALL_LOSS = 20; // characters

/**
 * `read()` gives the page's state, and `write(state)` keeps and shows one. Returns
 * `change(state, field)`, which makes a step. What is typed into one `field` without a pause is one.
 */
export function enableUndo(id, read, write) {
  const steps = { undo: [], redo: [] };
  let last = {};

  function keepPresent(why) {
    const kept = readDocument(id);
    if (kept) keepVersion(id, kept.content, why);
  }

  function show(state, field) {
    last = { field, at: Date.now() };
    write(state);
    for (const name in steps) document.getElementById(name).disabled = !steps[name].length;
  }

  function travel(from, to) {
    if (!steps[from].length) return;
    if (from === "undo" && last.field !== "undo") keepPresent("undone");
    steps[to].push(read());
    show(steps[from].pop(), from);
  }

  document.getElementById("undo").addEventListener("click", () => travel("undo", "redo"));
  document.getElementById("redo").addEventListener("click", () => travel("redo", "undo"));
  document.addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, code, target } = event;
    if (!(ctrlKey || metaKey) || !["KeyZ", "KeyY"].includes(code) || target.closest("dialog"))
      return;
    event.preventDefault();
    if (code === "KeyZ" && !shiftKey) travel("undo", "redo");
    else travel("redo", "undo");
  });

  return function change(state, field) {
    const before = read();
    if (isSame(before, state)) return;
    const isLoss = JSON.stringify(before).length - JSON.stringify(state).length > SMALL_LOSS;
    if (isLoss) keepPresent("replaced");
    const goesOn = field && field === last.field && Date.now() - last.at < TYPING_PAUSE_MS;
    if (isLoss || !goesOn) steps.undo.push(before);
    steps.redo = [];
    show(state, field);
  };
}
