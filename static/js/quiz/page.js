// The quiz page: sends each pick to the server, which marks it.
import "../shared/site.js";
import { board, cellAt, cursor, enableCursor, placeOf } from "../shared/cursor.js";

const $ = (id) => document.getElementById(id);
const sea = board().parentNode;
let marking = Promise.resolve();

/** Picks go one at a time, each from the state that the last one left. */
function send(values) {
  marking = marking.then(async () => {
    const { pick, over } = $("asking")?.dataset ?? {};
    const isPick = !values.action;
    if (!pick || (isPick && (over !== undefined || cellAt(values.row, values.col).dataset.value === "9"))) return;
    const { scrollLeft, scrollTop } = sea;
    await htmx.ajax("GET", pick, { source: $("feedback"), target: $("feedback"), values });
    sea.scrollTo(scrollLeft, scrollTop);
    cursor.moveTo();
    $("total")?.focus();
  });
}

enableCursor((row, col) => send({ row, col }));
document.addEventListener("click", ({ target, detail }) => {
  const { action } = target.dataset;
  const isCell = target.matches("td") && board().contains(target);
  if (detail > 1) return; // the second click of a double one is no second answer
  if (action) send({ action });
  if (!isCell) return;
  const [row, col] = placeOf(target);
  cursor.moveTo(row, col);
  send({ row, col });
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  send({ action: "total", given: $("total").valueAsNumber });
});
