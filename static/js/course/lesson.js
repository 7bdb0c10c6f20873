// One step's lesson: its prediction, its live board, the rings of BFS, and its hints.
import { isCalm } from "../core/motion.js";
import { addProgress, readProgress } from "../library/progress.js";
import { startPlayer } from "../replay/players.js";

const $ = (id) => document.getElementById(id);

/** Swaps the question for the answer and plays the board. `guess` is null if none was made. */
async function reveal(guess, answer) {
  const marked = $("marked");
  if (guess !== null) {
    const { right, wrong } = marked.dataset;
    marked.textContent = guess === answer ? right : wrong.replace("{}", guess);
    marked.className = guess === answer ? "good" : "bad";
  }
  marked.parentNode.append($("board-input"));
  $("question").hidden = true;
  $("shown").hidden = false;
  marked.focus({ preventScroll: true });
  const player = await startPlayer($("shown"));
  if (!isCalm()) player?.toggle();
}

function enablePrediction() {
  const form = $("guess").form;
  const answer = Number(form.dataset.answer);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    reveal($("guess").valueAsNumber, answer);
  });
  $("tell").addEventListener("click", () => reveal(null, answer));
}

function enableRings() {
  const slider = $("ring");
  const showRing = () => {
    for (const part of $("rings").querySelectorAll("[data-ring]")) {
      part.hidden = part.dataset.ring !== slider.value;
    }
  };
  slider.addEventListener("input", showRing);
  $("next-ring").addEventListener("click", () => {
    slider.value = slider.value === slider.max ? 0 : slider.valueAsNumber + 1;
    showRing();
  });
}

function enableHints(stage) {
  const hints = [...$("hints").querySelectorAll(".hint")];
  const button = $("next-hint");
  let open = readProgress("course").hints[stage] ?? 0;
  const showOpenHints = () => {
    for (const hint of hints.slice(0, open)) hint.hidden = false;
    button.parentNode.hidden = open >= hints.length;
    button.textContent = hints[open]?.dataset.offer ?? button.textContent;
  };
  button.addEventListener("click", () => {
    open += 1;
    addProgress("course", { hints: { [stage]: open } });
    showOpenHints();
    hints[open - 1].focus({ preventScroll: true });
    $("hints").lastElementChild.scrollIntoView({ block: "nearest" });
    hints[open - 1].scrollIntoView({ block: "nearest" });
  });
  showOpenHints();
}

/** Puts a step's lesson on the page, with its code hints in one language. */
export function showLesson(template, language) {
  $("lesson").replaceChildren(template.content.cloneNode(true));
  enablePrediction();
  if ($("rings")) enableRings();
  enableHints(template.dataset.step);
  showHintsIn(language);
}

/** Shows the code hints of this language, and hides the others. */
export function showHintsIn(language) {
  for (const change of $("lesson").querySelectorAll("[data-language]")) {
    change.hidden = change.dataset.language !== language;
  }
}
