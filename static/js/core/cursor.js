// The board as one tab stop: a cursor that the arrow keys move.
export const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const board = () => document.getElementById("board");
export const cellAt = (row, col) => document.getElementById(`c${row}-${col}`);
export const placeOf = (cell) => [Number(cell.dataset.row), Number(cell.dataset.col)];

/** Whether keys that go to this element are meant for the board. */
export const isNearBoard = (element) =>
  element.matches("#board, body, [data-tool], [data-shape], [data-selection]");

let place = [0, 0];

export const cursor = {
  get place() {
    return place;
  },
  /** Moves to the nearest cell. Without arguments, it marks its cell again after a swap. */
  moveTo(row = place[0], col = place[1]) {
    const last = board().dataset.n - 1;
    cellAt(...place)?.removeAttribute("data-cursor");
    place = [row, col].map((at) => Math.min(Math.max(at, 0), last));
    const cell = cellAt(...place);
    cell.setAttribute("data-cursor", "");
    board().setAttribute("aria-activedescendant", cell.id);
  },
  /** Shows the cursor after a key, which Firefox would not do on a table that was clicked. */
  show() {
    board().focus({ preventScroll: true });
    document.body.dataset.keyed = "";
    cellAt(...place).scrollIntoView({ block: "nearest", inline: "nearest" });
  },
};

/**
 * Calls `press` with the cursor's row and column, and whether Shift is held, on Enter or Space.
 * The arrow keys come to the board also from a palette and, if `area` is the whole document, when
 * nothing has the focus. All that ends with the `signal`.
 */
export function enableCursor(press, area = document, signal = undefined) {
  cursor.moveTo(...placeOf(board().querySelector('[data-value="9"]') ?? cellAt(0, 0)));
  area.addEventListener(
    "keydown",
    (event) => {
      const onBoard = event.target === board();
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const [row, col] = place;
      if (event.key in MOVES && isNearBoard(event.target)) {
        cursor.moveTo(row + MOVES[event.key][0], col + MOVES[event.key][1]);
      } else if (onBoard && (event.key === "Home" || event.key === "End")) {
        cursor.moveTo(row, event.key === "Home" ? 0 : Infinity);
      } else if (onBoard && (event.key === "Enter" || event.key === " ")) {
        press(row, col, event.shiftKey);
      } else return;
      event.preventDefault();
      cursor.show();
    },
    { signal },
  );
  document.addEventListener("pointerdown", () => delete document.body.dataset.keyed, { signal });
}
