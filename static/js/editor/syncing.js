// Brings the server up to the drawing. One request is in flight at a time, with the difference
// between the board that it last answered for and the one on the page, so a retry is harmless.
import { route } from "../core/address.js";
import { decode } from "../core/codes.js";
import { SHARK, WATER } from "./drawing.js";
import { drawingOf, merge } from "./state.js";
import { showDrawing } from "./table.js";

const RETRY_MS = 500;
const MOST_PAINTS = 100;

export const beforeRetrying = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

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

/** Sends edits, and returns whether the server's answer is now on the page. */
async function post(values) {
  const source = document.getElementById("edits");
  let context;
  const noteContext = ({ detail }) => {
    context = detail.ctx;
  };
  source.addEventListener("htmx:finally:request", noteContext, { once: true });
  await htmx.ajax("POST", route("/edit"), { source, values, swap: "none" });
  return context.status === "swapped" && context.response.headers.has("HX-Replace-Url");
}

export function enableSyncing(store) {
  let isSending = false;
  let needsAllCells = false; // The table was made anew, and lacks the server's marks and names.

  function draw() {
    const isNewTable = showDrawing(store.state.now.draft ?? drawingOf(store.state));
    if (isNewTable) needsAllCells = true;
  }

  function isServerBehind() {
    const { now, answered } = store.state;
    return !now.draft && (needsAllCells || answered !== now.code);
  }

  async function sendOnce() {
    const { now, answered } = store.state;
    const whole = needsAllCells;
    needsAllCells = false;
    const online = await post({
      code: answered,
      edits: editsBetween(answered, now.code).join(" "),
      whole: whole ? "1" : "",
    });
    if (whole && !online) needsAllCells = true;
    draw(); // The answer may have put back cells that were painted meanwhile.
    store.change(merge(online ? { online, answered: now.code } : { online }));
    if (!online) await beforeRetrying();
  }

  async function catchUp() {
    isSending = true;
    while (isServerBehind()) await sendOnce();
    isSending = false;
    if (!store.state.now.request) store.change(merge({ online: true }));
  }

  store.listen(({ now }, before) => {
    if (now.code === before?.now.code && now.draft === before.now.draft) return;
    draw();
    if (!isSending) catchUp();
  });
}
