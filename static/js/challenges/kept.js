// Keeping a puzzle in the library.
import { findDocument } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";

/** Keeps a puzzle once, and returns whether the browser stored it. An empty title keeps the old. */
export function keepPuzzle({ code, title }) {
  const { id } = findDocument("puzzle", { code }, title) ?? findDocument("puzzle", { code }) ?? {};
  return new OpenDocument({ id, kind: "puzzle" }).save({ code }, title ?? "");
}
