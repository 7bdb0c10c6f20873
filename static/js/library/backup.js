// A backup is one JSON file with every document, its versions, and all progress.
// docs/link-format.md has the format.
import { checkOfText } from "../core/codes.js";
import { heldByPage, waiting } from "../core/storage.js";
import {
  allDocuments,
  isContent,
  isDocument,
  isSame,
  keepVersions,
  versionsOf,
  writeDocument,
} from "./documents.js";
import { addProgress, isProgress, progressNames, readProgress } from "./progress.js";

const FORMAT = "babyshark-backup";
const VERSION = 1;

/** Why a file is not restored. The message is "foreign", "newer", "damaged" or "no-room". */
export class Refusal extends Error {}

/** Returns digits that change with any character of the backup's data, however it is indented. */
function checkOfData({ documents, progress }) {
  return checkOfText(JSON.stringify([documents, progress]));
}

export function backupText() {
  const data = {
    documents: allDocuments().map((each) => ({ ...each, versions: versionsOf(each.id) })),
    progress: Object.fromEntries(progressNames().map((name) => [name, readProgress(name)])),
  };
  const head = { format: FORMAT, version: VERSION, made: Date.now(), check: checkOfData(data) };
  return JSON.stringify({ ...head, ...data });
}

function isWholeDocument(document) {
  const { id, kind, versions } = document;
  const isWholeVersion = ({ content, at }) => isContent(kind, content) && Number.isFinite(at);
  return id.match(/^[\w-]+$/) && isDocument(document) && versions.every(isWholeVersion);
}

function isWholeBackup({ version, check, documents, progress }) {
  try {
    return (
      version === VERSION &&
      check === checkOfData({ documents, progress }) &&
      documents.every(isWholeDocument) &&
      Object.entries(progress).every(([name, value]) => isProgress(name, value))
    );
  } catch {
    return false; // A part is missing.
  }
}

/** Returns the backup in a text. Throws a Refusal for anything else. */
function readBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Refusal(text.includes(FORMAT) ? "damaged" : "foreign");
  }
  if (backup?.format !== FORMAT) throw new Refusal("foreign");
  if (backup.version > VERSION) throw new Refusal("newer");
  if (!isWholeBackup(backup)) throw new Refusal("damaged");
  return backup;
}

const stateOf = ({ title, content }) => JSON.stringify([title, content]);

/** Merges a backup's documents into the library, and returns how many it lacked. */
function restoreDocuments(documents) {
  const present = allDocuments();
  const byId = new Map(present.map((each) => [each.id, each]));
  const byState = new Map(present.map((each) => [stateOf(each), each]));
  let added = 0;
  for (const { versions, ...restored } of documents) {
    const { saved, deleted } = restored;
    const namesake = byId.get(restored.id);
    // Where the two differ, the backup's gets an id that a second restore arrives at again.
    const id = namesake ? `copy-${restored.id}-${Math.trunc(saved)}` : restored.id;
    const isUnchanged = namesake && stateOf(namesake) === stateOf(restored);
    const twin =
      namesake || restored.id.startsWith("copy-") ? byState.get(stateOf(restored)) : null;
    const match = isUnchanged ? namesake : (byId.get(id) ?? twin);
    keepVersions(match?.id ?? id, versions);
    if (match && (deleted || !match.deleted)) continue;
    writeDocument(match ? { ...match, deleted: false } : { ...restored, id });
    added++;
  }
  return added;
}

/** Merges a backup's progress, and returns whether that changed any. */
function restoreProgress(progress) {
  const present = new Set(progressNames());
  const changes = Object.entries(progress).map(([name, restored]) => {
    const before = readProgress(name);
    addProgress(name, restored);
    // What does not grow, such as the open step, stays as this browser has it.
    if (present.has(name)) addProgress(name, before);
    return !isSame(before, readProgress(name));
  });
  return changes.includes(true);
}

/** Returns what `work` returns. If one of its writes fails, takes all back and throws a Refusal. */
function allOrNothing(work) {
  const [stored, held] = [{ ...localStorage }, new Map(heldByPage())];
  const outcome = work();
  if (heldByPage().size <= held.size) return outcome;
  const changed = Object.keys(localStorage).filter((name) => localStorage[name] !== stored[name]);
  for (const name of changed) localStorage.removeItem(name);
  for (const name of changed) if (name in stored) localStorage.setItem(name, stored[name]);
  for (const values of [heldByPage(), waiting]) {
    for (const name of values.keys()) if (!held.has(name)) values.delete(name);
  }
  throw new Refusal("no-room");
}

/** Merges a backup, and returns `{ added, hasProgress }`. Throws a Refusal, having changed nothing. */
export function restore(text) {
  const { documents, progress } = readBackup(text);
  if (waiting.size) throw new Refusal("no-room");
  return allOrNothing(() => ({
    added: restoreDocuments(documents),
    hasProgress: restoreProgress(progress),
  }));
}
