// The editor page: its parts, and the controls that are no more than an action.
import "../shared/site.js";
import { titled, withCode } from "../shared/address.js";
import { copy } from "../shared/clipboard.js";
import { enableShare } from "../shared/share.js";
import { title } from "../shared/title.js";
import { enableChoices } from "./choices.js";
import { clear, flip, resize, rotate, setShark, shift } from "./drawing.js";
import { enableInsights } from "./insights.js";
import { enableKeeping, resumed } from "./keeping.js";
import { enableOrdering } from "./ordering.js";
import { enablePainting } from "./painting.js";
import { enableReading } from "./reading.js";
import { Store, drawingOf, edit, initial, merge, open, redo, retitle, set, undo } from "./state.js";
import { enableSyncing } from "./syncing.js";
import { enableView, showAddress } from "./view.js";

const $ = (id) => document.getElementById(id);
const store = new Store(resumed(initial($("state").dataset.code, title())));
const EDITS = { clear, flip, rotate, shift };

for (const enable of [enableSyncing, enableView, enablePainting, enableReading, enableChoices, enableKeeping, enableInsights, enableOrdering]) enable(store);
enableShare(() => ({ code: store.state.now.code, t: 0 }), (text) => store.change(retitle(text)));
store.change(merge({}));

for (const [name, change] of Object.entries({
  n: (n) => resize(n),
  size: (size) => (drawing) => setShark(size, drawing.eaten)(drawing),
  eaten: (eaten) => (drawing) => setShark(drawing.size, eaten)(drawing),
})) {
  $(name).addEventListener("change", ({ target }) => target.value && target.reportValidity() && store.change(edit(change(target.valueAsNumber))));
  $(name).addEventListener("blur", ({ target }) => (target.value ||= target.defaultValue));
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("button, a");
  if (!control) return;
  const { edit: name, by = "", step, load } = control.dataset;
  const { now, view } = store.state;
  if (load || control.id === "random") $("board").scrollIntoView({ block: "nearest" });
  if (name) store.change(edit(EDITS[name](...by.split(",").map(Number))));
  else if (load) store.change(open(load));
  else if (step) store.change(edit(resize(Math.min(Math.max(drawingOf(store.state).n + Number(step), $("n").min), $("n").max))));
  else if (control.id === "undo") store.change(undo);
  else if (control.id === "redo") store.change(redo);
  else if (control.id === "show-route") store.change(set("view", { route: !view.route }));
  else if (control.id === "copy-link") copy(titled(withCode(control.dataset.link, now.code), now.title), control.dataset.copied);
  else if (control.matches("a") && store.state.answered !== now.code) showAddress(store.state); // for Back, and for the language link
});

document.addEventListener("keydown", (event) => {
  if (event.target.closest("textarea, dialog")) return;
  // With a Korean layout `key` is a Hangul letter, so fall back on the key's place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (letter === "z" || letter === "y")) {
    event.preventDefault();
    store.change(letter === "y" || event.shiftKey ? redo : undo);
  } else if (event.key === "?") $("help").showModal();
});

// A drawing is kept whatever happens, but the page will not load again while the server is away.
addEventListener("beforeunload", (event) => !store.state.online && event.preventDefault());
