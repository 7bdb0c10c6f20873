// The palette, and painting with it.
import { encode } from "../core/codes.js";
import { board, cellAt, cursor, enableCursor } from "../core/cursor.js";
import { zoomOf } from "../core/zoom.js";
import { SHARK, WATER, paint } from "./drawing.js";
import { cancel } from "./history.js";
import { dismiss } from "./requests.js";
import { edit, open, setView } from "./state.js";
import { enableStrokes } from "./strokes.js";

/** Paints a cell. On a board that waits for its shark, any tool places the shark. */
function put(store, row, col, value, stroke = Symbol()) {
  const { draft } = store.state.now;
  if (!draft) return store.change(edit(paint(row, col, value), stroke));
  store.change(dismiss);
  store.change(open(encode(paint(row, col, SHARK)(draft)), "", true));
}

/** Returns a stroke that paints each cell that it enters. */
function brush(store, value) {
  const stroke = Symbol();
  return {
    enter: (row, col) => put(store, row, col, value, stroke),
    end(completed) {
      if (!completed) store.change(cancel(stroke));
    },
  };
}

/** Returns a stroke that puts the shark where it ends, so that the fish on its way stay. */
function aim(store) {
  let target = null;
  const mark = (isAimedAt) => target && cellAt(...target)?.toggleAttribute("data-aim", isAimedAt);
  return {
    enter(row, col) {
      mark(false);
      target = [row, col];
      mark(true);
    },
    end(completed) {
      mark(false);
      if (completed && target) put(store, ...target, SHARK);
    },
  };
}

/** Lets a drag move a zoomed board, until the zoom ends or another board comes on show. */
function enablePanning(store) {
  const frame = board().closest(".frame");
  const setPanning = (panning) => store.change(setView({ panning }));
  frame.dataset.followsCursor = "";
  frame.querySelector("[data-pan]").addEventListener("click", () => {
    setPanning(!store.state.view.panning);
  });
  frame.addEventListener("zoom", () => {
    if (zoomOf(frame) === 1) setPanning(false);
  });
  store.listen(({ id, now, view }, before) => {
    frame.querySelector("[data-pan]").setAttribute("aria-pressed", view.panning);
    frame.toggleAttribute("data-panning", view.panning);
    if (!view.panning) return;
    if (id !== before?.id || now.draft) setPanning(false);
  });
}

export function enablePainting(store, area) {
  const pick = (tool) => store.change(setView({ tool, panning: false }));

  for (const button of area.querySelectorAll("[data-tool]")) {
    button.addEventListener("click", () => pick(button.dataset.tool));
    store.listen(({ view: { tool, panning } }) => {
      button.setAttribute("aria-pressed", !panning && button.dataset.tool === tool);
    });
  }
  enablePanning(store);
  enableCursor((row, col) => put(store, row, col, store.state.view.tool), area);
  enableStrokes((erasing) => {
    const value = erasing ? WATER : store.state.view.tool;
    return value === SHARK || store.state.now.draft ? aim(store) : brush(store, value);
  });
  area.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input, textarea, select, dialog")) return;
    const isTool = /^[0-69]$/.test(event.key);
    const erases = ["Delete", "Backspace"].includes(event.key);
    if (isTool) pick(event.key);
    if (event.target !== board() || !(isTool || erases)) return;
    event.preventDefault();
    put(store, ...cursor.place, erases ? WATER : event.key);
    cursor.show();
  });
}
