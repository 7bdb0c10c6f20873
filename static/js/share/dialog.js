// The Share dialog.
import { postedSet } from "../library/sets.js";
import { root, withLanguage } from "../core/address.js";
import { copyFile } from "../core/copy-files.js";

const $ = (id) => document.getElementById(id);

let shared; // the `{ kind, title, content }` on show, with any second `t`, and whether it `starts` there
let onRetitle;

/** Has the server fill the dialog, and returns whether it did. Nothing outdated can be taken meanwhile. */
async function fillDialog() {
  const { kind, t = 0, starts } = shared;
  const target = $("sending");
  const values = {
    set: postedSet(shared),
    t,
    ...(starts && { starts }),
    ...(kind !== "set" && { alone: 1 }),
  };
  target.firstElementChild?.setAttribute("data-stale", "");
  if ($("share-link")) $("share-link").value = "";
  const path = withLanguage(new URL(`${root}/share`, location)).href;
  await htmx.ajax("POST", path, { source: target, target, values });
  if ($("share-sheet")) $("share-sheet").hidden = !navigator.share;
  return target.matches(":has(> *):not(:has([data-stale]))");
}

/** Opens the dialog for a drawing, a puzzle or a set. `retitle` is given a typed title. */
export async function openShare(subject, retitle) {
  [shared, onRetitle] = [{ ...subject }, retitle];
  $("share-title").value = shared.title;
  if (await fillDialog()) $("share").showModal();
}

$("share")?.addEventListener("hosted-address", async (event) => {
  event.stopPropagation(); // the dialog is filled again, and the page need not reload
  if (await fillDialog()) $("hosted-address").focus();
});
$("share")?.addEventListener("click", ({ target }) => {
  const { id, dataset } = target.closest("button") ?? {};
  if (dataset?.copyText) copyFile(dataset.copyText, "text/plain");
  // Closing the sheet without sending is no failure.
  if (id === "share-sheet")
    navigator.share({ title: shared.title, url: $("share-link").value }).catch(() => {});
});
$("share")?.addEventListener("input", ({ target }) => {
  if (target.id === "share-second") shared.starts = target.checked;
  else if (target.id === "share-title") {
    shared.title = target.value.trim();
    onRetitle?.(shared.title);
  } else return;
  fillDialog();
});
