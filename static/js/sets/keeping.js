// Putting sets into the library.
import { findDocument, newId, readDocument } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { linkTo } from "../library/links.js";
import { setOf } from "../library/sets.js";

/** Returns a drawing or a puzzle as a new member of a set. */
export const memberFrom = ({ title, content }) => ({ id: newId(), title, ...content });

/**
 * Keeps a set, given its JSON: once, unless a copy `isApart`. Returns its id, and whether the browser
 * stored it.
 */
export function keepSet({ title = "", members, author = "", task = {} }, { isApart } = {}) {
  // Each note remembers its board, so that it can be flagged after an edit.
  const stamped = members.map(({ notes = [], ...member }) => ({
    ...member,
    notes: notes.map((note) => ({ code: member.code, ...note })),
  }));
  const content = setOf({ members: stamped, author, task });
  const id = isApart ? newId() : findDocument("set", content, title)?.id;
  const set = new OpenDocument({ id, kind: "set", title });
  return { id: set.id, isStored: set.save(content) };
}

export const goToSet = ({ id }) => location.assign(linkTo({ id, kind: "set" }));

/** Adds a drawing to the end of the set with this id, or of a new one. Returns its id as a member. */
export function addToSet(drawing, id = newId()) {
  const set = setOf(readDocument(id)?.content ?? { members: [] });
  const member = memberFrom(drawing);
  new OpenDocument({ id, kind: "set" }).save({ ...set, members: [...set.members, member] });
  return `${id}~${member.id}`;
}
