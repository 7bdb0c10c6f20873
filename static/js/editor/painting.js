// The palette, and painting with it.
import { encode } from "../shared/codes.js";
import { board, cellAt, cursor, enableCursor } from "../shared/cursor.js";
import { zoomOf } from "../shared/zoom.js";
import { SHARK, WATER, paint } from "./drawing.js";
import { cancel, edit, open, set } from "./state.js";
import { enableStrokes } from "./strokes.js";

export function enablePainting(store) {
  const frame = board().closest(".frame");
  const pick = (tool) => store.change(set("view", { tool, panning: false }));

  function put(row, col, value, gesture = Symbol()) {
    const { draft } = store.state.input;
    store.change(draft ? open(encode(paint(row, col, SHARK)(draft))) : edit(paint(row, col, value), gesture));
  }

  function brush(value) {
    const gesture = Symbol();
    return {
      enter: (row, col) => put(row, col, value, gesture),
      end: (completed) => completed || store.change(cancel(gesture)),
    };
  }

  /** The shark lands where the stroke ends, or it would wipe out the fish on its way. */
  function aim() {
    let target = null;
    const mark = (on) => target && cellAt(...target)?.toggleAttribute("data-aim", on);
    return {
      enter(row, col) {
        mark(false);
        target = [row, col];
        mark(true);
      },
      end(completed) {
        mark(false);
        if (completed && target) put(...target, SHARK);
      },
    };
  }

  for (const button of document.querySelectorAll("[data-tool]")) button.addEventListener("click", () => pick(button.dataset.tool));
  frame.dataset.followsCursor = "";
  frame.querySelector("[data-pan]").addEventListener("click", () => store.change(set("view", { panning: !store.state.view.panning })));
  frame.addEventListener("zoom", () => zoomOf(frame) === 1 && store.change(set("view", { panning: false })));
  store.listen(({ now, view, input }, before) => {
    const isAnother = before && (view.opened !== before.view.opened || (now !== before.now && zoomOf(frame) === 1));
    if (view.panning && (isAnother || input.draft)) store.change(set("view", { panning: false }));
  });
  enableCursor((row, col) => put(row, col, store.state.view.tool));
  enableStrokes((erasing) => {
    const value = erasing ? WATER : store.state.view.tool;
    return value === SHARK || store.state.input.draft ? aim() : brush(value);
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input, textarea, select, dialog")) return;
    const digit = /^[0-69]$/.test(event.key);
    if (digit) pick(event.key);
    if (event.target !== board() || !(digit || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    put(...cursor.place, digit ? event.key : WATER);
    cursor.show();
  });
}
