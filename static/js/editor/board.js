// The board editor that any page can have: the palette, Undo and Redo, the size and the samples.
import { resize } from "./drawing.js";
import { redo, undo } from "./history.js";
import { enablePainting } from "./painting.js";
import { edit, open } from "./state.js";

const $ = (id) => document.getElementById(id);

/** Makes a number field apply the edit that `editFor` gives for its number. */
export function enableField(store, field, editFor) {
  field.addEventListener("change", () => {
    if (field.value && field.reportValidity()) store.change(edit(editFor(field.valueAsNumber)));
  });
  field.addEventListener("blur", () => {
    if (!field.value) field.value = field.defaultValue;
  });
}

/** Shows a number. A field that is being typed in is left alone until its own number changes. */
export function showField(field, number) {
  if (field === document.activeElement && Number(field.defaultValue) === number) return;
  field.defaultValue = number;
  field.value = number;
}

/** Returns a key's Latin letter. With a Korean layout that is known only from the key's place. */
export const letterOf = ({ key, code }) =>
  (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();

function enableUndo(store, area) {
  $("undo").addEventListener("click", () => store.change(undo));
  $("redo").addEventListener("click", () => store.change(redo));
  area.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.target.closest("dialog, #name")) return;
    const letter = letterOf(event);
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    store.change(letter === "y" || event.shiftKey ? redo : undo);
  });
  store.listen(({ past, future }) => {
    $("undo").disabled = !past.length;
    $("redo").disabled = !future.length;
  });
}

/** Keys count while the focus is inside `area`, which holds all the controls. See `enablePainting`. */
export function enableBoard(store, area, selectingStroke) {
  enableUndo(store, area);
  enableField(store, $("n"), resize);
  for (const sample of area.querySelectorAll("[data-load]")) {
    sample.addEventListener("click", () => store.change(open(sample.dataset.load)));
  }
  return enablePainting(store, area, selectingStroke);
}
