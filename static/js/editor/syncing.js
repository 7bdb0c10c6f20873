// Brings the server up to the drawing. One request is in flight at a time, with the difference
// between the board that it last answered for and the one on the page, so a retry is harmless.
import { route } from "../shared/address.js";
import { decode } from "../shared/codes.js";
import { SHARK, WATER } from "./drawing.js";
import { drawingOf, merge } from "./state.js";
import { showDrawing } from "./table.js";

const RETRY_MS = 500;
const MOST_PAINTS = 100;

export const beforeRetrying = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

function editsBetween(from, to) {
  const [a, b] = [from, to].map(decode);
  if (a.n !== b.n || a.size !== b.size || a.eaten !== b.eaten) return [`load:${to}`];
  const shark = b.cells.indexOf(SHARK);
  const left = a.cells.replace(SHARK, WATER);
  const changed = [...b.cells].flatMap((value, at) => (at !== shark && value !== left[at] ? [at] : []));
  const paints = [shark, ...changed].map((at) => `paint:${Math.floor(at / b.n)},${at % b.n},${b.cells[at]}`);
  return paints.length > MOST_PAINTS ? [`load:${to}`] : paints;
}

async function post(values) {
  const source = document.getElementById("edits");
  let context;
  source.addEventListener("htmx:finally:request", ({ detail }) => (context = detail.ctx), { once: true });
  await htmx.ajax("POST", route("/edit"), { source, values, swap: "none" });
  return context.status === "swapped" && context.response.headers.has("HX-Replace-Url");
}

export function enableSyncing(store) {
  let sending = false;
  let unmarked = false; // the table needs all its cells from the server, not just those that differ

  function draw() {
    unmarked = showDrawing(store.state.input.draft ?? drawingOf(store.state)) || unmarked;
  }

  async function send() {
    sending = true;
    for (let { state } = store; !state.input.draft && (unmarked || state.answered !== state.now.code); { state } = store) {
      const [code, whole] = [state.now.code, unmarked];
      unmarked = false;
      const online = await post({ code: state.answered, edits: editsBetween(state.answered, code).join(" "), whole: whole ? "1" : "" });
      unmarked ||= whole && !online;
      draw(); // over cells that the answer has put back as they were
      store.change(merge(online ? { online, answered: code } : { online }));
      if (!online) await beforeRetrying();
    }
    sending = false;
    if (!store.state.input.request) store.change(merge({ online: true }));
  }

  store.listen((state, before) => {
    if (state.now === before?.now && state.input.draft === before?.input.draft) return;
    draw();
    if (!sending) send();
  });
}
