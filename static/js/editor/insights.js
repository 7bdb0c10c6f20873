// What the drawing teaches, and its route. Both are asked for once the answer has come and the
// hand has paused, one request at a time, so that they never hold up a paint.
import { route } from "../core/address.js";
import { follow } from "../core/fragments.js";
import { drawingOf } from "./state.js";

const $ = (id) => document.getElementById(id);
const sea = $("board").parentNode;

/**
 * Keeps the fragment of an `element` up with the drawing while `isWanted(state)`. `onShown` follows
 * its swap, `fade` says that it is about an earlier board, and `hide` that it is not wanted.
 */
function followDrawing(store, { element, path, isWanted, onShown, fade, hide = fade }) {
  let shownCode = null;
  let pause;

  const isDue = (state) => isWanted(state) && shownCode !== state.now.code;

  const load = follow(element, {
    wanted() {
      const { code } = store.state.now;
      return isDue(store.state) ? { path: route(`/p/${code}/${path}`), code } : null;
    },
    isOutdated: ({ code }) => code !== store.state.now.code || !isWanted(store.state),
    isAnswer: ({ raw }) => raw.ok,
    onAnswer({ code }) {
      shownCode = code;
      onShown();
    },
  });

  function update(state) {
    clearTimeout(pause);
    if (isWanted(state) && !isDue(state)) return;
    shownCode = null;
    if (!isWanted(state)) return hide();
    fade();
    if (state.answered !== state.now.code) return;
    pause = setTimeout(load, drawingOf(state).n > 20 ? 700 : 120);
  }

  update(store.state);
  store.listen(update);
}

let areMistakesOpen = false;
function noteOpen({ target }) {
  areMistakesOpen = target.open;
}
$("traits").addEventListener("toggle", noteOpen, true);

const traits = {
  element: $("traits"),
  path: "traits",
  isWanted: ({ view }) => view.insights,
  onShown() {
    $("traits").querySelector("details").open = areMistakesOpen;
    $("traits").removeAttribute("data-old");
  },
  fade: () => $("traits").setAttribute("data-old", ""),
};

const overlay = {
  element: $("route-loader"),
  path: "route",
  isWanted: ({ view, now }) => view.route && !now.draft,
  onShown: () => sea.querySelector(".overlay:has(~ .overlay)")?.remove(),
  fade() {
    const old = sea.querySelector(".overlay");
    if (old?.dataset.n === $("board").dataset.n) old.setAttribute("data-old", "");
    else old?.remove();
  },
  hide: () => sea.querySelector(".overlay")?.remove(),
};

export function enableInsights(store) {
  followDrawing(store, traits);
  followDrawing(store, overlay);
}
