// What outlasts the page: the drawing among the recent boards, and its history in this tab.
import { address, codeIn, route, titled } from "../shared/address.js";
import { listBoards, recentBoards, remember } from "../shared/recent.js";
import { asEntry, fromEntry, open } from "./state.js";

const NAME = "babyshark.editor";
const QUIET_MS = 600;

const $ = (id) => document.getElementById(id);

// A reload is known by its history entry, where the browser names those. The address may move on
// after the browser has asked for it, and Chromium then drops `history.state` too.
const entryKey = () => window.navigation?.currentEntry?.key;
const isReloadOf = (key) => key && key === entryKey() && performance.getEntriesByType("navigation")[0]?.type === "reload";

/** The state as this tab left it, if it has been reloaded or has come back to the same board. */
export function resumed(state) {
  try {
    const { version, at, left, now, past, future } = JSON.parse(sessionStorage.getItem(NAME));
    const isSameBoard = [at, now.code].includes(state.now.code) && state.now.title === now.title;
    return version === 1 && (isReloadOf(left) || isSameBoard) ? { ...state, ...fromEntry(now), past, future } : state;
  } catch {
    return state;
  }
}

function stash(state, left) {
  const { past, future } = state;
  const at = location.pathname.includes("/p/") ? codeIn(location.pathname) : $("state").dataset.code;
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ version: 1, at, left, now: asEntry(state), past, future }));
  } catch {
    // Storage is blocked or full: the drawing is in the address.
  }
}

function showRecent({ now }) {
  const boards = recentBoards().filter(({ code }) => code !== now.code);
  $("recent").hidden = !boards.length;
  for (const [list, isOwn] of [[$("recent-own"), true], [$("recent-opened"), false]]) {
    const listed = boards.filter(({ id }) => Boolean(id) === isOwn);
    list.parentNode.hidden = !listed.length;
    listBoards(list, listed, (image, { code, title }) => {
      const link = Object.assign(document.createElement("a"), { href: titled(new URL(route(`/p/${code}`), location), title) });
      link.append(image);
      return [link];
    });
  }
}

export function enableKeeping(store) {
  let timer;
  store.listen((state, before) => {
    if (state.now === before?.now) return;
    if (before || address.pathname.includes("/p/")) remember(state.now);
    clearTimeout(timer);
    timer = setTimeout(() => showRecent(store.state), before ? QUIET_MS : 0);
  });
  let left; // only a page's last word outranks the address: a crash leaves an earlier one behind
  // A phone may drop a hidden page without another word.
  document.addEventListener("visibilitychange", () => stash(store.state, left));
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) left = entryKey();
    stash(store.state, left);
  });
  $("recent").addEventListener("click", (event) => {
    const item = event.target.closest("li");
    if (!item || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.change(open(item.dataset.code, item.dataset.name));
  });
}
