// Boards to order. The server searches one short round a request, so stopping is just not asking.
import { OpenDocument } from "../library/editing.js";
import { route } from "../core/address.js";
import { Refusal, requestJson } from "../core/requests.js";
import { thumbnailOf } from "../core/thumbnails.js";
import { toast } from "../core/toast.js";
import { ask } from "./requests.js";
import { drawingOf, merge, open } from "./state.js";

const $ = (id) => document.getElementById(id);
const TRIES_PER_BOARD = 3; // A search may find a board that an earlier one found.

/** Returns the last round's answer. `onProgress` is given the share of the rounds that are done. */
async function search(values, signal, onProgress) {
  const body = new URLSearchParams(values);
  body.set("seed", Math.random());
  for (;;) {
    const round = await requestJson(route("/order"), { body, signal });
    if (round.over) return round;
    onProgress(round.done / round.rounds);
    body.set("best", round.best);
    body.set("done", round.done);
  }
}

/** Makes the form work, and returns the function that opens it. */
function enableOrdering(store) {
  const form = $("order-form");
  let running = null;
  let nearest = null; // the last round of a search that did not meet its order

  function show({ busy = false, error = "" } = {}) {
    $("order-running").hidden = !busy;
    $("order-go").hidden = busy;
    Object.assign($("order-error"), { textContent: error, hidden: !error });
    $("order-nearest").hidden = !error || !nearest;
    if (!error) return;
    if (nearest) $("order-nearest").querySelector("img").src = thumbnailOf(nearest.best);
    $(nearest ? "order-nearest" : "order-error").scrollIntoView({ block: "nearest" });
  }

  /** Opens one board, with the cells that differ from the drawing marked, or lists several. */
  function deliver(rounds) {
    $("order").close();
    if (rounds.length > 1) {
      for (const { best } of rounds) new OpenDocument({ kind: "drawing" }).save({ code: best });
      store.change(ask({ text: rounds.map(({ best }) => best).join("\n") }));
      return;
    }
    const [{ best: code, changed: cells }] = rounds;
    store.change(open(code, "", true));
    store.change(merge({ changed: cells && { code, cells } }));
  }

  async function order(signal) {
    const values = new FormData(form);
    if (values.has("from-drawing")) values.set("drawing", store.state.now.code);
    const count = Number(values.get("count"));
    const found = new Map();
    function showProgress(share) {
      form.querySelector("progress").value = (found.size + share) / count;
    }
    for (let tries = 0; found.size < count && tries < TRIES_PER_BOARD * count; tries++) {
      showProgress(0);
      const round = await search(values, signal, showProgress);
      if (!round.short) found.set(round.best, round);
      else if (!found.size) {
        nearest = round;
        return show({ error: round.short });
      }
    }
    show();
    deliver([...found.values()]);
    if (found.size < count) toast.show(form.dataset.fewer.replace("{}", found.size));
  }

  function openForm() {
    const { n } = drawingOf(store.state);
    form.elements.n.value = Math.min(n, form.elements.n.max);
    $("order-cropped").hidden = n <= form.elements.n.max;
    show();
    $("order").showModal();
  }

  form.elements.longest.addEventListener("change", ({ target }) => {
    form.elements.answer.disabled = target.checked;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    nearest = null;
    show({ busy: true });
    try {
      await order(signal);
    } catch (error) {
      if (signal.aborted) return;
      show({ error: error instanceof Refusal ? error.message : $("toast").dataset.unreachable });
    }
  });
  $("order-cancel").addEventListener("click", () => {
    running.abort();
    show();
  });
  $("order").addEventListener("close", () => running?.abort());
  $("order-open-nearest").addEventListener("click", () => deliver([nearest]));
  return openForm;
}

let openForm;

export async function openOrder(store) {
  const target = $("order-body");
  if (!openForm) await htmx.ajax("GET", route("/order"), { source: target, target });
  if (!$("order-form")) return;
  openForm ??= enableOrdering(store);
  openForm();
}
