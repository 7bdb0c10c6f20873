// A document that a page has on show.
//
//   const open = new OpenDocument({ kind: "drawing", content: { code } });  // keeps nothing yet
//   open.save({ code: painted });  // now it is in the library, with `code` as an earlier version
import { isSame, keepVersions, newId, readDocument, writeDocument } from "./documents.js";

const PAUSE_MS = 30_000;
const PAUSE_IN_CODE_MS = 300_000; // Thinking takes longer there, and a version more room.

export class OpenDocument {
  #start;
  #title;
  #wasNamed = false; // whether it has been named since its content last changed
  #written = null; // the content that this page last changed the document to

  /** `content` is what a document that is not kept yet starts from, if that is worth having back. */
  constructor({ id = newId(), kind, content = null, title = "" }) {
    Object.assign(this, { id, kind });
    this.#start = content;
    this.#title = title;
  }

  /** Makes the kept document equal to this content, and returns whether the browser stored it. */
  save(content, title = this.#title) {
    const { id, kind } = this;
    const kept = readDocument(id);
    // A name that was given elsewhere holds until this page gives another.
    const name = kept && title === this.#title ? kept.title : title;
    this.#wasNamed ||= title !== this.#title;
    this.#title = title;
    if (!kept) globalThis.navigator?.storage?.persist?.();
    const old = kept ?? { content: this.#start, saved: Date.now() };
    if (isSame(old.content, content)) {
      if (kept && !kept.deleted && kept.title === name) return true;
    } else {
      const why = old.content && this.#reasonToKeep(old);
      if (why) keepVersions(id, [{ content: old.content, at: old.saved, why }]);
      this.#written = content;
      this.#wasNamed = false;
    }
    return writeDocument({ id, kind, title: name, content });
  }

  /** Returns why a state that is about to be overwritten must stay. Work in progress need not. */
  #reasonToKeep({ content, saved }) {
    if (!this.#written) return "opened";
    if (!isSame(content, this.#written)) return "other-tab";
    if (this.#wasNamed) return "named";
    const pause = this.kind === "program" ? PAUSE_IN_CODE_MS : PAUSE_MS;
    return Date.now() - saved > pause ? "paused" : null;
  }
}
