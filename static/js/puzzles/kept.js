// Keeping a puzzle in the library.
import { findDocument } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { title as titleInAddress } from "../core/title.js";

let lastTitle = titleInAddress();

/** Keeps a puzzle once, and returns whether it is stored. Only a newly typed title renames it. */
export function keepPuzzle({ code, title }) {
  const kept = findDocument("puzzle", { code }, title) ?? findDocument("puzzle", { code });
  const known = kept?.title ? lastTitle : "";
  lastTitle = title || known;
  return new OpenDocument({ id: kept?.id, kind: "puzzle", title: known }).save({ code }, lastTitle);
}
