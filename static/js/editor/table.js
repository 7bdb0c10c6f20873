// The table as the drawing has it, ahead of the server.
import { showValue } from "../core/cells.js";
import { board, cursor } from "../core/cursor.js";
import { SHARK } from "./drawing.js";

const CROWDED = { crowded: 11, dense: 25, densest: 48 }; // the least N of each, as in _board.html

function rebuild(table, n) {
  const numbers = [...Array(n).keys()];
  const heading = (col) => `<th scope="col">${col}</th>`;
  const cell = (row, col) => `<td id="c${row}-${col}" data-row="${row}" data-col="${col}"></td>`;
  const cellsOf = (row) => numbers.map((col) => cell(row, col)).join("");
  const line = (row) => `<tr><th scope="row">${row}</th>${cellsOf(row)}</tr>`;
  const corner = table.tHead.rows[0].cells[0].outerHTML;
  table.tHead.innerHTML = `<tr>${corner}${numbers.map(heading).join("")}</tr>`;
  table.tBodies[0].innerHTML = numbers.map(line).join("");
  table.dataset.n = n;
  for (const [name, least] of Object.entries(CROWDED)) table.classList.toggle(name, n >= least);
}

/**
 * Shows the drawing, and returns whether the table had to be made anew for its size. New fish that
 * are bigger than `passable` are walls.
 */
export function showDrawing({ n, cells, size }, passable = size) {
  const table = board();
  const isNew = Number(table.dataset.n) !== n;
  if (isNew) rebuild(table, n);
  table.querySelectorAll("td").forEach((cell, at) => {
    if (cell.getAttribute("data-value") !== cells[at]) showValue(cell, cells[at], passable);
    if (cells[at] === SHARK) cell.dataset.size = size;
  });
  cursor.moveTo();
  return isNew;
}
