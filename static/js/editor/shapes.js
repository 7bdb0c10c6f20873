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

/** Returns the places that join `start` and hold what it holds. The shark swims in water. */
function region({ n, cells }, start) {
  const left = [...cells.replace(SHARK, WATER)];
  const value = left[start[0] * n + start[1]];
  const places = [start];
  for (const place of places) {
    for (const [row, col] of neighbours(place, n)) {
      if (left[row * n + col] !== value) continue;
      left[row * n + col] = null;
      places.push([row, col]);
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

/** Makes a tool of a function that gives the places to paint, for a drag and one of its images. */
const tool = (placesOf) => (drag, value, mirror) => (drawing) => {
  const places = reflections(mirror, drawing.n).flatMap((image) => placesOf(drag, image, drawing));
  return painted(
    drawing,
    places.map((place) => [place, value]),
  );
};

function pencilPlaces({ path, place, shiftedFrom }) {
  const anchor = path[shiftedFrom];
  return anchor ? [...path.slice(0, shiftedFrom), ...straightLine(anchor, place)] : path;
}

export const TOOLS = {
  pencil: tool((drag, image) => pencilPlaces(drag).map(image)),
  line: tool(({ start, place, isShifted }, image) =>
    (isShifted ? straightLine : line)(start, place).map(image),
  ),
  rectangle: tool(({ start, place, isShifted }, image) =>
    (isShifted ? block : outline)(start, place).map(image),
  ),
  fill: tool(({ place }, image, drawing) => region(drawing, image(place))),
};
