// The quiz page: sends each pick to the server, which marks it.
import "./site.js";
import "./address.js";
import { board, cursor, enableCursor, placeOf } from "./cursor.js";

const feedback = document.getElementById("feedback");
let marking = Promise.resolve();

/** Picks go one at a time, each from the state that the last one left. */
function send(values) {
  marking = marking.then(async () => {
    const url = document.getElementById("asking")?.dataset.pick;
    if (!url) return;
    await htmx.ajax("GET", url, { source: feedback, target: feedback, values });
    cursor.moveTo();
  });
}

enableCursor((row, col) => send({ row, col }));
document.addEventListener("click", ({ target }) => {
  const { action } = target.dataset;
  if (action) return send({ action });
  if (!target.matches("td") || !board().contains(target)) return;
  const [row, col] = placeOf(target);
  cursor.moveTo(row, col);
  send({ row, col });
});
