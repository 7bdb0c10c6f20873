// The program's variables by their own names: its numbers, its grids and its lists of cells.
import { element, filled } from "./elements.js";

const COLOURS = 4; // as css/judge/stepper.css has them
const [FIRST_ITEMS, LAST_ITEMS] = [9, 3]; // of a list that is too long to show whole

/** The nodes of a list's items, with a gap for those in the middle of a long one. */
function abridged({ items, length }, nodeOf) {
  if (length > items.length) return [...items.slice(0, FIRST_ITEMS).map(nodeOf), "…"];
  if (length <= FIRST_ITEMS + LAST_ITEMS + 1) return items.map(nodeOf);
  const nodes = items.map(nodeOf);
  return [...nodes.slice(0, FIRST_ITEMS), "…", ...nodes.slice(-LAST_ITEMS)];
}

function textOf(value) {
  if (typeof value === "string") return value;
  return `[${abridged(value, ({ text }) => text).join(", ")}]`;
}

/** Whether it is a list worth a row of its own, unlike a table of directions. */
const hasOwnRow = ({ kind, hasCells, history }) =>
  kind === "list" && (hasCells || !history.isConstant);

/** Fires "change" when the learner lays something else over the board. */
export class Variables extends EventTarget {
  #words;
  #rows = new Map(); // by variable
  #chosenGrid; // a name, so that it holds in every function; null for none
  #hiddenLists = new Set();

  constructor(root, recording, words) {
    super();
    this.#words = words;
    const lists = recording.variables.filter(hasOwnRow);
    lists.forEach((list, at) => {
      list.colour = at % COLOURS;
    });
    for (const variable of recording.variables) {
      const [part, row] = this.#makeRow(variable, recording.inSpin(variable));
      root.querySelector(part).append(row);
      this.#rows.set(variable, row);
    }
    if (recording.onlySeaStays) {
      root.querySelector(".grids").prepend(this.#idleSea(recording.sea));
    }
  }

  #idleSea({ name }) {
    return element("span", "", element("code", "", name), element("b", "spin", this.#words.stays));
  }

  #makeRow(variable, inSpin) {
    const name = element("code", "name", variable.name);
    const tag = inSpin ? element("b", "spin", this.#words[inSpin]) : "";
    if (variable.kind === "grid") {
      const button = this.#switch(name, (isOn) => {
        this.#chosenGrid = isOn ? variable.name : null;
      });
      return [".grids", element("span", "", button, tag)];
    }
    if (!hasOwnRow(variable)) {
      const parts = [name, element("code", "value"), element("s"), tag];
      return [".numbers", element("li", variable.history.isConstant ? "constant" : "", ...parts)];
    }
    const button = this.#switch(name, (isOn) => {
      if (isOn) this.#hiddenLists.delete(variable);
      else this.#hiddenLists.add(variable);
    });
    const [length, items, older] = ["length", "items", "older"].map((part) =>
      element("span", part),
    );
    const parts = [variable.hasCells ? button : name, length, tag, items, older];
    return [".lists", element("li", `list-${variable.colour}`, ...parts)];
  }

  #switch(name, onSwitch) {
    const button = element("button", "", name);
    Object.assign(button, { type: "button", title: this.#words.layOver });
    button.addEventListener("click", () => {
      onSwitch(button.getAttribute("aria-pressed") !== "true");
      this.dispatchEvent(new Event("change"));
    });
    return button;
  }

  /** Which of these variables lie over the board. Until a grid is chosen, it is the first. */
  layers(visible) {
    const grids = visible.filter(({ kind }) => kind === "grid");
    const chosen = grids.find(({ name }) => name === this.#chosenGrid);
    return {
      grid: this.#chosenGrid === null ? null : (chosen ?? grids[0] ?? null),
      lists: visible.filter((each) => each.hasCells && !this.#hiddenLists.has(each)),
    };
  }

  /** Shows these variables at a step. What was written after the step `since` stands out. */
  show(visible, { step, since, lastMeal }) {
    const { grid, lists } = this.layers(visible);
    for (const [variable, row] of this.#rows) {
      row.hidden = !visible.includes(variable);
      if (row.hidden) continue;
      row.classList.toggle("changed", (variable.history ?? variable).writtenBy(step) > since);
      const isLaidOver = variable === grid || lists.includes(variable);
      row.querySelector("button")?.setAttribute("aria-pressed", isLaidOver);
      if (hasOwnRow(variable)) this.#showList(row, variable, { step, since, lastMeal });
      else if (variable.history) this.#showText(row, variable.history, step, since);
    }
  }

  #showText(row, history, step, since) {
    const [now, before] = [history.at(step), history.at(since)];
    row.querySelector(".value").textContent = textOf(now);
    const hasOld = typeof before === "string" && before !== now;
    row.querySelector("s").textContent = hasOld ? before : "";
  }

  #showList(row, variable, { step, since, lastMeal }) {
    const list = variable.history.at(step);
    const older = variable.leftOverAt(step, lastMeal);
    function nodeOf(item, at) {
      const node = element("code", "", element("b", "", at + 1), item.text);
      node.classList.toggle("changed", item.since > since);
      node.classList.toggle("older", older.has(item));
      return node;
    }
    const length = list.length ? filled(this.#words.length, list.length) : this.#words.empty;
    row.querySelector(".length").textContent = length;
    row.querySelector(".items").replaceChildren(...abridged(list, nodeOf));
    row.lastChild.textContent = older.size ? filled(this.#words.older, lastMeal.number) : "";
  }
}
