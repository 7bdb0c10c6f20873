// Playing the swim of an attempt, and celebrating a win.
import { isCalm } from "../core/motion.js";
import { Track } from "../replay/track.js";
import { cells } from "./cells.js";
import { stepDataOf } from "./swim-steps.js";

const STEP_MS = 280;
const LONGEST_MS = 4000; // a longer hunt is swum faster
const SHORTEST_GLIDE_MS = 60;
const CONFETTI = 28;
const CONFETTI_MS = 1700;

export class Swim {
  #frame;
  #track;
  #onEnd;

  /** Starts to play a swim on the board in `element`, and calls `onEnd` after it. */
  constructor(element, swim, onEnd) {
    this.#onEnd = onEnd;
    this.#track = new Track(element, stepDataOf(cells, swim));
    this.#track.show(0);
    this.#play();
  }

  #play() {
    const { end } = this.#track;
    const stepMs = Math.min(STEP_MS, LONGEST_MS / (end + 2));
    const glideMs = !isCalm() && stepMs >= SHORTEST_GLIDE_MS && stepMs;
    const started = performance.now();
    let shown = 0;
    const tick = (now) => {
      const time = Math.floor((now - started) / stepMs);
      if (time > end) return this.finish();
      if (time > shown) this.#track.show(time, time === shown + 1 && glideMs);
      shown = Math.max(shown, time);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** Goes straight to the end. */
  finish() {
    this.cancel();
    this.#track.show(this.#track.end);
    this.#onEnd();
  }

  cancel() {
    cancelAnimationFrame(this.#frame);
  }
}

/** The shark turns a somersault, and a shoal of little fish bursts out around it. */
export function celebrate() {
  if (isCalm()) return;
  const shark = cells.find((cell) => cell.dataset.value === "9");
  const turn = { rotate: ["0turn", "1turn"], scale: [1, 1.3, 1] };
  shark.animate(turn, { duration: 800, easing: "ease-in-out", pseudoElement: "::before" });
  const box = shark.getBoundingClientRect();
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const shoal = Object.assign(document.createElement("div"), { className: "shoal" });
  document.body.append(shoal);
  setTimeout(() => shoal.remove(), CONFETTI_MS);
  for (let count = 0; count < CONFETTI; count++) {
    const fish = document.createElement("i");
    const [angle, far] = [(2 * Math.PI * count) / CONFETTI, 110 + 170 * Math.random()];
    fish.style.rotate = `${angle + Math.PI}rad`;
    fish.style.color = `hsl(${(count * 47) % 360} 80% 58%)`;
    shoal.append(fish);
    const there = `${x + far * Math.cos(angle)}px ${y + far * Math.sin(angle)}px`;
    const burst = { translate: [`${x}px ${y}px`, there], opacity: [1, 1, 1, 0] };
    const duration = CONFETTI_MS * (0.6 + 0.4 * Math.random());
    fish.animate(burst, { duration, easing: "ease-out", fill: "forwards" });
  }
}
