// The drawing tools, as edits like those of drawing.js: `TOOLS.line(drag, "6", "both")(drawing)`.
//
// A place is [row, col]. A drag is { start, place, path, isShifted, shiftedFrom }: where it began and
// where it is, the cells that it entered, and how many of those came before Shift was first held.
import { SHARK, WATER } from "./drawing.js";

/** Returns the places from one to another, both included. */
export function line(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis, step) => from[axis] + ((to[axis] - from[axis]) * step) / (steps || 1);
  return Array.from({ length: steps + 1 }, (_, step) =>
    [along(0, step), along(1, step)].map(Math.round),
  );
}

/** Returns the line along the row or the column of `from`, whichever leads nearer to `to`. */
function straightLine(from, to) {
  const isAcross = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]);
  return line(from, isAcross ? [from[0], to[1]] : [to[0], from[1]]);
}

/** Returns the places of the rectangle with these opposite corners. */
export function block(one, other) {
  const columnAt = ([, col]) => line([one[0], col], [other[0], col]);
  return line(one, [one[0], other[1]]).flatMap(columnAt);
}

function outline(one, other) {
  const isOnEdge = (place) => place.some((at, axis) => at === one[axis] || at === other[axis]);
  return block(one, other).filter(isOnEdge);
}

export function neighbours([row, col], n) {
  const places = [
    [row - 1, col],
    [row, col - 1],
    [row, col + 1],
    [row + 1, col],
  ];
  return places.filter((place) => place.every((at) => at >= 0 && at < n));
}

/** Returns the places that join one of `starts` and hold what it holds. The shark swims in water. */
function regions({ n, cells }, starts) {
  const values = cells.replace(SHARK, WATER);
  const indexOf = ([row, col]) => row * n + col;
  const isReached = new Uint8Array(n * n);
  const places = [...starts];
  for (const place of places) {
    for (const next of neighbours(place, n)) {
      if (isReached[indexOf(next)] || values[indexOf(next)] !== values[indexOf(place)]) continue;
      isReached[indexOf(next)] = 1;
      places.push(next);
    }
  }
  return places;
}

/** Returns a function for each image that a mirror makes of a place. The first is the place itself. */
export function reflections(mirror, n) {
  const same = (place) => place;
  const across = ([row, col]) => [row, n - 1 - col];
  const down = ([row, col]) => [n - 1 - row, col];
  const opposite = (place) => across(down(place));
  const images = { none: [], across: [across], down: [down], both: [across, down, opposite] };
  return [same, ...images[mirror]];
}

/** Returns the drawing with each of the `[place, value]` pairs painted, except over the shark. */
export function painted(drawing, pairs) {
  const { n } = drawing;
  const cells = [...drawing.cells];
  for (const [[row, col], value] of pairs) {
    const isOnBoard = Math.min(row, col) >= 0 && Math.max(row, col) < n;
    if (isOnBoard && cells[row * n + col] !== SHARK) cells[row * n + col] = value;
  }
  return { ...drawing, cells: cells.join("") };
}

/** Makes a tool of a function that gives a drag's places. Those and their images may `spread`. */
const tool = (placesOf, spread) => (drag, value, mirror) => (drawing) => {
  const drawn = placesOf(drag);
  const images = reflections(mirror, drawing.n).flatMap((image) => drawn.map(image));
  const pairs = (spread?.(drawing, images) ?? images).map((place) => [place, value]);
  return painted(drawing, pairs);
};

function pencilPlaces({ path, place, shiftedFrom }) {
  const anchor = path[shiftedFrom];
  return anchor ? [...path.slice(0, shiftedFrom), ...straightLine(anchor, place)] : path;
}

export const TOOLS = {
  pencil: tool(pencilPlaces),
  line: tool(({ start, place, isShifted }) => (isShifted ? straightLine : line)(start, place)),
  rectangle: tool(({ start, place, isShifted }) => (isShifted ? block : outline)(start, place)),
  fill: tool(({ place }) => [place], regions),
};
