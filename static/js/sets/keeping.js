// Putting sets into the library.
import { findDocument, newId, readDocument } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { linkTo } from "../library/links.js";
import { setOf } from "../library/sets.js";

/** Returns a drawing or a puzzle as a new member of a set. */
export const memberFrom = ({ title, content }) => ({ id: newId(), title, ...content });

/** Keeps a set once, given its JSON. Returns its id, and whether the browser stored it. */
export function keepSet({ title = "", members, author = "", task = {} }) {
  // Each note remembers its board, so that it can be flagged after an edit.
  const stamped = members.map(({ notes = [], ...member }) => ({
    ...member,
    notes: notes.map((note) => ({ code: member.code, ...note })),
  }));
  const content = setOf({ members: stamped, author, task });
  const { id } = findDocument("set", content, title) ?? {};
  const set = new OpenDocument({ id, kind: "set", title });
  return { id: set.id, isStored: set.save(content) };
}

export const goToSet = ({ id }) => location.assign(linkTo({ id, kind: "set" }));

/** Adds a drawing to the end of a kept set. */
export function addToSet(id, drawing) {
  const set = setOf(readDocument(id).content);
  const members = [...set.members, memberFrom(drawing)];
  new OpenDocument({ id, kind: "set" }).save({ ...set, members });
}
