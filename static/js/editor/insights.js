// What the drawing teaches, and its route. Both are asked for once the answer has come and the
// hand has paused, one request at a time, so that they never hold up a paint.
import { route } from "../shared/address.js";
import { drawingOf } from "./state.js";

const $ = (id) => document.getElementById(id);

/** Keeps one part of the page up with the drawing, for as long as `isWanted`. */
function follow(store, path, isWanted, show) {
  let [shown, timer, isBusy] = [null, null, false];

  async function refresh() {
    const { code } = store.state.now;
    isBusy = true;
    const html = await fetch(route(`/p/${code}/${path}`)).then((response) => response.ok && response.text(), () => false);
    isBusy = false;
    if (code !== store.state.now.code) return update(store.state);
    if (html && isWanted(store.state)) {
      shown = code;
      show(html);
    }
  }

  function update(state) {
    clearTimeout(timer);
    if (isWanted(state) && shown === state.now.code) return;
    shown = null;
    show(isWanted(state) ? null : "");
    if (!isWanted(state)) return;
    if (!isBusy && state.answered === state.now.code) timer = setTimeout(refresh, drawingOf(state).n > 20 ? 700 : 120);
  }

  store.listen(update);
}

export function enableInsights(store) {
  const sea = $("board").parentNode;

  // A null says that what is on show is of an earlier board.
  follow(store, "traits", () => true, (html) => {
    $("traits").toggleAttribute("data-old", html === null);
    if (html === null) return;
    const wasOpen = $("traits").querySelector("details")?.open;
    $("traits").innerHTML = html;
    $("traits").querySelector("details").open = wasOpen;
  });
  follow(store, "route", ({ view, input }) => view.route && !input.draft, (html) => {
    const old = sea.querySelector(".overlay");
    if (html === null && old?.dataset.n === $("board").dataset.n) return old.setAttribute("data-old", "");
    old?.remove();
    if (html) sea.insertAdjacentHTML("beforeend", html);
  });
}
