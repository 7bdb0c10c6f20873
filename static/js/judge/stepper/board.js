// The program's own sea, with one of its grids and its lists of cells laid over it.
import { element, filled } from "./elements.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const HAS_SPRITE = /^[0-69]$/;
const MOST_PLACES = 3; // of one list in one cell

/** A grid's value in the few characters that a cell has room for. */
function short(value) {
  if (typeof value === "boolean") return value ? "T" : "F";
  if (typeof value === "number" && Math.abs(value) > 99_999) return value.toExponential(0);
  return String(value ?? "");
}

/** For each cell that a list names, its places in that list, counted from 1. */
function placesIn(items) {
  const places = new Map();
  items.forEach(({ cell }, at) => {
    if (cell !== null) places.set(cell, [...(places.get(cell) ?? []), at + 1]);
  });
  return places;
}

export class ProgramBoard {
  #table;
  #cells;
  #words;
  #shown = []; // each cell's look as JSON, so that a step redraws only what differs
  #cursor = 0;

  /** `onPick` is given the index of a cell that is clicked, or chosen with Enter. */
  constructor(table, words, onPick) {
    this.#table = table;
    this.#cells = [...table.querySelectorAll("td")];
    this.#words = words;
    this.#cells.forEach((cell, at) => {
      cell.id = `own-${at}`;
      cell.addEventListener("click", () => onPick(at));
    });
    table.setAttribute("role", "grid");
    table.tabIndex = 0;
    table.addEventListener("mousedown", (event) => event.preventDefault()); // arrows still step
    table.addEventListener("keydown", (event) => {
      if (event.key in MOVES) this.#moveCursor(...MOVES[event.key]);
      else if (event.key === "Enter") onPick(this.#cursor);
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
    this.#moveCursor(0, 0);
  }

  #moveCursor(down, right) {
    const n = Number(this.#table.dataset.n);
    const inside = (at) => Math.min(Math.max(at, 0), n - 1);
    this.#cells[this.#cursor].removeAttribute("data-cursor");
    const [row, col] = [Math.floor(this.#cursor / n), this.#cursor % n];
    this.#cursor = inside(row + down) * n + inside(col + right);
    this.#cells[this.#cursor].setAttribute("data-cursor", "");
    this.#table.setAttribute("aria-activedescendant", this.#cells[this.#cursor].id);
  }

  /**
   * Draws a step. What was written after the step `since` stands out. `sea` and `grid` may be
   * null; `input` then stands in for the sea. `shark` is the cell of the start or the last meal.
   */
  show({ step, since, sea, input, grid, lists, shark, meal }) {
    const blank = grid?.blank;
    const places = lists.map((list) => placesIn(list.history.at(step).items));
    this.#cells.forEach((cell, at) => {
      const over = grid?.cells[at].at(step) ?? null;
      const look = {
        value: short(sea ? sea.cells[at].at(step) : input[at]),
        over: over === null ? null : { name: grid.name, value: over, isSet: over !== blank },
        lists: lists
          .map(({ name, colour }, index) => ({ name, colour, places: places[index].get(at) }))
          .filter(({ places }) => places),
        isChanged: [sea, grid].some((each) => each?.cells[at].writtenBy(step) > since),
        isShark: at === shark,
        meal: at === meal?.cell ? meal.look : "",
      };
      const text = JSON.stringify(look);
      if (text !== this.#shown[at]) this.#draw(cell, look);
      this.#shown[at] = text;
    });
  }

  #draw(cell, look) {
    const { value, over, lists, isChanged, isShark, meal } = look;
    cell.dataset.value = HAS_SPRITE.test(value) ? value : "";
    cell.removeAttribute("data-size");
    cell.className = meal;
    cell.classList.toggle("set", Boolean(over?.isSet));
    cell.classList.toggle("changed", isChanged);
    const badges = lists.map(({ colour, places }) => {
      const more = places.length > MOST_PLACES ? "…" : "";
      return element("b", `list-${colour}`, places.slice(0, MOST_PLACES).join(",") + more);
    });
    const parts = [
      isShark && value !== "9" && element("span", "last-seen"),
      !HAS_SPRITE.test(value) && element("span", "raw", value),
      over && element("span", "over", short(over.value)),
      badges.length && element("span", "places", ...badges),
    ];
    cell.replaceChildren(...parts.filter(Boolean));
    cell.ariaLabel = cell.title = this.#name(cell, look);
  }

  /** Such as "(0, 1): 2, visited = 1, q: place 3". */
  #name(cell, { value, over, lists, isShark }) {
    const row = cell.parentNode.cells[0].textContent;
    const col = this.#table.tHead.rows[0].cells[cell.cellIndex].textContent;
    const facts = [
      value,
      isShark && this.#words.lastSeen,
      over && `${over.name} = ${over.value}`,
      ...lists.map(({ name, places }) => filled(this.#words.place, name, places.join(", "))),
    ];
    return `(${row}, ${col}): ${facts.filter(Boolean).join(", ")}`;
  }
}
