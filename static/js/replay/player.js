// The controls of a replay.
import { isCalm } from "../core/motion.js";
import { setAttribute } from "./track.js";

const ANNOUNCE_EVERY_MS = 3000;
const FASTEST_GLIDE = 15; // steps a second; beyond it a step is over in a frame or two
const STEP_MS = 220;
const FIRST_LOOK_MS = 700; // at the board, before it plays by itself

/** The controls of one or more tracks. Its root fires "second" whenever the time or play changes. */
export class Player {
  playing = false;
  stops = []; // the seconds at which playing pauses, in rising order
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

  /** The second that a step link such as "meal-back" leads to. */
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

  pause() {
    if (this.playing) this.go(this.time);
  }

  get isAtEnd() {
    return this.time === this.lead.end;
  }

  /** Plays by itself, unless there is a note to read first or the person wants little motion. */
  start() {
    if (!this.isAtEnd && !this.stops.includes(this.time) && !isCalm()) this.#play(FIRST_LOOK_MS);
  }

  toggle() {
    if (this.playing || !this.lead.end) return this.go(this.time);
    if (this.isAtEnd) {
      this.go(0);
      if (this.stops.includes(0)) return;
    }
    this.#play();
  }

  #play(waitMs = 0) {
    this.#setPlaying(true);
    this.#show(this.time);
    const stop = Math.min(this.stops.find((time) => time > this.time) ?? Infinity, this.lead.end);
    let secondsDue = 0.5 - (waitMs * this.speed) / 1000;
    let last = performance.now();
    const tick = (now) => {
      // By the clock, so that slow frames skip seconds; but a hidden tab does not run ahead.
      secondsDue += (Math.min(Math.max(now - last, 0), 250) * this.speed) / 1000;
      last = now;
      const seconds = Math.max(Math.floor(secondsDue), 0);
      const time = Math.min(this.time + seconds, stop);
      secondsDue -= seconds;
      if (time === stop) return this.go(time);
      if (time !== this.time) this.#show(time);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    this.playing = this.root.toggleAttribute("data-playing", playing);
  }

  /** How long the shark glides to this second, or 0 if it should just be there. */
  #glideMs(time) {
    const isNextSecond = time === this.time + 1;
    if (!isNextSecond || isCalm()) return 0;
    if (!this.playing) return STEP_MS;
    return this.speed > FASTEST_GLIDE ? 0 : Math.min(1000 / this.speed, 2 * STEP_MS);
  }

  #show(time) {
    const glideMs = this.#glideMs(time);
    this.time = time;
    for (const track of this.tracks) track.show(time, glideMs);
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
    if (!this.root.offsetParent || event.defaultPrevented) return; // hidden, replaced, or drawn on
    if (key === "Tab") this.#clickedLast = false;
    const tabbedTo = (selector) => !this.#clickedLast && target.closest(selector);
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (target.closest("textarea, input:not([data-seek], [type=checkbox])")) return;
    if (tabbedTo("select, [data-zoomed] .sea") && key !== "?") return;
    const name = {
      ArrowLeft: shiftKey ? "meal-back" : "back",
      ArrowRight: shiftKey ? "meal-forward" : "forward",
      Home: "first",
      End: "last",
    }[key];
    if (name) this.go(this.#target(name));
    else if (key === " " && !tabbedTo("button, summary, input[type=checkbox]")) this.toggle();
    else if (key === "?") document.getElementById("help").showModal();
    else return;
    event.preventDefault();
  }
}
