// The quiz page: sends each pick to the server, which marks it.
import "../shared/site.js";
import { board, cellAt, cursor, enableCursor, placeOf } from "../shared/cursor.js";

const feedback = document.getElementById("feedback");
let marking = Promise.resolve();

/** Picks go one at a time, each from the state that the last one left. */
function send(values) {
  marking = marking.then(async () => {
    const url = document.getElementById("asking")?.dataset.pick;
    // The second click of a double one lands on the shark, which has just eaten there.
    if (!url || cellAt(values.row, values.col)?.dataset.value === "9") return;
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
