// The player. It is handed its markup and the server's step data, and knows no rule of the hunt.
// It imports nothing, so that the offline file can inline it.
const KEYFRAME_EVERY = 128;
const ANNOUNCE_EVERY_MS = 3000;

function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** The text as nodes, with each (row, column) kept on one line. */
function withPlaces(text) {
  const place = (textContent) => Object.assign(document.createElement("span"), { className: "place", textContent });
  return text.split(/(\(\d+, \d+\))/).map((part, at) => (at % 2 ? place(part) : part));
}

/** One board and its readouts. A state holds each cell's look and note, side by side. */
export class Track {
  #keyframes = [];
  #shown;
  #cells;

  constructor(element, data) {
    this.element = element;
    this.data = data;
    this.end = data.steps.length - 1;
    this.#cells = [...element.querySelector("table").querySelectorAll("td")];
    this.readouts = [...element.querySelectorAll("[data-show]")];
    const state = new Int32Array(2 * this.#cells.length);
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
    for (let past = time - (time % KEYFRAME_EVERY) + 1; past <= time; past++) this.#advance(state, past);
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
    for (let at = 0; at < state.length; at += 2) {
      if (state[at] !== this.#shown[at] || state[at + 1] !== this.#shown[at + 1]) {
        this.#draw(this.#cells[at / 2], this.data.looks[state[at]], state[at + 1]);
      }
    }
    this.#shown = state;
    const meals = this.mealsBy(time);
    const [, size, eaten, rule, why] = this.data.scenes[meals];
    const values = { time, size, eaten, meals, rule, why };
    for (const readout of this.readouts) {
      const text = String(values[readout.dataset.show]);
      if (readout.textContent !== text) readout.replaceChildren(...withPlaces(text));
    }
    Object.assign(this.element.querySelector("progress") ?? {}, { max: size, value: eaten });
    this.#glide(glideMs);
    this.#keepInView();
  }

  #keepInView() {
    const sea = this.shark.closest("[data-zoomed] .sea");
    if (!sea) return;
    const [view, shark] = [sea, this.shark].map((element) => element.getBoundingClientRect());
    const right = (shark.left + shark.right - view.left - view.right) / 2;
    const down = (shark.top + shark.bottom - view.top - view.bottom) / 2;
    if (Math.max(Math.abs(right) / view.width, Math.abs(down) / view.height) > 0.38) sea.scrollBy(right, down);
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
    const before = this.shark?.dataset;
    this.shark = this.element.querySelector('td[data-value="9"]');
    if (!duration || !before) return;
    const [down, right] = [before.row - this.shark.dataset.row, before.col - this.shark.dataset.col];
    const translate = [`${100 * right}% ${100 * down}%`, "0 0"];
    this.shark.parentNode.animate({ zIndex: [2, 2] }, duration); // above the row that it leaves
    for (const pseudoElement of ["::before", "::after"]) {
      this.shark.animate({ translate }, { duration, pseudoElement, easing: "ease-out" });
    }
  }
}

/** The controls of one or more tracks. Its root fires "second" whenever the time or play changes. */
export class Player {
  playing = false;
  #frame;
  #announced = 0;
  #clickedLast = false; // focus that a click left on a control does not keep the keys from us

  constructor(root, tracks) {
    this.root = root;
    this.tracks = tracks;
    this.lead = tracks.reduce((a, b) => (b.end > a.end ? b : a));
    this.time = Number(root.dataset.time);
    this.seekBar = root.querySelector("[data-seek]");
    for (const track of tracks) {
      track.assume(this.time);
      track.show(this.time);
    }
    for (const control of root.querySelectorAll("[data-play], [data-seek]")) {
      control.disabled = this.lead.end === 0;
    }
    root.querySelector("[data-play]").addEventListener("click", () => this.toggle());
    this.seekBar?.addEventListener("input", () => this.go(this.seekBar.valueAsNumber));
    root.addEventListener("click", (event) => {
      const link = event.target.closest("[data-go]");
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.go(this.#target(link.dataset.go));
    });
    if ("main" in root.dataset) {
      document.addEventListener("keydown", (event) => this.#onKey(event));
      document.addEventListener("pointerdown", () => (this.#clickedLast = true));
    }
    root.dataset.ready = "";
  }

  get speed() {
    return Number(this.root.querySelector("[data-speed]")?.value ?? 1.25);
  }

  #target(name) {
    const { end, data } = this.lead;
    const departure = (meals) => data.scenes[meals]?.[0];
    return {
      first: 0,
      "meal-back": departure(this.lead.mealsBy(this.time - 1)) ?? 0,
      back: Math.max(this.time - 1, 0),
      forward: Math.min(this.time + 1, end),
      "meal-forward": departure(this.lead.mealsBy(this.time) + 1) ?? end,
      last: end,
    }[name];
  }

  /** Pauses at a second. */
  go(time) {
    this.#setPlaying(false);
    this.#show(time);
  }

  toggle() {
    if (this.playing || !this.lead.end) return this.go(this.time);
    this.#setPlaying(true);
    this.#show(this.time === this.lead.end ? 0 : this.time);
    let owed = 0.5;
    let last = performance.now();
    const tick = (now) => {
      // By the clock, so that slow frames skip seconds; but a hidden tab does not run ahead.
      owed += (Math.min(Math.max(now - last, 0), 250) * this.speed) / 1000;
      last = now;
      const time = Math.min(this.time + Math.floor(owed), this.lead.end);
      owed %= 1;
      if (time === this.lead.end) return this.go(time);
      if (time !== this.time) this.#show(time);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    this.playing = this.root.toggleAttribute("data-playing", playing);
  }

  #show(time) {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const glides = time === this.time + 1 && !calm && (!this.playing || this.speed <= 8);
    this.time = time;
    for (const track of this.tracks) track.show(time, glides && Math.min(200, 900 / this.speed));
    if (this.seekBar) this.seekBar.value = time;
    for (const link of this.root.querySelectorAll("[data-go]")) {
      const target = this.#target(link.dataset.go);
      setAttribute(link, "aria-disabled", target === time && "true");
      link.search = link.search.replace(/\bt=\d+/, `t=${target}`);
    }
    this.#announce();
    this.root.dispatchEvent(new Event("second"));
  }

  /** The reason for the meal at hand: at once when paused, now and then while playing. */
  #announce() {
    const region = this.root.querySelector("[data-announce]");
    const text = this.root.querySelector('[data-show="why"]').textContent;
    const tooSoon = this.playing && performance.now() - this.#announced < ANNOUNCE_EVERY_MS;
    if (!region || tooSoon || region.textContent === text) return;
    region.textContent = text;
    this.#announced = performance.now();
  }

  #onKey(event) {
    const { key, target, shiftKey } = event;
    if (!this.root.offsetParent) return; // hidden, or replaced by another
    if (key === "Tab") this.#clickedLast = false;
    const tabbedTo = (selector) => !this.#clickedLast && target.closest(selector);
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (target.closest("textarea, input:not([data-seek])")) return;
    if (tabbedTo("select, [data-zoomed] .sea") && key !== "?") return;
    const name = {
      ArrowLeft: shiftKey ? "meal-back" : "back",
      ArrowRight: shiftKey ? "meal-forward" : "forward",
      Home: "first",
      End: "last",
    }[key];
    if (name) this.go(this.#target(name));
    else if (key === " " && !tabbedTo("button, summary")) this.toggle();
    else if (key === "?") document.getElementById("help").showModal();
    else return;
    event.preventDefault();
  }
}
