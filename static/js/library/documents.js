// All that a person made. A document is `{ id, kind, title, content, saved, deleted }`, with
// `saved` in ms. Each has a storage key of its own, and a second for its earlier versions, so that
// a stroke rewrites little. docs/link-format.md has the formats.
import { Stored, storedNames } from "../core/storage.js";

const PREFIX = "babyshark.document.";
const KINDS = ["drawing", "puzzle", "set", "program"];

export const newId = () => Math.random().toString(36).slice(2, 12);
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Returns a program's content. That of any other kind is `{ code }`, as it stands in a link. */
export const programOf = ({ text, language = "", filename = "" }) => ({ text, language, filename });

const isText = (value) => typeof value === "string";

export function isContent(kind, content) {
  if (kind === "program") return [content.text, content.language, content.filename].every(isText);
  return isText(content.code) && /^([YW]-)?[ZX][\w-]+$/.test(content.code);
}

export const isDocument = ({ kind, title, content, saved }) =>
  KINDS.includes(kind) && isText(title) && isContent(kind, content) && Number.isFinite(saved);

const storedDocument = (id) => new Stored(PREFIX + id, { version: 1, isValid: isDocument });
const storedVersions = (id) =>
  new Stored(`babyshark.versions.${id}`, {
    version: 1,
    isValid: ({ versions }) => versions.every(({ content }) => content),
  });

/** Returns the document with this id, deleted or not, or null. */
export function readDocument(id) {
  const data = storedDocument(id).read();
  return data && { ...data, id };
}

/** Returns every document, the deleted ones too. The last saved comes first. */
export function allDocuments() {
  return storedNames(PREFIX)
    .map((name) => readDocument(name.slice(PREFIX.length)))
    .filter(Boolean)
    .sort((a, b) => b.saved - a.saved);
}

export const documentsOf = (kind) =>
  allDocuments().filter((each) => each.kind === kind && !each.deleted);

/** Returns the last saved document with this content, and with this title if one is given. */
export const findDocument = (kind, content, title) =>
  documentsOf(kind).find(
    (each) => isSame(each.content, content) && (title ?? each.title) === each.title,
  );

/**
 * Adds or replaces a document, and returns whether the browser stored it. While there is no room
 * for an earlier version, the stored document stays, since it may be the only copy of that version.
 */
export function writeDocument({ id, kind, title, content, saved = Date.now(), deleted = false }) {
  const data = { kind, title, content, saved, deleted };
  if (storedVersions(id).retry()) return storedDocument(id).write(data);
  storedDocument(id).hold(data);
  return false;
}

/** Removes a document and its versions for good. */
export function eraseDocument(id) {
  storedDocument(id).remove();
  storedVersions(id).remove();
}

/** Returns the earlier versions as `{ content, at, why }`, the last kept first. */
export const versionsOf = (id) => storedVersions(id).read()?.versions ?? [];

/** Adds the versions that are new. One that passed a `stage` counts once for each stage. */
export function keepVersions(id, added) {
  const kept = versionsOf(id);
  const isKnown = ({ content, stage }) =>
    kept.some((each) => isSame(each.content, content) && (!stage || each.stage === stage));
  const fresh = added.filter((version) => !isKnown(version));
  if (fresh.length) storedVersions(id).write({ versions: [...fresh, ...kept] });
}

export const keepVersion = (id, content, why) =>
  keepVersions(id, [{ content, at: Date.now(), why }]);
