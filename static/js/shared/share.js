// The Share dialog, and links to sets of boards.
import { route, setQuery, titled } from "./address.js";
import { listBoards, recentBoards } from "./recent.js";
import { setTitle } from "./title.js";
import { toast } from "./toast.js";

const $ = (id) => document.getElementById(id);

function retitleLinks(title) {
  for (const link of $("share-links").querySelectorAll("a[download]")) setQuery(link, "title", title);
  for (const field of $("share-links").querySelectorAll("input:not(#link-embed)")) field.value = titled(field.value, title);
  const snippet = Object.assign(document.createElement("template"), { innerHTML: $("link-embed").value });
  const frame = snippet.content.firstChild;
  Object.assign(frame, { src: titled(frame.getAttribute("src"), title), title: title || "Baby Shark" });
  $("link-embed").value = snippet.innerHTML;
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
  const ticked = [...link.closest("#share-set, #reading").querySelectorAll("li:has(:checked)")];
  const codes = ticked.map((item) => item.dataset.code).join("-");
  const { boards, length, tooBig, none } = link.dataset;
  if (!ticked.length) toast.show(none);
  else if (ticked.length > boards || codes.length > length) toast.show(tooBig);
  else location.assign(route(`/set/${codes}`));
}

/** `position` resolves to the `code` and the second `t` to share. */
export function enableShare(position) {
  $("share-button").addEventListener("click", async () => {
    const { code, t } = await position();
    const target = $("share-body");
    target.replaceChildren(); // or a failed request would leave the links of an earlier board
    await htmx.ajax("GET", route(`/p/${code}/share`, { t }), { source: target, target });
    if (!$("share-set")) return;
    offerSet(code);
    $("share").showModal();
  });
  $("share").addEventListener("input", ({ target }) => {
    if (target.name === "from") target.form.elements.to.min = target.value;
    if (target.id !== "share-title") return;
    setTitle(target.value.trim());
    retitleLinks(target.value.trim());
  });
  document.addEventListener("click", openSet);
}
