// A recorded run, which can be asked for any variable's value at any step. It has no position of
// its own. webapp/judge/stepper/data.py describes the data.

/** How many of these ascending numbers are at most `limit`. */
function countUpTo(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The values that one thing has had, each with the step that wrote it. */
class History {
  #steps = [];
  #values = [];

  add(step, value) {
    this.#steps.push(step);
    this.#values.push(value);
  }

  get first() {
    return this.#values[0];
  }

  /** Whether it was written once, as N and a table of directions are. */
  get isConstant() {
    return this.#steps.length === 1;
  }

  /** The value once a step has run; undefined before the first write. */
  at(step) {
    return this.#values[countUpTo(this.#steps, step) - 1];
  }

  /** The last step up to this one that wrote it, or -1. */
  writtenBy(step) {
    return this.#steps[countUpTo(this.#steps, step) - 1] ?? -1;
  }
}

class Text {
  history = new History();

  record(step, { text }) {
    this.history.add(step, text);
  }
}

class Grid {
  constructor(n) {
    this.cells = Array.from({ length: n * n }, () => new History());
  }

  record(step, { cells }) {
    for (const [cell, value] of cells) this.cells[cell].add(step, value);
  }

  hasValuesAt(step) {
    return this.cells.some((history) => (history.at(step) ?? null) !== null);
  }

  /** The last step up to this one that wrote any cell, or -1. */
  writtenBy(step) {
    return Math.max(...this.cells.map((history) => history.writtenBy(step)));
  }

  /** The value that most cells start with, such as 0, false or -1. */
  get blank() {
    const counts = new Map();
    for (const { first } of this.cells) counts.set(first, (counts.get(first) ?? 0) + 1);
    return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
  }
}

/** Its value is { items, length }. An item is { text, cell, since }, put there at step `since`. */
class List {
  history = new History();
  hasCells = false;

  record(step, { at, remove, insert, length }) {
    const items = [...(this.history.at(step)?.items ?? [])];
    const removed = items.slice(at, at + remove);
    const inserted = insert.map(([text, cell]) => {
      const moved = removed.findIndex((item) => item.text === text); // as in a sort, or a heap
      return moved < 0 ? { text, cell, since: step } : removed.splice(moved, 1)[0];
    });
    items.splice(at, remove, ...inserted);
    this.history.add(step, { items, length });
    this.hasCells ||= insert.some(([, cell]) => cell !== null);
  }

  /** The items from before a meal that, at a step, stand among items from after it. */
  leftOverAt(step, meal) {
    const { items } = this.history.at(step);
    const older = items.filter(({ since }) => meal && since < meal.step);
    return new Set(older.length < items.length ? older : []);
  }
}

const KINDS = { text: Text, grid: Grid, list: List };

export class Recording {
  #stops;

  constructor(data) {
    this.data = data;
    this.last = data.steps.length - 1;
    this.variables = data.variables.map(({ name, kind }, id) =>
      Object.assign(new KINDS[kind](data.n), { id, name, kind }),
    );
    this.sea = this.variables[data.sea] ?? null;
    this.#stops = { round: data.rounds, meal: data.meals.map(({ step }) => step) };
    data.steps.forEach(({ changes = [] }, step) => {
      for (const change of changes) this.variables[change.variable].record(step, change);
    });
  }

  /** The variables, other than the sea, that a step's line can see and that have a value. */
  visibleAt(step) {
    const scope = this.data.scopes[this.data.steps[step].scope];
    return scope
      .map((id) => this.variables[id])
      .filter((each) => each !== this.sea)
      .filter((each) => each.hasValuesAt?.(step) ?? each.history.at(step) !== undefined);
  }

  /** What the loop that spins does to a variable: "grows", "stays", or null if neither was seen. */
  inSpin(variable) {
    const { spinning, opens_at } = this.data;
    if (!spinning) return null;
    if (spinning.growing.includes(variable.id)) return "grows";
    const isIdleGrid = variable.kind === "grid" && variable.writtenBy(this.last) <= opens_at;
    return isIdleGrid || spinning.unchanged.includes(variable.id) ? "stays" : null;
  }

  /** Whether a spinning loop leaves the sea as it is, and nothing else there grows or stays. */
  get onlySeaStays() {
    if (!this.sea || this.inSpin(this.sea) !== "stays") return false;
    return !this.visibleAt(this.data.opens_at).some((each) => this.inSpin(each));
  }

  /** The step that is one "line", "round" or "meal" on (1) or back (-1); or else that end. */
  stepFrom(step, unit, direction) {
    if (unit === "line") return Math.min(Math.max(step + direction, 0), this.last);
    const stops = this.#stops[unit];
    if (direction > 0) return stops[countUpTo(stops, step)] ?? this.last;
    return stops[countUpTo(stops, step - 1) - 1] ?? 0;
  }

  /** The meals of this recording that were eaten before a step. */
  mealsBefore(step) {
    return this.data.meals.slice(0, countUpTo(this.#stops.meal, step - 1));
  }

  /** All that was printed up to a step. */
  printedBy(step) {
    return this.data.steps
      .slice(0, step + 1)
      .map(({ printed = "" }) => printed)
      .join("");
  }

  /** The last step before this one that wrote a cell in any of these grids, or -1. */
  writerOf(cell, grids, step) {
    return Math.max(-1, ...grids.map((grid) => grid.cells[cell].writtenBy(step - 1)));
  }
}
