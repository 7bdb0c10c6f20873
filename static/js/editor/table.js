// The table as the drawing has it, ahead of the server.
import { board, cursor } from "../shared/cursor.js";
import { SHARK } from "./drawing.js";

const CROWDED = { crowded: 11, dense: 25, densest: 48 }; // the least N of each, as in _board.html

function rebuild(table, n) {
  const span = [...Array(n).keys()];
  const cell = (row, col) => `<td id="c${row}-${col}" data-row="${row}" data-col="${col}"></td>`;
  const corner = table.tHead.rows[0].cells[0].outerHTML;
  table.tHead.innerHTML = `<tr>${corner}${span.map((col) => `<th scope="col">${col}</th>`).join("")}</tr>`;
  table.tBodies[0].innerHTML = span.map((row) => `<tr><th scope="row">${row}</th>${span.map((col) => cell(row, col)).join("")}</tr>`).join("");
  table.dataset.n = n;
  for (const [name, least] of Object.entries(CROWDED)) table.classList.toggle(name, n >= least);
}

/** Gives true if the table was made anew, and so lacks the server's marks and names. */
export function showDrawing({ n, cells, size }) {
  const table = board();
  const isNew = Number(table.dataset.n) !== n;
  if (isNew) rebuild(table, n);
  table.querySelectorAll("td").forEach((cell, at) => {
    if (cell.getAttribute("data-value") !== cells[at]) cell.dataset.value = cells[at];
    if (cells[at] === SHARK) cell.dataset.size = size;
  });
  cursor.moveTo();
  return isNew;
}
