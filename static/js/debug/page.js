// The debug page: one path at a time, each keeping what was typed in it.
import "../replay/players.js";
import { address, codeIn, publish, setQuery } from "../core/address.js";
import { keep, typed } from "../library/typed.js";
import { enableCode } from "./code.js";

const $ = (id) => document.getElementById(id);
const EARLIER_NAMES = { "#judge": "code", "#checkup": "output" }; // in links that were given out

const pathNamed = (name) => document.querySelector(`.path#${CSS.escape(name)}-path`);
const first = document.querySelector(".path:not([hidden])");

function open(path) {
  for (const each of document.querySelectorAll(".path")) each.hidden = each !== path;
  for (const link of $("paths").querySelectorAll("a")) {
    if (pathNamed(link.dataset.path) === path) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

function openByHash() {
  const name = EARLIER_NAMES[location.hash] ?? location.hash.slice(1);
  if (!pathNamed(name)) return open(first);
  open(pathNamed(name));
  scrollTo(0, 0);
}

/** The log is checked against the board that was pasted on the other path, if one was. */
function carryBoard() {
  const { form, value, defaultValue } = $("board-text");
  if (!value.trim() || value === defaultValue) return false;
  form.append(
    Object.assign(document.createElement("input"), { type: "hidden", name: "path", value: "log" }),
  );
  keep({ [$("board-text").dataset.keep]: undefined });
  form.submit();
  form.lastChild.remove(); // Back may bring this page as it stands
  return true;
}

document.addEventListener("click", (event) => {
  const name = event.target.closest("a[data-path]")?.dataset.path;
  if (!name || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (name === "log" && carryBoard()) return;
  if (name !== "code" && codeIn(address.href) !== $("this-board").dataset.code) {
    // The board was edited, and the other paths were rendered for the earlier one.
    const url = new URL(address.pathname + address.search, location);
    setQuery(url, "path", name);
    return location.assign(url);
  }
  history.pushState(null, "", `#${name}`);
  setQuery(address, "path", "");
  publish();
  openByHash();
});
addEventListener("hashchange", () => {
  publish();
  openByHash();
});
$("order")?.addEventListener("change", ({ target }) => target.form.submit());

const kept = typed();
for (const field of document.querySelectorAll("[data-keep]")) {
  // A value that the address gave is the one that the findings below are about.
  const fromAddress = field.matches("input") && field.defaultValue;
  if (!fromAddress && kept[field.dataset.keep] !== undefined)
    field.value = kept[field.dataset.keep];
  field.addEventListener("input", () => keep({ [field.dataset.keep]: field.value }));
}
// Once it is sent, a pasted board has a page of its own.
$("board-text").form.addEventListener("submit", () =>
  keep({ [$("board-text").dataset.keep]: undefined, [$("got").dataset.keep]: undefined }),
);

$("log-form").elements.log.addEventListener("input", () => $("log-result").replaceChildren());
enableCode(() => pathNamed("code").hidden && document.querySelector('a[data-path="code"]').click());
openByHash();
