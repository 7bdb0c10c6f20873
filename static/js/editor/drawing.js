// Edits. Each gives a function from one drawing to the next, such as `rotate()(drawing)`.
export const SHARK = "9";
export const WATER = "0";

const withCell = (cells, at, value) => cells.slice(0, at) + value + cells.slice(at + 1);

/** Returns the drawing whose cell (row, col) is the old one at `from(row, col)`, or water off the board. */
function moved(drawing, from, n = drawing.n) {
  const cells = Array.from({ length: n * n }, (_, at) => {
    const [row, col] = from(Math.floor(at / n), at % n);
    return row < drawing.n && col < drawing.n ? drawing.cells[row * drawing.n + col] : WATER;
  });
  return { ...drawing, n, cells: cells.join("") };
}

/** A 9 moves the shark there; nothing paints over the shark, or off the board. */
export const paint = (row, col, value) => (drawing) => {
  const at = row * drawing.n + col;
  if (Math.max(row, col) >= drawing.n || drawing.cells[at] === SHARK) return drawing;
  const cells = value === SHARK ? drawing.cells.replace(SHARK, WATER) : drawing.cells;
  return { ...drawing, cells: withCell(cells, at, value) };
};

/** Keeps the top left corner. A shark that would be cut off moves to the new edge. */
export const resize = (n) => (drawing) => {
  const at = drawing.cells.indexOf(SHARK);
  const sharkRow = Math.min(Math.floor(at / drawing.n), n - 1);
  const sharkCol = Math.min(at % drawing.n, n - 1);
  return moved(paint(sharkRow, sharkCol, SHARK)(drawing), (row, col) => [row, col], n);
};

/** What leaves by one side comes back by the other, so a shift loses nothing. */
export const shift = (down, right) => (drawing) => {
  const { n } = drawing;
  return moved(drawing, (row, col) => [(row - down + n) % n, (col - right + n) % n]);
};

export const rotate = () => (drawing) => moved(drawing, (row, col) => [drawing.n - 1 - col, row]);
export const flip = () => (drawing) => moved(drawing, (row, col) => [row, drawing.n - 1 - col]);
export const clear = () => (drawing) => ({
  ...drawing,
  cells: drawing.cells.replace(/[1-6]/g, WATER),
});
export const setShark = (size, eaten) => (drawing) => ({
  ...drawing,
  size,
  eaten: Math.min(eaten, size - 1),
});

export const fishIn = ({ cells }) => cells.replace(/[09]/g, "").length;

/**
 * Returns "" if `next` has all the drawing's fish, wherever they stand. Otherwise it names the way
 * in which it lost them: by another size, by erasing, or by painting over with which fish.
 */
export function lossBetween(drawing, next) {
  const gainOf = (fish) => next.cells.split(fish).length - drawing.cells.split(fish).length;
  const sizes = [..."123456"];
  if (!sizes.some((fish) => gainOf(fish) < 0)) return "";
  if (next.n !== drawing.n) return "resizing";
  return `painting ${sizes.filter((fish) => gainOf(fish) > 0).join("") || WATER}`;
}

/** Returns the board as the judge's input, such as "2\n9 0\n0 1\n". */
export function asText({ n, cells }) {
  const rows = cells.match(new RegExp(`.{${n}}`, "g"));
  return [n, ...rows.map((row) => [...row].join(" ")), ""].join("\n");
}
