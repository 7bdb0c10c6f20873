// Brings the server up to the drawing. One request is in flight at a time, with the difference
// between the board that it last answered for and the one on the page, so a retry is harmless.
import { route } from "../core/address.js";
import { decode } from "../core/codes.js";
import { follow } from "../core/fragments.js";
import { SHARK, WATER } from "./drawing.js";
import { drawingOf, merge } from "./state.js";
import { showDrawing } from "./table.js";

const MOST_PAINTS = 100;

/** Returns the edits, as POST /edit takes them, that turn the board `from` into the board `to`. */
function editsBetween(from, to) {
  const [old, next] = [decode(from), decode(to)];
  const hasSameFrame = ["n", "size", "eaten"].every((name) => old[name] === next[name]);
  if (!hasSameFrame) return [`load:${to}`];
  // The shark moves first, since nothing can be painted over it.
  const shark = next.cells.indexOf(SHARK);
  const oldFish = old.cells.replace(SHARK, WATER);
  const places = [shark];
  for (let at = 0; at < oldFish.length; at++) {
    if (at !== shark && next.cells[at] !== oldFish[at]) places.push(at);
  }
  if (places.length > MOST_PAINTS) return [`load:${to}`];
  return places.map((at) => `paint:${Math.floor(at / next.n)},${at % next.n},${next.cells[at]}`);
}

export function enableSyncing(store) {
  let tables = 0; // how often the table was made anew, without the server's marks and names
  let tablesAnswered = 0;

  function draw() {
    const finalSize = Number(document.getElementById("state").dataset.finalSize);
    if (showDrawing(store.state.now.draft ?? drawingOf(store.state), finalSize)) tables++;
  }

  function wanted() {
    const { now, answered } = store.state;
    const needsAllCells = tablesAnswered !== tables;
    if (now.draft || (answered === now.code && !needsAllCells)) {
      if (!now.request) store.change(merge({ online: true }));
      return null;
    }
    const edits = editsBetween(answered, now.code).join(" ");
    const body = new URLSearchParams({ code: answered, edits, whole: needsAllCells ? "1" : "" });
    return { path: route("/edit"), body, code: now.code, tables };
  }

  const catchUp = follow(document.getElementById("edits"), {
    wanted,
    isAnswer: ({ headers }) => headers.has("HX-Replace-Url"),
    onAnswer(asked) {
      tablesAnswered = asked.tables;
      draw(); // The answer may have put back cells that were painted meanwhile.
      store.change(merge({ online: true, answered: asked.code }));
      catchUp();
    },
    onAway: () => store.change(merge({ online: false })),
  });

  store.listen(({ now }, before) => {
    if (now.code === before?.now.code && now.draft === before.now.draft) return;
    draw();
    catchUp();
  });
}
