// A cell that the page fills in itself, ahead of the server.

/** Shows a value in a cell. A fish that is bigger than `passable` is drawn as a wall. */
export function showValue(cell, value, passable) {
  cell.dataset.value = value;
  cell.className = value !== "9" && Number(value) > passable ? "blocked" : "";
}
