// Boards to order. The server searches one short round a request, so stopping is just not asking.
import { route } from "../shared/address.js";
import { remember, thumbnailOf } from "../shared/recent.js";
import { toast } from "../shared/toast.js";
import { ask, drawingOf, open } from "./state.js";

const $ = (id) => document.getElementById(id);
const form = $("order-form");

/** The last round's answer. `tell` is given the share of the rounds that are done. */
async function search(values, signal, tell) {
  const body = new URLSearchParams(values);
  body.set("seed", Math.random());
  for (;;) {
    const response = await fetch(route("/order"), { method: "POST", body, signal, headers: { "HX-Request": "true" } });
    if (!response.ok) throw new RangeError(new DOMParser().parseFromString(await response.text(), "text/html").body.textContent);
    const round = await response.json();
    if (round.over) return round;
    tell(round.done / round.rounds);
    body.set("best", round.best);
    body.set("done", round.done);
  }
}

export function enableOrdering(store) {
  let running = null;

  function show({ busy = false, error = "", nearest = null }) {
    $("order-running").hidden = !busy;
    $("order-go").hidden = busy;
    Object.assign($("order-error"), { textContent: error, hidden: !error });
    $("order-nearest").hidden = !nearest;
    if (nearest) $("order-nearest").querySelector("img").src = thumbnailOf(($("order-nearest").dataset.code = nearest));
    if (error) $(nearest ? "order-nearest" : "order-error").scrollIntoView({ block: "nearest" });
  }

  function deliver(codes) {
    $("order").close();
    if (codes.length === 1) return store.change(open(codes[0], "", true));
    for (const code of [...codes].reverse()) remember({ code, title: "" });
    store.change(ask({ text: codes.join("\n") }));
  }

  async function order(signal) {
    const values = new FormData(form);
    if (values.has("from-drawing")) values.set("drawing", store.state.now.code);
    const [count, made] = [Number(values.get("count")), new Set()];
    const tell = (share) => (form.querySelector("progress").value = (made.size + share) / count);
    for (let tries = 0; made.size < count && tries < 3 * count; tries++) {
      tell(0);
      const { best, short } = await search(values, signal, tell);
      if (!short) made.add(best);
      else if (!made.size) return show({ error: short, nearest: best });
    }
    show({});
    deliver([...made]);
    if (made.size < count) toast.show(form.dataset.fewer.replace("{}", made.size));
  }

  $("order-button").addEventListener("click", () => {
    form.elements.n.value = Math.min(drawingOf(store.state).n, form.elements.n.max);
    $("order-cropped").hidden = drawingOf(store.state).n <= form.elements.n.max;
    show({});
    $("order").showModal();
  });
  form.elements.longest.addEventListener("change", ({ target }) => (form.elements.answer.disabled = target.checked));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    running?.abort();
    const { signal } = (running = new AbortController());
    show({ busy: true });
    try {
      await order(signal);
    } catch (error) {
      if (!signal.aborted) show({ error: error instanceof RangeError ? error.message : $("toast").dataset.unreachable });
    }
  });
  $("order-cancel").addEventListener("click", () => {
    running.abort();
    show({});
  });
  $("order").addEventListener("close", () => running?.abort());
  $("order-nearest").querySelector("button").addEventListener("click", () => deliver([$("order-nearest").dataset.code]));
}
