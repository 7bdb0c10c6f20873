// The buttons, number fields and keys that are no more than an action.
import { route, titled, withCode } from "../core/address.js";
import { copy } from "../core/clipboard.js";
import { encode } from "../core/codes.js";
import { Stored } from "../core/storage.js";
import { clear, flip, resize, rotate, setShark, shift } from "./drawing.js";
import { redo, undo } from "./history.js";
import { ask } from "./requests.js";
import { drawingOf, edit, open, setView } from "./state.js";

const $ = (id) => document.getElementById(id);

/** The edit that each number field makes of its number, by the field's id. */
const FIELD_EDITS = {
  n: resize,
  size: (size) => (drawing) => setShark(size, drawing.eaten)(drawing),
  eaten: (eaten) => (drawing) => setShark(drawing.size, eaten)(drawing),
};

function grow(by) {
  const { min, max } = $("n");
  return (drawing) => resize(Math.min(Math.max(drawing.n + by, min), max))(drawing);
}

/** The edit that each `data-edit` button makes of the numbers in its `data-by`. */
const BUTTON_EDITS = { flip, rotate, shift, grow };

function onClick(selector, listener) {
  for (const control of document.querySelectorAll(selector)) {
    control.addEventListener("click", () => listener(control.dataset));
  }
}

function enableFields(store) {
  for (const [id, editFor] of Object.entries(FIELD_EDITS)) {
    const field = $(id);
    field.addEventListener("change", () => {
      if (field.value && field.reportValidity()) store.change(edit(editFor(field.valueAsNumber)));
    });
    field.addEventListener("blur", () => {
      if (!field.value) field.value = field.defaultValue;
    });
  }
  $("density").addEventListener("input", () => {
    $("density-shown").value = `${$("density").value}%`;
  });
}

function enableButtons(store) {
  onClick("[data-edit]", ({ edit: name, by = "" }) => {
    store.change(edit(BUTTON_EDITS[name](...by.split(",").map(Number))));
  });
  onClick("[data-load], #random", () => $("board").scrollIntoView({ block: "nearest" }));
  onClick("[data-load]", ({ load }) => store.change(open(load)));
  onClick("#clear", () => {
    const code = encode(clear()(drawingOf(store.state)));
    if (code !== store.state.now.code) store.change(open(code));
  });
  onClick("#random", () => {
    const values = { n: drawingOf(store.state).n, density: $("density").value };
    store.change(ask({ path: route("/random", values) }));
  });
  onClick("#undo", () => store.change(undo));
  onClick("#redo", () => store.change(redo));
  onClick("#show-route", () => store.change(setView({ route: !store.state.view.route })));
  onClick("#copy-link", ({ link, copied }) => {
    const { now, title } = store.state;
    copy(titled(withCode(link, now.code), title), copied);
  });
}

/** Returns a key's Latin letter. With a Korean layout that is known only from the key's place. */
const letterOf = ({ key, code }) =>
  (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();

function enableKeys(store) {
  document.addEventListener("keydown", (event) => {
    if (event.target.closest("dialog, #name")) return;
    const letter = letterOf(event);
    if ((event.ctrlKey || event.metaKey) && (letter === "z" || letter === "y")) {
      event.preventDefault();
      store.change(letter === "y" || event.shiftKey ? redo : undo);
    } else if (event.key === "?" && event.target.id !== "text") {
      $("help").showModal();
    }
  });
}

/** Leaves "More tools" as the person last had it. */
function enableMoreTools(store) {
  const stored = new Stored("babyshark.tools", { version: 1 });
  const wasOpen = () => stored.read()?.open ?? false;
  const more = $("more");
  if (wasOpen()) more.open = true;
  more.addEventListener("toggle", () => {
    if (more.open !== wasOpen()) stored.write({ open: more.open });
    store.change(setView({ insights: more.open }));
  });
  store.change(setView({ insights: more.open }));
}

export function enableControls(store) {
  enableFields(store);
  enableButtons(store);
  enableKeys(store);
  enableMoreTools(store);
}
