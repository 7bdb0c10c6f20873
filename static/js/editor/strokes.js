// Turns a mouse, a pen or a finger on the board into strokes of cells.
import { board, cellAt, cursor, placeOf } from "../core/cursor.js";

/** Returns the cells after `from` up to `to`. A fast drag skips most of them between two events. */
function between(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, at) => [along(0, at + 1), along(1, at + 1)]);
}

/** Returns the row and column under the pointer, which may be off the board. */
function placeUnder({ clientX, clientY }) {
  const corner = cellAt(0, 0).getBoundingClientRect();
  const row = Math.floor((clientY - corner.top) / corner.height);
  const col = Math.floor((clientX - corner.left) / corner.width);
  return [row, col];
}

/** Whether a cell shows. A zoomed board goes on under its rulers and past its frame. */
function isInSight(cell, sea) {
  if (!sea.closest("[data-zoomed]")) return true;
  const box = cell.getBoundingClientRect();
  const view = sea.getBoundingClientRect();
  const corner = board().tHead.rows[0].cells[0].getBoundingClientRect();
  const x = box.left + box.width / 2 - view.left;
  const y = box.top + box.height / 2 - view.top;
  const slack = box.width / 2 - 2; // a cell that shows in part counts
  return (
    x > corner.width - slack &&
    y > corner.height - slack &&
    x < sea.clientWidth + slack &&
    y < sea.clientHeight + slack
  );
}

/**
 * Calls `start(erasing)` as each stroke begins. That returns `{ enter(row, col), end(completed) }`,
 * and a stroke that ends without being completed should be taken back.
 */
export function enableStrokes(start) {
  const sea = board().parentNode;
  let active = null;

  function enter(place) {
    if (!cellAt(...place) || !isInSight(cellAt(...place), sea)) return;
    cursor.moveTo(...place);
    active.stroke.enter(...place);
  }

  function reach(event) {
    const places = between(active.place, placeUnder(event));
    if (active.held && (places.length || event.type === "pointerup")) {
      active.held = false;
      enter(active.place);
    }
    places.forEach(enter);
    active.place = places.at(-1) ?? active.place;
  }

  function finish(completed) {
    active?.stroke.end(completed);
    active = null;
  }

  sea.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return finish(false); // a second finger: this is a pinch
    const cell = event.target.closest("td");
    if (!cell || event.button === 1 || sea.closest("[data-panning]")) return;
    if (document.activeElement.type === "number") document.activeElement.blur(); // its edit goes first
    // A finger paints once it moves or lifts, in case a second one is about to land.
    const held = event.pointerType === "touch";
    active = { stroke: start(event.button === 2), place: placeOf(cell), held, id: event.pointerId };
    sea.setPointerCapture(event.pointerId);
    if (!held) enter(active.place);
  });
  sea.addEventListener("pointermove", (event) => {
    if (active?.id !== event.pointerId) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    [...samples, event].forEach(reach);
  });
  sea.addEventListener("pointerup", (event) => {
    if (active?.id !== event.pointerId) return;
    if (active.held) reach(event);
    finish(true);
  });
  sea.addEventListener("pointercancel", () => finish(false));
  sea.addEventListener("contextmenu", (event) => event.preventDefault());
}
