// The source's panel: the editor, its language, and opening a file. Only the server recognizes
// a language.
import { CodeEditor } from "./code/editor.js";
import { route } from "../core/address.js";
import { enableFiles } from "../core/files.js";
import { formOf, Refusal, requestJson, requestText } from "../core/requests.js";

const $ = (id) => document.getElementById(id);
const PAUSE_MS = 800;

/**
 * Fires "change" when the text or its language changes, with the editor's `detail`, and "language"
 * when `takenLanguage` may have changed.
 */
export class SourcePanel extends EventTarget {
  editor = new CodeEditor($("source"));
  #menu = $("language-of-source");
  #unrecognized = this.#menu.options[0].text;
  #recognized = "";
  #filename = "";
  #timer;

  /** `onFailure` is told why a file could not be opened. */
  constructor(onFailure) {
    super();
    this.editor.addEventListener("change", ({ detail }) => this.#edited(detail));
    this.#menu.addEventListener("change", () => {
      this.#recognize();
      this.#announce({ before: null });
    });
    $("undo-source").addEventListener("click", () => this.editor.undo());
    enableFiles($("open-source"), $("source-file"), ([file]) =>
      this.#openFile(file).catch(onFailure),
    );
  }

  /** What a driver is told of the source. Throws a Refusal if there is nothing that it could run. */
  get request() {
    const source = this.editor.text;
    if (!source.trim()) throw new Refusal($("source-form").dataset.empty);
    this.#checkSize(new Blob([source]));
    return { source, language: this.#menu.value, filename: this.#filename };
  }

  /** The language that was chosen by hand or by the page; empty if it is left to the server. */
  get language() {
    return this.#menu.value;
  }

  /** The language that was chosen, or else the one that the server recognized, if any. */
  get takenLanguage() {
    return this.language || this.#recognized;
  }

  get filename() {
    return this.#filename;
  }

  /** Starts afresh with a source, and fires nothing. Undo leads to `earlier`, if it is given. */
  open({ text = "", language = "", filename = "", earlier = "" }) {
    this.editor.open(text, earlier);
    this.#menu.value = language;
    if (this.#menu.selectedIndex < 0) this.#menu.value = "";
    this.#filename = filename;
    this.#showUndo();
    this.#recognize();
  }

  /** Names the language that the server took, unless one was chosen by hand. */
  showTaken(language) {
    if (!this.language) this.#recognized = language;
    this.dispatchEvent(new Event("language"));
    if (this.language) return this.editor.highlightAs(this.language);
    const name = language && this.#menu.querySelector(`[value="${language}"]`).text;
    const label = name ? this.#menu.dataset.recognized.replace("{}", name) : this.#unrecognized;
    this.#menu.options[0].text = label;
    return this.editor.highlightAs(language);
  }

  #edited(detail) {
    if (detail.before !== null) {
      this.#recognized = "";
      if (detail.before.trim()) this.#forgetChoice(); // one made for an empty editor is for this
      this.#filename = "";
      this.dispatchEvent(new Event("language"));
      this.#recognizeIn(0); // unless a file gives its name first
    } else if (!this.#recognized) {
      this.#recognizeIn(PAUSE_MS);
    }
    this.#showUndo();
    this.#announce(detail);
  }

  #forgetChoice() {
    if (!this.#menu.hidden) this.#menu.value = ""; // a page that hides the menu sets the language
  }

  #announce(detail) {
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }

  #showUndo() {
    $("undo-source").disabled = !this.editor.canUndo;
  }

  #recognizeIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#recognize(), milliseconds);
  }

  async #recognize() {
    clearTimeout(this.#timer);
    const source = this.editor.text;
    let found = { language: "", problem: "" };
    if (!this.language && source.trim()) {
      try {
        found = await requestJson(route("/language"), { body: formOf(this.request) });
      } catch {
        // The language stays unnamed. A run says what is wrong with the source or the server.
      }
      if (source !== this.editor.text) return;
    }
    Object.assign($("language-problem"), { textContent: found.problem, hidden: !found.problem });
    this.showTaken(found.language);
  }

  #checkSize({ size }) {
    const { limit, tooLong } = $("source-form").dataset;
    if (size > Number(limit)) throw new Refusal(tooLong);
  }

  async #openFile(file) {
    this.#checkSize(file);
    const body = formOf({ file });
    this.editor.replace(await requestText($("source-file").dataset.decodes, { body }));
    this.#forgetChoice();
    this.#filename = file.name;
    this.#recognize();
    this.#announce({ before: null });
  }
}
