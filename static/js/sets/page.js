// The leader's page. A set is its link, so every change to it is a new link.
import "../shared/site.js";
import { address, publish, setQuery, titled } from "../shared/address.js";
import { encodeSet } from "../shared/codes.js";
import { showQr } from "../shared/qr.js";
import { excess } from "../shared/ticking.js";

const $ = (id) => document.getElementById(id);
const items = [...document.querySelectorAll(".members > li")];
const members = () => items.map((item) => ({ code: item.dataset.code, title: item.querySelector(".name").value.trim() }));
const withSet = (text, codes) => text.replace(/\/set\/[\w-]+/, `/set/${codes}`);

/** The set's codes, or null after saying that it does not fit. */
function linked(boards) {
  const tooMany = excess(boards, $("set").dataset);
  Object.assign($("set-error"), { hidden: !tooMany, textContent: $("set").dataset.tooBig.replace("{}", tooMany) });
  if (tooMany) $("set-error").scrollIntoView({ block: "nearest" });
  return tooMany ? null : encodeSet(boards);
}

function showNames() {
  const [boards, title] = [members(), $("set-title").value.trim()];
  const codes = linked(boards);
  if (!codes) return;
  items.forEach((item, at) => item.querySelectorAll("[data-named]").forEach((link) => setQuery(link, "title", boards[at].title)));
  for (const link of $("handing-out").querySelectorAll("a")) link.href = titled(withSet(link.href, codes), title);
  for (const field of [$("work-link"), $("set-link")]) field.value = titled(withSet(field.value, codes), title);
  $("set-heading").textContent = title || $("set-heading").dataset.title;
  address.pathname = withSet(address.pathname, codes);
  setQuery(address, "title", title);
  publish();
}

$("set").addEventListener("input", showNames);
$("set").addEventListener("change", () => showQr($("work-link").value));
$("set").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-move], [data-remove], [data-add]");
  if (!button) return;
  const [boards, at, { move, add }] = [members(), items.indexOf(button.closest("li")), button.dataset];
  const [taken] = add ? [{ code: add }] : boards.splice(at, 1);
  if (add || move) boards.splice(add ? boards.length : at + Number(move), 0, taken);
  const codes = linked(boards);
  const place = add ? "coverage" : `board-${Math.min(at + Number(move ?? 0) + 1, boards.length)}`;
  // A new page, so that Back takes the change back.
  if (codes) location.assign(`${withSet(address.pathname, codes)}${address.search}#${place}`);
});
showQr($("work-link").value);
