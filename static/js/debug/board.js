// The board in the address, with the editor's own tools. It is kept as a drawing is in the editor.
import { enableBoard, showField } from "../editor/board.js";
import { setShark, WATER } from "../editor/drawing.js";
import { enableSaving } from "../editor/saving.js";
import { drawingOf, edit, initial, open, opened } from "../editor/state.js";
import { Store } from "../editor/store.js";
import { showDrawing } from "../editor/table.js";
import { findDocument } from "../library/documents.js";
import { address, publish, setQuery, withCode, withLanguage } from "../core/address.js";
import { decode } from "../core/codes.js";
import { board } from "../core/cursor.js";
import { title } from "../core/title.js";

const $ = (id) => document.getElementById(id);

/** Fires "change" whenever the address comes to hold another board. */
export class BoardPanel extends EventTarget {
  #root = $("this-board");
  #store;

  constructor() {
    super();
    const { code } = this.#root.dataset;
    // An edit here resets a shark that starts mid-hunt, so it must not go to that kept drawing.
    const { size, eaten } = decode(code);
    const isMidHunt = size > 2 || eaten > 0;
    const id = isMidHunt ? undefined : findDocument("drawing", { code }, title())?.id;
    const first = initial(opened({ id, code, title: title(), own: Boolean(id) }));
    this.#store = new Store(first);
    enableSaving(this.#store);
    enableBoard(this.#store, this.#root);
    this.#store.listen((state, before = first) => {
      if (state.now === before.now) return;
      // An edited board starts its shark afresh, as a program's input does. That is the same step.
      if (typeof state.gesture === "symbol")
        this.#store.change(edit(setShark(2, 0), state.gesture));
      this.#show(state);
    });
  }

  get code() {
    return this.#store.state.now.code;
  }

  /** Puts another board here. */
  open(code) {
    if (code !== this.code) this.#store.change(open(code));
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
    showField($("n"), drawing.n);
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
