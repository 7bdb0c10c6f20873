// The palette, and painting with it: at once on the page, and through the edit log on the server.
import { board, cellAt, cursor, enableCursor } from "../shared/cursor.js";
import { isPaint } from "./edit-log.js";
import { enableStrokes } from "./strokes.js";

const SHARK = "9";
const WATER = "0";

/** Shows a paint ahead of the server, and says whether it changes anything. */
function draw(row, col, value) {
  const cell = cellAt(row, col);
  if (!cell || cell.dataset.value === value || cell.dataset.value === SHARK) return false;
  if (value === SHARK) {
    for (const old of board().querySelectorAll(`[data-value="${SHARK}"]`)) old.dataset.value = WATER;
    cell.dataset.size = document.getElementById("state").dataset.size;
  }
  cell.dataset.value = value;
  return true;
}

/** Draws again the pending paints that a swap has covered. */
export function redraw(pending) {
  for (const edit of pending) {
    if (!isPaint(edit)) break;
    draw(...edit.slice("paint:".length).split(","));
  }
}

/** `editor` has the edit `log`, `beginStep()`, `add(edits)` and, while one is asked for, `placeShark`. */
export function enablePainting(editor) {
  const buttons = document.querySelectorAll("[data-tool]");
  let tool = "1";

  function pick(value) {
    tool = value;
    for (const button of buttons) button.ariaPressed = button.dataset.tool === tool;
  }

  /** A function that paints with `value`; all that it paints is one step to undo. */
  function brush(value) {
    let begun = false;
    return (row, col) => {
      if (editor.placeShark) return editor.placeShark(row, col);
      // While a new board is on its way, paints queue behind it and show when it has come.
      if (editor.log.pending.every(isPaint) && !draw(row, col, value)) return;
      if (!begun) editor.beginStep();
      begun = true;
      editor.add([`paint:${row},${col},${value}`]);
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
        if (completed && target) brush(SHARK)(...target);
      },
    };
  }

  for (const button of buttons) button.addEventListener("click", () => pick(button.dataset.tool));
  enableCursor((row, col) => brush(tool)(row, col));
  enableStrokes((erasing) => {
    const value = erasing ? WATER : tool;
    return value === SHARK || editor.placeShark ? aim() : { enter: brush(value), end() {} };
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input, textarea, select, dialog")) return;
    const digit = /^[0-69]$/.test(event.key);
    if (digit) pick(event.key);
    if (event.target !== board() || !(digit || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    brush(digit ? event.key : WATER)(...cursor.place);
  });
}
