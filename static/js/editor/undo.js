// Undo and redo. An entry is a state of the edit log: a confirmed code plus edits.
const DEPTH = 500;

export class UndoStack {
  past = [];
  future = [];

  constructor(log, onChange) {
    this.log = log;
    this.onChange = onChange;
  }

  /** Call before the first edit of a step. */
  begin() {
    this.past = [...this.past.slice(1 - DEPTH), this.log.state];
    this.future = [];
    this.onChange();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  #travel(from, to) {
    const now = this.log.state;
    // A step that changed nothing, such as clearing an empty sea, is not worth a press.
    while (from.length && String(from.at(-1)) === String(now)) from.pop();
    if (from.length) {
      to.push(now);
      this.log.add(from.pop());
    }
    this.onChange();
  }
}
