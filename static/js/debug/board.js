// The board in the address, edited in place. It is kept as a drawing is in the editor.
import { paint, resize, SHARK, setShark, WATER } from "../editor/drawing.js";
import { undo } from "../editor/history.js";
import { enableSaving } from "../editor/saving.js";
import { drawingOf, edit, initial, open, opened } from "../editor/state.js";
import { Store } from "../editor/store.js";
import { enableStrokes } from "../editor/strokes.js";
import { showDrawing } from "../editor/table.js";
import { findDocument } from "../library/documents.js";
import { address, publish, setQuery, withCode, withLanguage } from "../core/address.js";
import { board, cursor, enableCursor } from "../core/cursor.js";
import { title } from "../core/title.js";

const $ = (id) => document.getElementById(id);

/** Fires "change" whenever the address comes to hold another board. */
export class BoardPanel extends EventTarget {
  #root = $("this-board");
  #store;
  #tool = "1";

  constructor() {
    super();
    const { code } = this.#root.dataset;
    const { id } = findDocument("drawing", { code }, title()) ?? {};
    this.#store = new Store(initial(opened({ id, code, title: title(), own: Boolean(id) })));
    enableSaving(this.#store);
    this.#store.listen((state) => this.#show(state));
    this.#root.addEventListener("click", ({ target }) => {
      const { tool, load } = target.closest("button")?.dataset ?? {};
      if (tool) this.#pick(tool);
      if (load) this.open(load);
    });
    $("n").addEventListener("change", ({ target }) => {
      if (target.reportValidity()) this.#edit(resize(target.valueAsNumber));
    });
    $("undo").addEventListener("click", () => this.#store.change(undo));
    board().addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (/^[0-69]$/.test(key) && !ctrlKey && !metaKey) this.#edit(paint(...cursor.place, key));
    });
    enableCursor((row, col) => this.#edit(paint(row, col, this.#tool)), { takesArrows: false });
    enableStrokes((erasing) => this.#stroke(erasing ? WATER : this.#tool));
  }

  get code() {
    return this.#store.state.now.code;
  }

  /** Puts another board here. */
  open(code) {
    if (code !== this.code) this.#store.change(open(code));
  }

  #pick(tool) {
    this.#tool = tool;
    for (const button of this.#root.querySelectorAll("[data-tool]")) {
      button.setAttribute("aria-pressed", button.dataset.tool === tool);
    }
  }

  /** A stroke is one edit. The shark lands where it ends, or it would wipe out what it crosses. */
  #stroke(value) {
    const before = drawingOf(this.#store.state);
    let painted = before;
    return {
      enter: (row, col) => {
        painted = paint(row, col, value)(value === SHARK ? before : painted);
        showDrawing(painted);
      },
      end: (completed) => {
        showDrawing(before);
        if (completed) this.#edit(() => painted);
      },
    };
  }

  /** An edited board starts its shark afresh, as a program's input does. */
  #edit(change) {
    const before = drawingOf(this.#store.state);
    const edited = change(before);
    if (edited.cells !== before.cells) this.#store.change(edit(() => setShark(2, 0)(edited)));
  }

  #show(state) {
    const drawing = drawingOf(state);
    showDrawing(drawing);
    for (const cell of board().querySelectorAll("td")) {
      const { row, col, value } = cell.dataset;
      const tool = this.#root.querySelector(`[data-tool="${value}"]`);
      const name = value === WATER ? this.#root.dataset.water : tool.title;
      cell.setAttribute("aria-label", `(${row}, ${col}) ${name}`);
    }
    $("n").value = drawing.n;
    $("undo").disabled = !state.past.length;
    this.#showInAddress(state.title);
    this.dispatchEvent(new Event("change"));
  }

  /** All else in the query was about the earlier board. */
  #showInAddress(name) {
    address.href = withLanguage(new URL(withCode(address.origin + address.pathname, this.code)));
    setQuery(address, "title", name);
    publish();
    for (const link of document.querySelectorAll("a[data-follows]")) {
      link.href = withCode(link.href, this.code);
      setQuery(link, "title", name);
    }
  }
}
