// Keeps a bench's source in the library, and gives the bench its versions and its download.
import { isSame, keepVersion, programOf, readDocument, versionsOf } from "../library/documents.js";
import { saveProgram } from "../library/downloads.js";
import { OpenDocument } from "../library/editing.js";
import { showVersions } from "../library/versions.js";

const $ = (id) => document.getElementById(id);

export const courseFileId = (language) => `course-${language}`;

export class KeptSource {
  #bench;
  #idAfterReplacing;
  #document;
  #starter;
  #shown; // the content as the bench last had it

  /** `idAfterReplacing(before, text)` may name another document for a text that replaces the whole. */
  constructor(bench, idAfterReplacing = () => this.id) {
    this.#bench = bench;
    this.#idAfterReplacing = idAfterReplacing;
    bench.addEventListener("change", ({ detail }) => this.#save(detail));
    $("show-versions").addEventListener("click", () => this.#showVersions());
    $("download-source").addEventListener("click", () => {
      saveProgram({ ...bench.source, language: bench.language });
    });
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#catchUp());
  }

  get id() {
    return this.#document.id;
  }

  /**
   * Shows a document, or the `starter` while there is none. A new one is given the `title`. Undo
   * leads to `earlier`, or else to the source that was last replaced.
   */
  open(id, { starter = { text: "" }, title, earlier } = {}, lastFailure = null) {
    this.#document = new OpenDocument({ id, kind: "program", title });
    this.#starter = programOf(starter);
    const [last] = versionsOf(id);
    const replaced = last?.why === "replaced" ? last.content.text : earlier;
    this.#show(this.#kept ?? this.#starter, replaced, lastFailure);
  }

  get #kept() {
    const kept = readDocument(this.id);
    return kept && !kept.deleted ? kept.content : null;
  }

  #show(content, earlier, lastFailure) {
    this.#shown = content;
    this.#bench.open({ ...content, earlier }, lastFailure);
  }

  /** Takes over what another tab has written, so that the next key goes on from there. */
  #catchUp() {
    const kept = this.#kept;
    if (kept && !isSame(kept, this.#shown)) this.#show(kept, this.#shown.text, null);
  }

  #save({ before, givesUp }) {
    const content = programOf(this.#bench.source);
    const id = before === null ? this.id : this.#idAfterReplacing(before, content.text);
    const isReplaced = before !== null && id === this.id;
    if (id !== this.id) this.#document = new OpenDocument({ id, kind: "program" });
    else if (givesUp && this.#kept?.text.trim()) keepVersion(id, this.#shown, givesUp);
    // The bench forgets a file's name with its text, and Undo brings back the text alone.
    if (!isReplaced) content.filename ||= this.#kept?.filename ?? "";
    this.#shown = content;
    if (content.text.trim() || this.#kept) this.#document.save(content);
  }

  #showVersions() {
    const starters = this.#starter.text ? [{ content: this.#starter, why: "starter" }] : [];
    const bringBack = ({ text }) => {
      // However little the two have in common, a version stays in its document.
      this.#document.save({ ...this.#shown, text });
      this.#catchUp();
    };
    showVersions(this.id, bringBack, starters);
  }
}
