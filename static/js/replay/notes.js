// Notes in a player: they stand on its time bar, it stops at each, and their strokes lie on its board.
import { sheetOver, svg } from "./strokes.js";

/**
 * Returns the function that gives the player its notes, each `{ t, text, rings, arrows }` and in
 * order. `onShow` is given the note of the second on show, or undefined, whenever either changes.
 */
export function showNotes(player, onShow) {
  const { root, lead } = player;
  const showStrokes = sheetOver(root.querySelector("table"));
  let byTime = new Map();
  let shown;

  function show() {
    const note = byTime.get(player.time);
    root.toggleAttribute("data-noted", Boolean(note));
    root.toggleAttribute("data-ended", player.isAtEnd);
    if (note !== shown) showStrokes(note);
    shown = note;
    onShow(note);
  }

  root.addEventListener("second", show);
  return (notes) => {
    byTime = new Map(notes.map((note) => [note.t, note]));
    player.stops = [...byTime.keys()].filter((time) => time <= lead.end);
    const markOf = (time) =>
      svg("rect", { x: `${(100 * time) / (lead.end || 1)}%`, width: 8, height: 8, rx: 2 });
    root.querySelector("[data-note-marks]").replaceChildren(...player.stops.map(markOf));
    show();
  };
}
