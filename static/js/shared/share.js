// The Share dialog.
import { route, setQuery, titled } from "./address.js";
import { listBoards, recentBoards } from "./recent.js";
import { showQr } from "./qr.js";
import { enableTicking } from "./ticking.js";
import { title } from "./title.js";

const $ = (id) => document.getElementById(id);

function retitleLinks(title) {
  for (const link of $("share").querySelectorAll("a[download]")) setQuery(link, "title", title);
  for (const field of $("share-links").querySelectorAll("input:not(#link-embed)")) field.value = titled(field.value, title);
  const escaped = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const { src, snippet } = $("share-links").dataset;
  const parts = { src: titled(src, title), title: title || "Baby Shark" };
  $("link-embed").value = snippet.replace(/\{(src|title)\}/g, (_, name) => escaped(parts[name]));
  $("share-set").querySelector("li").dataset.name = title;
}

function offerSet(code) {
  const recent = recentBoards();
  const boards = [{ code, title: title() }, ...recent.filter((entry) => entry.code !== code)];
  listBoards($("share-set").querySelector("ul"), boards, (image) => {
    const label = document.createElement("label");
    label.append(image, Object.assign(document.createElement("input"), { type: "checkbox" }));
    return [label];
  });
}

/** The picture that the form describes, as a preview and as a download. */
function showPicture() {
  const form = $("share-pictures");
  const isGif = form.elements.kind.value === "gif";
  $("gif-fields").hidden = $("gif-fields").disabled = !isGif;
  form.elements.to.min = form.elements.from.value;
  $("picture-link").inert = !form.reportValidity();
  if ($("picture-link").inert) return;
  const query = new URLSearchParams(new FormData(form));
  query.delete("kind");
  const url = `${form.dataset[isGif ? "gif" : "png"]}?${query}`;
  $("picture").src = url;
  $("picture-link").href = titled(new URL(url, location), $("share-title").value.trim());
}

/** `position` gives the `code` and the second `t` to share; `retitle` is given a typed title. */
export function enableShare(position, retitle) {
  $("share-button").addEventListener("click", async () => {
    const { code, t } = position();
    const target = $("share-body");
    target.replaceChildren(); // or a failed request would leave the links of an earlier board
    await htmx.ajax("GET", route(`/p/${code}/share`, { t }), { source: target, target });
    if (!$("share-set")) return;
    offerSet(code);
    showPicture();
    showQr($("link-editor").value);
    $("share").showModal();
  });
  $("share").addEventListener("input", ({ target }) => {
    if (target.id !== "share-title") return;
    retitle(target.value.trim());
    retitleLinks(target.value.trim());
  });
  $("share").addEventListener("change", ({ target }) => {
    if (target.form?.id === "share-pictures") showPicture();
    else if (["share-title", "qr-of"].includes(target.id) && $("qr-of")) showQr($($("qr-of").value).value);
  });
  $("share").addEventListener("submit", (event) => event.target.id === "share-pictures" && event.preventDefault());
  enableTicking();
}
