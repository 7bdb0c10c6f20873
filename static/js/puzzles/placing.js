// Where a challenge's pieces stand, and which one is in the hand. Cells are indexes, row by row.

export class Placing {
  #past = [];
  #lastPut = 0;

  /** `tray` has each piece's value, and `placed` its cell or null. */
  constructor(tray, placed = tray.map(() => null)) {
    this.tray = tray;
    this.placed = placed;
    this.#holdNext();
  }

  get isComplete() {
    return !this.placed.includes(null);
  }

  /** The cells as one text, which is the same however equal pieces are swapped. */
  get key() {
    const pieces = this.placed.map((cell, piece) => ({ cell, value: this.tray[piece] }));
    pieces.sort((a, b) => a.value - b.value || a.cell - b.cell);
    return pieces.map(({ cell }) => cell).join("-");
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Returns the piece on a cell, or null. */
  pieceAt(cell) {
    const piece = this.placed.indexOf(cell);
    return piece < 0 ? null : piece;
  }

  /** Holds a piece of the tray. If it is placed, holds an unplaced twin, or else takes it back. */
  choose(piece) {
    const isFreeTwin = (value, other) => value === this.tray[piece] && this.placed[other] === null;
    const twin = this.placed[piece] === null ? piece : this.tray.findIndex(isFreeTwin);
    if (twin < 0) this.takeBack(piece);
    else this.held = twin;
  }

  /** Takes a piece off the board and into the hand. */
  takeBack(piece) {
    if (this.placed[piece] !== null) this.#change(this.placed.with(piece, null));
    this.held = piece;
  }

  /** Puts a piece on a free cell. With an empty hand, it moves the piece that was put last. */
  put(cell, piece = this.held ?? this.#lastPut) {
    this.#change(this.placed.with(piece, cell));
    this.#lastPut = piece;
    this.#holdNext();
  }

  putAll(cells) {
    this.#change(cells);
    this.#holdNext();
  }

  undo() {
    if (!this.canUndo) return;
    this.placed = this.#past.pop();
    this.#holdNext();
  }

  #change(placed) {
    this.#past.push(this.placed);
    this.placed = placed;
  }

  #holdNext() {
    this.held = this.pieceAt(null);
  }
}
