// What the drawing teaches, and its route. Both are asked for once the answer has come and the
// hand has paused, one request at a time, so that they never hold up a paint.
import { route } from "../core/address.js";
import { drawingOf } from "./state.js";

const RETRY_MS = 1000;

const $ = (id) => document.getElementById(id);
const sea = $("board").parentNode;

/** Returns the markup at a path, or null if the server did not give it. */
async function fetchMarkup(path) {
  try {
    const response = await fetch(route(path));
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

/**
 * Keeps one part of the page up with the drawing while `isWanted(state)`. `show` is given its
 * markup, `fade` says that it is about an earlier board, and `hide` that it is not wanted.
 */
function follow(store, { path, isWanted, show, fade, hide = fade }) {
  let shownCode = null;
  let timer;
  let isFetching = false;

  async function refresh() {
    const { code } = store.state.now;
    isFetching = true;
    const markup = await fetchMarkup(`/p/${code}/${path}`);
    isFetching = false;
    if (code !== store.state.now.code || !isWanted(store.state)) update(store.state);
    else if (markup === null) timer = setTimeout(refresh, RETRY_MS);
    else {
      shownCode = code;
      show(markup);
    }
  }

  function update(state) {
    clearTimeout(timer);
    if (isWanted(state) && shownCode === state.now.code) return;
    shownCode = null;
    if (!isWanted(state)) return hide();
    fade();
    if (isFetching || state.answered !== state.now.code) return;
    timer = setTimeout(refresh, drawingOf(state).n > 20 ? 700 : 120);
  }

  update(store.state);
  store.listen(update);
}

const traits = {
  path: "traits",
  isWanted: ({ view }) => view.insights,
  show(markup) {
    const wasOpen = $("traits").querySelector("details")?.open;
    $("traits").innerHTML = markup;
    $("traits").querySelector("details").open = wasOpen;
    $("traits").removeAttribute("data-old");
  },
  fade: () => $("traits").setAttribute("data-old", ""),
};

const overlay = {
  path: "route",
  isWanted: ({ view, now }) => view.route && !now.draft,
  show(markup) {
    overlay.hide();
    sea.insertAdjacentHTML("beforeend", markup);
  },
  fade() {
    const old = sea.querySelector(".overlay");
    if (old?.dataset.n === $("board").dataset.n) old.setAttribute("data-old", "");
    else old?.remove();
  },
  hide: () => sea.querySelector(".overlay")?.remove(),
};

export function enableInsights(store) {
  follow(store, traits);
  follow(store, overlay);
}
