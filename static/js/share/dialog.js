// The Share dialog.
import { route, setQuery, titled } from "../core/address.js";
import { copyFile } from "../core/copy-files.js";
import { showQr } from "./qr.js";

const $ = (id) => document.getElementById(id);

let shared; // the `{ code, t, title }` that the dialog is about
let onRetitle;

function retitleLinks(title) {
  for (const link of $("share").querySelectorAll("a[download]")) setQuery(link, "title", title);
  for (const field of $("share-links").querySelectorAll("input:not(#link-embed)")) {
    field.value = titled(field.value, title);
  }
  const escaped = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const { src, snippet } = $("share-links").dataset;
  const parts = { src: titled(src, title), title: title || "Baby Shark" };
  $("link-embed").value = snippet.replace(/\{(src|title)\}/g, (_, name) => escaped(parts[name]));
}

/** Shows the picture that the form describes, and offers it as a download. */
function showPicture() {
  const form = $("share-pictures");
  const isGif = form.elements.kind.value === "gif";
  Object.assign($("gif-fields"), { hidden: !isGif, disabled: !isGif });
  form.elements.to.min = form.elements.from.value;
  $("copy-picture").hidden = isGif; // no browser takes a GIF on its clipboard
  const isValid = form.reportValidity();
  $("picture-link").inert = !isValid;
  $("picture").style.visibility = isValid ? "" : "hidden";
  if (!isValid) {
    $("picture").removeAttribute("src");
    $("picture-link").removeAttribute("href");
    return;
  }
  const query = new URLSearchParams(new FormData(form));
  query.delete("kind");
  const url = `${form.dataset[isGif ? "gif" : "png"]}?${query}`;
  $("picture").src = url;
  $("copy-picture").dataset.copyPicture = url;
  $("picture-link").href = titled(new URL(url, location), $("share-title").value.trim());
}

/** Fills the dialog for one second of one board, and returns whether the server answered. */
async function fillDialog() {
  const { code, t, title } = shared;
  const target = $("share-body");
  target.replaceChildren(); // or a failed request would leave the links of an earlier board
  await htmx.ajax("GET", route(`/p/${code}/share`, { t, title }), { source: target, target });
  if (!$("share-links")) return false;
  showPicture();
  showQr($("link-editor").value);
  return true;
}

/** Gives the editor's own Copy link button the address that the dialog now uses. */
function updateCopyButton() {
  const button = $("copy-link");
  if (!button) return;
  button.dataset.link = $("link-editor").value;
  button.dataset.copied = $("share-links").dataset.copied ?? "";
}

/** Opens the dialog for `{ code, t, title }`. `retitle` is given a typed title. */
export async function openShare(position, retitle) {
  [shared, onRetitle] = [position, retitle];
  if (await fillDialog()) $("share").showModal();
}

$("share").addEventListener("hosted-address", async (event) => {
  event.stopPropagation(); // the dialog is filled again, and the page need not reload
  if (!(await fillDialog())) return;
  updateCopyButton();
  $("hosted-address").focus();
});
$("share").addEventListener("click", ({ target }) => {
  const { copyText } = target.dataset;
  if (copyText) copyFile(titled(new URL(copyText, location), shared.title), "text/plain");
});
$("share").addEventListener("input", ({ target }) => {
  if (target.id !== "share-title") return;
  shared.title = target.value.trim();
  onRetitle(shared.title);
  retitleLinks(shared.title);
});
$("share").addEventListener("change", ({ target }) => {
  if (target.form?.id === "share-pictures") showPicture();
  const changesQr = ["share-title", "qr-of"].includes(target.id);
  if (changesQr && $("qr-of")) showQr($($("qr-of").value).value);
});
$("share").addEventListener("submit", (event) => {
  if (event.target.id === "share-pictures") event.preventDefault();
});
