// The closer look at one search, or at the eating order.
import { address, publish, route, setQuery } from "../core/address.js";
import { zoomOf, zoomTo } from "../core/zoom.js";

const SPREAD_MS = 2400;

const $ = (id) => document.getElementById(id);
let spreading;

function showRings(depth) {
  $("ring").value = $("ring-shown").textContent = depth;
  for (const cell of $("inspect").querySelectorAll("td[data-note]")) {
    cell.toggleAttribute("data-unreached", cell.dataset.note > depth);
  }
}

function spread() {
  const slider = $("ring");
  const interval = Math.min(600, SPREAD_MS / slider.max);
  showRings(0);
  spreading = setInterval(() => {
    if (!slider.isConnected || slider.value === slider.max) clearInterval(spreading);
    else showRings(slider.valueAsNumber + 1);
  }, interval);
}

/** `pause()` pauses the replay of the board with this code, and gives the second on show. */
export function enableInspecting(code, pause) {
  async function inspect(view) {
    const target = $("inspect-body");
    target.replaceChildren();
    await htmx.ajax("GET", route(`/p/${code}/inspect`, { view, t: pause() }), {
      source: target,
      target,
    });
    if (target.firstChild) $("inspect").showModal();
  }

  for (const button of document.querySelectorAll("[data-inspect]")) {
    button.addEventListener("click", () => inspect(button.dataset.inspect));
  }
  for (const type of ["click", "input"]) {
    $("inspect").addEventListener(type, ({ target }) => {
      if (!target.closest("#spread, #ring")) return;
      clearInterval(spreading);
      if (target.id === "ring") showRings(target.valueAsNumber);
      else spread();
    });
  }
  // A zoom lasts from one search to the next.
  let zoom = 1;
  $("inspect").addEventListener("zoom", ({ target }) => (zoom = zoomOf(target)), true);
  $("inspect").addEventListener("close", () => (zoom = 1));
  new MutationObserver(() => {
    const frame = $("inspect").querySelector(".frame");
    if (frame && zoom > 1) zoomTo(frame, zoom);
  }).observe($("inspect-body"), { childList: true });

  const view = address.searchParams.get("view");
  if (view) {
    setQuery(address, "view", "");
    publish();
    inspect(view);
  }
}
