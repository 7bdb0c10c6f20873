// One board that shows a hunt, from the server's step data. It knows no rule of the hunt.
const KEYFRAME_EVERY = 128;
const RIPPLE_MS = 380;
const GROWTH_MS = 700;

export function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** The text as nodes, with each (row, column) kept on one line. */
function withPlaces(text) {
  const place = (textContent) =>
    Object.assign(document.createElement("span"), { className: "place", textContent });
  return text.split(/(\(\d+, \d+\))/).map((part, at) => (at % 2 ? place(part) : part));
}

/** One board and its readouts. A state holds each cell's look and note, side by side. */
export class Track {
  #keyframes = [];
  #shown;
  #cells;
  #meals;

  constructor(element, data) {
    this.element = element;
    this.data = data;
    this.end = data.steps.length - 1;
    this.#cells = [...element.querySelector("table").querySelectorAll("td")];
    this.readouts = [...element.querySelectorAll("[data-show]")];
    const state = new Int32Array(2 * this.#cells.length);
    this.#shown = state.slice().fill(-1);
    for (let time = 0; time <= this.end; time++) {
      this.#advance(state, time);
      if (time % KEYFRAME_EVERY === 0) this.#keyframes.push(state.slice());
    }
  }

  #advance(state, time) {
    const changes = this.data.steps[time];
    for (let at = 0; at < changes.length; at += 3) {
      state[2 * changes[at]] = changes[at + 1];
      state[2 * changes[at] + 1] = changes[at + 2];
    }
  }

  #stateAt(time) {
    const state = this.#keyframes[Math.floor(time / KEYFRAME_EVERY)].slice();
    for (let past = time - (time % KEYFRAME_EVERY) + 1; past <= time; past++)
      this.#advance(state, past);
    return state;
  }

  /** How many meals are over at this second. */
  mealsBy(time) {
    return this.data.scenes.findLastIndex(([departure]) => departure <= time);
  }

  /** Takes the server's table as showing this second already. */
  assume(time) {
    this.#shown = this.#stateAt(Math.min(time, this.end));
  }

  show(wanted, glideMs) {
    const time = Math.min(wanted, this.end);
    const state = this.#stateAt(time);
    const meals = this.mealsBy(time);
    const [, size, eaten, rule, why] = this.data.scenes[meals];
    const eats = glideMs > 0 && meals === this.#meals + 1;
    const grows = eats && size > this.data.scenes[meals - 1][1];
    const walls = grows ? [...this.element.querySelectorAll("td.blocked")] : [];
    for (let at = 0; at < state.length; at += 2) {
      if (state[at] !== this.#shown[at] || state[at + 1] !== this.#shown[at + 1]) {
        this.#draw(this.#cells[at / 2], this.data.looks[state[at]], state[at + 1]);
      }
    }
    this.#shown = state;
    const values = { time, size, eaten, meals, rule, why };
    for (const readout of this.readouts) {
      const text = String(values[readout.dataset.show]);
      if (readout.textContent !== text) readout.replaceChildren(...withPlaces(text));
    }
    Object.assign(this.element.querySelector("progress") ?? {}, { max: size, value: eaten });
    this.#glide(glideMs);
    if (eats) this.#swallow(this.data.meals[meals - 1][1], glideMs);
    if (grows) this.#grow(walls, glideMs);
    this.#meals = meals;
    this.#keepInView();
  }

  #keepInView() {
    const sea = this.shark.closest("[data-zoomed] .sea");
    if (!sea) return;
    const [view, shark] = [sea, this.shark].map((element) => element.getBoundingClientRect());
    const right = (shark.left + shark.right - view.left - view.right) / 2;
    const down = (shark.top + shark.bottom - view.top - view.bottom) / 2;
    if (Math.max(Math.abs(right) / view.width, Math.abs(down) / view.height) > 0.38)
      sea.scrollBy(right, down);
  }

  #draw(cell, [value, marks, size, name], note) {
    const distance = note ? this.data.distance.replace("{}", note) : "";
    cell.dataset.value = value;
    setAttribute(cell, "class", marks);
    setAttribute(cell, "data-note", note);
    setAttribute(cell, "data-size", size);
    cell.ariaLabel = `(${cell.dataset.row}, ${cell.dataset.col}) ${name}${distance}`;
  }

  #glide(duration) {
    const before = this.shark;
    this.shark = this.element.querySelector('td[data-value="9"]');
    before?.parentNode.removeAttribute("data-has-shark");
    this.shark.parentNode.setAttribute("data-has-shark", ""); // It overlaps the next rows.
    if (!duration || !before || before === this.shark) return;
    const back = (axis) => `calc(var(--cell) * ${before.dataset[axis] - this.shark.dataset[axis]})`;
    const translate = [`${back("col")} ${back("row")}`, "0 0"];
    this.#animateShark({ translate }, { duration });
  }

  #animateShark(frames, timing) {
    for (const pseudoElement of ["::before", "::after"]) {
      this.shark.animate(frames, { ...timing, pseudoElement });
    }
  }

  /** Once it has arrived, the shark swells, and those of the `walls` that it can now pass melt. */
  #grow(walls, delay) {
    const timing = { delay, duration: GROWTH_MS, fill: "backwards", easing: "ease-out" };
    this.#animateShark({ scale: [0.9, 1.45, 1] }, timing);
    for (const cell of walls.filter((each) => !each.matches(".blocked"))) {
      cell.animate([{ backgroundColor: "var(--wall)", offset: 0 }], timing);
    }
  }

  /** The fish stays until the shark is upon it, and goes in a ring of ripples. */
  #swallow(fish, glideMs) {
    const morsel = Object.assign(document.createElement("i"), { className: "morsel" });
    morsel.dataset.fish = fish;
    this.shark.append(morsel);
    const duration = glideMs + RIPPLE_MS;
    const ripple = (spread) => `0 0 0 calc(var(--cell) * ${spread}) #f5b52e`;
    const frames = [
      { opacity: 1, backgroundSize: "96%", boxShadow: ripple(0) },
      { opacity: 1, backgroundSize: "96%", offset: (0.6 * glideMs) / duration },
      { opacity: 1, backgroundSize: "0%", boxShadow: ripple(0), offset: glideMs / duration },
      { opacity: 0, backgroundSize: "0%", boxShadow: ripple(0.45) },
    ];
    morsel.animate(frames, duration).onfinish = () => morsel.remove();
  }
}
