// Work that localStorage had no room for. It goes from page to page of its tab, and is stored
// once it fits. It never overwrites what another page has stored in the meantime.
import { heldByPage, Stored, tellProblem, waiting } from "../core/storage.js";
import { keepVersion, keepVersions, readDocument, writeDocument } from "./documents.js";
import { addProgress, isProgress } from "./progress.js";

const carried = new Stored("babyshark.unsaved", { version: 1, area: "sessionStorage" });

/** Stops holding a value, and returns its text. */
function release(name) {
  const text = heldByPage().get(name);
  heldByPage().delete(name);
  waiting.delete(name);
  return text;
}

/** Adds a value that waited to the one that another page has stored under its name. */
function merge(name, { version, ...data }) {
  const [, kind, id] = name.split(".");
  const progress = name.slice("babyshark.".length);
  if (kind === "versions") keepVersions(id, data.versions);
  else if (isProgress(progress, data)) addProgress(progress, data);
  else if (kind !== "document") return;
  else if (readDocument(id)) keepVersion(id, data.content, "other-tab");
  else writeDocument({ ...data, id });
}

/** Stores what waits, in order, as far as it fits. Returns whether all of it did. */
export function storeWhatWaits() {
  if (!waiting.size) return true;
  for (const [name, replaces] of [...waiting]) {
    if (localStorage.getItem(name) !== replaces) merge(name, JSON.parse(release(name)));
  }
  for (const name of waiting.keys()) {
    try {
      localStorage.setItem(name, heldByPage().get(name));
    } catch {
      return false;
    }
    release(name);
  }
  document.getElementById("storage-notice").hidden = true;
  return true;
}

function takeOver() {
  for (const [name, replaces, text] of carried.read()?.values ?? []) {
    heldByPage().set(name, text);
    waiting.set(name, replaces);
  }
  carried.remove();
  if (!storeWhatWaits()) tellProblem("full");
}

/** A page that Back brings out of the browser's cache must not hold on to what it handed over. */
function handOver() {
  if (storeWhatWaits()) return;
  const values = [...waiting].map(([name, replaces]) => [name, replaces, heldByPage().get(name)]);
  if (carried.write({ values })) for (const [name] of values) release(name);
}

export function enableWaiting() {
  takeOver();
  addEventListener("pageshow", ({ persisted }) => persisted && takeOver());
  addEventListener("pagehide", handOver);
  // Not on "storage", which all tabs hear at once: each would write without seeing the others.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, storeWhatWaits, true);
  addEventListener("beforeunload", (event) => storeWhatWaits() || event.preventDefault());
}
