// The Share dialog, and links to sets of boards.
import { address, codeIn, publish, route, setQuery } from "./address.js";
import { listBoards, recentBoards } from "./recent.js";
import { toast } from "./toast.js";

const $ = (id) => document.getElementById(id);

function setTitle(title) {
  setQuery(address, "title", title);
  publish();
  for (const link of document.querySelectorAll("a[data-follows]")) setQuery(link, "title", title);
  const heading = document.querySelector("[data-title]");
  heading.className = title ? "board-title" : "unseen";
  if (title) heading.textContent = title;
  $("share-pictures").elements.title.value = title;
}

function offerSet(code) {
  const boards = [{ code }, ...recentBoards().filter((entry) => entry.code !== code)];
  listBoards($("share-set").querySelector("ul"), boards, (image, _, at) => {
    const label = document.createElement("label");
    label.append(image, Object.assign(document.createElement("input"), { type: "checkbox", checked: !at }));
    return [label];
  });
}

function openSet(event) {
  const link = event.target.closest("a[data-set]");
  if (!link) return;
  event.preventDefault();
  const ticked = [...link.closest("#share-set, #reading").querySelectorAll("li:has(:checked) img")];
  const codes = ticked.map((image) => codeIn(image.src)).join("-");
  const { boards, length, tooBig, none } = link.dataset;
  if (!ticked.length) toast.show(none);
  else if (ticked.length > boards || codes.length > length) toast.show(tooBig);
  else location.assign(route(`/set/${codes}`));
}

/** `position` resolves to the `code` and the second `t` to share. */
export function enableShare(position) {
  let now;
  const fetchInto = (target, options) =>
    htmx.ajax("GET", route(`/p/${now.code}/share`, { t: now.t }), { source: target, target, ...options });

  $("share-button").addEventListener("click", async () => {
    now = await position();
    await fetchInto($("share-body"));
    if (!$("share-set")) return;
    offerSet(now.code);
    $("share").showModal();
  });
  $("share").addEventListener("input", ({ target }) => {
    if (target.id !== "share-title") return;
    setTitle(target.value.trim());
    fetchInto($("share-links"), { select: "#share-links > *" });
  });
  document.addEventListener("click", openSet);
}
