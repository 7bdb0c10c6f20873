// Turns a mouse, a pen, a finger or keys on the board into strokes. shapes.js says what a drag is.
import { MOVES, board, cellAt, cursor, enableCursor, placeOf } from "../core/cursor.js";
import { line } from "./shapes.js";

const HOLD_MS = 300; // A finger that rests this long draws in any direction.
const SWIPE_PX = 6;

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

/** A stroke under way: it follows a drag, and gives it to the stroke each time that it changes. */
class Stroking {
  #stroke;
  #drag;
  #last;
  #shown = 0; // how long the path was when it was last shown

  constructor(stroke, start, isKeyed) {
    this.#stroke = stroke;
    this.#last = start;
    this.#drag = { start, path: [start], isKeyed };
  }

  /** Goes on to a place, which may be off the board. A fast drag skips cells between two events. */
  extend(place) {
    const isOpen = (each) => cellAt(...each) && isInSight(cellAt(...each), board().parentNode);
    this.#drag.path = this.#drag.path.concat(line(this.#last, place).slice(1).filter(isOpen));
    this.#last = place;
  }

  /** Shows the drag, if its cell or the Shift key has changed. */
  show(isShifted) {
    const { place, path, isShifted: wasShifted } = this.#drag;
    cursor.moveTo(...this.#last);
    const hasMoved = String(place) !== String(cursor.place) || path.length > this.#shown;
    if (!hasMoved && isShifted === wasShifted) return;
    if (isShifted) this.#drag.shiftedFrom ??= Math.max(this.#shown - 1, 0);
    this.#shown = path.length;
    this.#drag = { ...this.#drag, place: cursor.place, isShifted };
    this.#stroke.show(this.#drag);
  }

  end(completed) {
    this.#stroke.end(completed);
  }
}

/**
 * Calls `start(erasing)` as each stroke begins. That returns `{ show(drag), end(completed) }`, and a
 * stroke that ends without being completed should be taken back. With `hasTwoEnds`, it takes two
 * presses of Enter. Returns a function that says whether a stroke is under way.
 */
export function enableStrokes(start, area) {
  const sea = board().parentNode;
  let active = null;
  let pointer = null; // the event that began the active stroke, unless keys did
  let mayScroll = false; // whether a finger has yet to show that it draws
  let holding;

  function finish(completed) {
    clearTimeout(holding);
    active?.end(completed);
    [active, pointer, mayScroll] = [null, null, false];
  }

  function draw(isShifted) {
    clearTimeout(holding);
    mayScroll = false;
    active.show(isShifted);
  }

  /** Whether a finger has set off in some other direction than nearly straight up or down. */
  function goesSideways({ clientX, clientY }) {
    const across = Math.abs(clientX - pointer.clientX);
    return across > SWIPE_PX && 2 * across > Math.abs(clientY - pointer.clientY);
  }

  sea.addEventListener("pointerdown", (event) => {
    finish(false); // A second finger makes a pinch, and a click ends what keys began.
    const cell = event.target.closest("td");
    if (!cell || !event.isPrimary || event.button === 1 || sea.closest("[data-panning]")) return;
    if (document.activeElement.type === "number") document.activeElement.blur(); // its edit goes first
    active = new Stroking(start(event.button === 2), placeOf(cell), false);
    pointer = event;
    sea.setPointerCapture(event.pointerId);
    mayScroll = event.pointerType === "touch";
    if (mayScroll) holding = setTimeout(draw, HOLD_MS, false);
    else draw(event.shiftKey);
  });
  sea.addEventListener("pointermove", (event) => {
    if (pointer?.pointerId !== event.pointerId) return;
    if (mayScroll && !goesSideways(event)) {
      if (Math.abs(event.clientY - pointer.clientY) > SWIPE_PX) clearTimeout(holding);
      return;
    }
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      active.extend(placeUnder(sample));
    }
    draw(event.shiftKey);
  });
  sea.addEventListener("pointerup", (event) => {
    if (pointer?.pointerId !== event.pointerId) return;
    const wasSwipe = mayScroll && Math.abs(event.clientY - pointer.clientY) > 2 * SWIPE_PX;
    if (mayScroll && !wasSwipe) draw(false);
    finish(!wasSwipe);
  });
  sea.addEventListener("pointercancel", () => finish(false));
  sea.addEventListener("contextmenu", (event) => event.preventDefault());
  // A touch stays with the cell that it began on, even once the server's answer has replaced that.
  const keepPageStill = (event) =>
    active && !mayScroll && event.cancelable && event.preventDefault();
  const watchTouch = ({ target }) => target.addEventListener("touchmove", keepPageStill);
  sea.addEventListener("touchstart", watchTouch, { passive: false });

  enableCursor((row, col, isShifted) => {
    if (pointer) return;
    const stroke = active ? null : start(false);
    active ??= new Stroking(stroke, [row, col], true);
    draw(isShifted);
    if (!stroke?.hasTwoEnds) finish(true);
  }, area);
  for (const type of ["keydown", "keyup"]) {
    document.addEventListener(type, ({ key, shiftKey }) => {
      if (!active || mayScroll) return;
      if (key === "Escape") return finish(false);
      if (!pointer && (key in MOVES || key === "Home" || key === "End"))
        active.extend(cursor.place);
      draw(shiftKey);
    });
  }
  // What keys began is given up when the person turns to another control.
  document.addEventListener(
    "focusin",
    ({ target }) => !pointer && target !== board() && finish(false),
  );
  return () => active !== null;
}
