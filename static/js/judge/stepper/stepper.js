// Walks through a recorded run, forward and back, beside the right shark's search. Its markup is
// templates/judge/_stepper.html. No step needs a request.
import { requestJson } from "../../core/requests.js";
import { Track } from "../../replay/track.js";
import { ProgramBoard } from "./board.js";
import { filled } from "./elements.js";
import { Recording } from "./recording.js";
import { Variables } from "./variables.js";

const SHARK = "9";

/** The unit and the direction that a key steps by, if it does. */
function moveOf({ key, shiftKey }) {
  const unit = shiftKey ? "round" : "line";
  return {
    ArrowLeft: [unit, -1],
    ArrowRight: [unit, 1],
    PageUp: ["meal", -1],
    PageDown: ["meal", 1],
  }[key];
}

export class Stepper {
  #root;
  #words;
  #recording;
  #lines;
  #onLine;
  #input;
  #board;
  #variables;
  #right = null;
  #step;
  #since; // what was written after this step stands out

  /** `source` is the text that was run, and `onLine` is told the line of each step. */
  constructor(root, data, source, onLine) {
    this.#root = root;
    this.#words = JSON.parse(root.dataset.words);
    this.#recording = new Recording(data);
    this.#lines = source.split("\n");
    this.#onLine = onLine;
    const table = root.querySelector(".own table");
    this.#input = [...table.querySelectorAll("td")].map((cell) => cell.dataset.value);
    this.#board = new ProgramBoard(table, this.#words, (cell) => this.#goToWriter(cell));
    this.#variables = new Variables(root, this.#recording, this.#words);
    this.#variables.addEventListener("change", () => this.#draw());

    const seek = this.#part("seek");
    seek.addEventListener("input", () => this.go(seek.valueAsNumber));
    root.addEventListener("click", ({ target }) => {
      const { by, direction, to } = target.closest("button")?.dataset ?? {};
      if (by) this.#move(by, Number(direction));
      if (to) this.go(Number(to));
    });
    this.go(data.opens_at);
    this.#loadRightHunt();
  }

  #part(name) {
    return this.#root.querySelector(`[data-part="${name}"]`);
  }

  /** Steps if the key is one of ours. */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#root.offsetParent) return;
    const move = moveOf(event);
    if (move) this.#move(...move);
    else if (event.key === "Home") this.go(0);
    else if (event.key === "End") this.go(this.#recording.last);
    else return;
    event.preventDefault();
  }

  go(step, since = step - 1) {
    this.#step = step;
    this.#since = since;
    this.#draw();
  }

  /** After a move forward, all that changed on the way stands out. */
  #move(unit, direction) {
    const step = this.#recording.stepFrom(this.#step, unit, direction);
    if (step !== this.#step) this.go(step, Math.min(this.#step, step - 1));
  }

  #goToWriter(cell) {
    const recording = this.#recording;
    const { grid } = this.#variables.layers(recording.visibleAt(this.#step));
    const writer = recording.writerOf(cell, [recording.sea, grid].filter(Boolean), this.#step);
    if (writer >= 0) this.go(writer);
    else this.#part("event").textContent = this.#words.unwritten;
    if (!this.#root.contains(document.activeElement)) this.#root.focus({ preventScroll: true });
  }

  /** Without its data, the right shark stays at the search that the page came with. */
  async #loadRightHunt() {
    const side = this.#root.querySelector(".right");
    try {
      const track = new Track(side, await requestJson(side.dataset.steps));
      track.assume(Number(side.dataset.time));
      this.#right = track;
    } catch {
      this.#part("failed").hidden = false;
      return;
    }
    this.#draw();
    this.#root.dataset.ready = "";
  }

  #draw() {
    const [recording, step, since] = [this.#recording, this.#step, this.#since];
    const visible = recording.visibleAt(step);
    const eaten = recording.mealsBefore(step);
    const meal = this.#mealAt(step);
    this.#variables.show(visible, { step, since, lastMeal: eaten.at(-1) });
    this.#board.show({
      step,
      since,
      sea: recording.sea,
      input: this.#input,
      ...this.#variables.layers(visible),
      shark: this.#sharkAfter(eaten),
      meal,
    });
    this.#showRight(recording.data.meals_before + eaten.length);
    this.#showLine(meal);
    this.#showControls();
  }

  /** The meal that a step eats, with the look of its cell; undefined if it eats none. */
  #mealAt(step) {
    const { meals, first_wrong } = this.#recording.data;
    const meal = meals.find((each) => each.step === step);
    return meal && { ...meal, look: meal.number === first_wrong ? "mistaken" : "eaten" };
  }

  /** The cell of the last meal or of the start; null if that is before the recording. */
  #sharkAfter(eaten) {
    if (eaten.length) return eaten.at(-1).cell;
    return this.#recording.data.meals_before ? null : this.#input.indexOf(SHARK);
  }

  #showRight(mealsDone) {
    const scenes = this.#right?.data.scenes;
    if (!scenes) return;
    const [departure] = scenes[Math.min(mealsDone, scenes.length - 1)];
    this.#right.show(departure, 0);
  }

  #showLine(meal) {
    const { steps, opening, cut } = this.#recording.data;
    const { line } = steps[this.#step];
    this.#part("line").textContent = filled(this.#words.line, line);
    this.#part("code").textContent = this.#lines[line - 1]?.trim() ?? "";
    const crashes = opening === "crash" && !cut && this.#step === this.#recording.last;
    const event = crashes ? "crashes" : meal?.look;
    this.#part("event").textContent = event ? filled(this.#words[event], meal?.number) : "";
    this.#part("code").parentNode.classList.toggle("crashed", crashes);
    this.#part("event").className = crashes || event === "mistaken" ? "bad" : "soft";
    const printed = this.#part("printed");
    printed.textContent = this.#recording.printedBy(this.#step);
    printed.parentNode.hidden = !printed.textContent;
    printed.scrollTop = printed.scrollHeight;
    this.#root.dataset.step = this.#step;
    this.#onLine(line);
  }

  #showControls() {
    const seek = this.#part("seek");
    seek.value = this.#step;
    seek.ariaValueText = this.#part("line").textContent;
    for (const button of this.#root.querySelectorAll("[data-by]")) {
      const end = Number(button.dataset.direction) > 0 ? this.#recording.last : 0;
      button.setAttribute("aria-disabled", this.#step === end);
    }
  }
}
