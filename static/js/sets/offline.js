// The worksheet that opens from disk.
import { Player } from "../replay/player.js";
import { Track } from "../replay/track.js";
import { copy } from "../core/clipboard.js";
import { enableLegends } from "../core/legend.js";
import { ignoreRepeatedClicks } from "../core/once.js";
import { Stored } from "../core/storage.js";
import { enableZoom } from "../core/zoom.js";
import { enableSigning } from "./signing.js";
import { Turn } from "./turns.js";

const $ = (id) => document.getElementById(id);
const questions = document.querySelectorAll("[data-question]");
const replays = document.querySelectorAll("[data-replay]");
const hunts = document.querySelectorAll("script[type$=json]");

const { codes, sheet, marks } = $("sheet").dataset;

/** `totals` has the answer given to each board so far, or null where the person asked to be shown. */
const storedAnswers = new Stored(`babyshark.worksheet.${codes}`, {
  version: 1,
  isValid: ({ totals }) => Array.isArray(totals) && totals.length <= questions.length,
});
const givenTotals = () => storedAnswers.read()?.totals ?? [];

const markingOf = (index) => replays[index].content.getElementById("marked").dataset;
const isRight = (total, index) => total === Number(markingOf(index).answer);

function turnTo(template) {
  $("sheet").replaceChildren(template.content.cloneNode(true));
  scrollTo(0, 0);
}

function askNext() {
  const totals = givenTotals();
  if (totals.length === questions.length) return showResult(totals);
  function answer(total) {
    // Another tab may have answered this board meanwhile, and its answer stands.
    if (givenTotals().length === totals.length) storedAnswers.write({ totals: [...totals, total] });
    showReplay(totals.length, total);
  }
  turnTo(questions[totals.length]);
  $("tell").addEventListener("click", () => answer(null));
  $("total").form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer($("total").valueAsNumber);
  });
}

function showReplay(index, total) {
  turnTo(replays[index]);
  const root = $("sheet").firstElementChild;
  const player = new Player(root, [new Track(root, JSON.parse(hunts[index].textContent))]);
  const { right, wrong } = markingOf(index);
  $("marked").className = isRight(total, index) ? "good" : "bad";
  if (total !== null) {
    $("marked").textContent = isRight(total, index) ? right : wrong.replace("{}", total);
  }
  $("next").addEventListener("click", () => {
    player.go(0);
    askNext();
  });
}

/** The server wrote an X for each board of this file. Here they become the marks. */
function resultOf(totals) {
  const letters = totals.map((total, index) => (isRight(total, index) ? "O" : "X"));
  return `${sheet} ${marks.replace(/X/g, () => letters.shift())}`;
}

function showResult(totals) {
  turnTo($("ending"));
  const lines = totals.map((total, index) => {
    const name = replays[index].content.querySelector("h1").textContent;
    return `${isRight(total, index) ? "O" : "X"} ${name}`;
  });
  const score = `${totals.filter(isRight).length}/${totals.length}`;
  $("summary").value += [`: ${score}`, ...lines].join("\n");
  enableSigning(Turn.latest(sheet), resultOf(totals));
  $("copy").addEventListener("click", () => copy($("summary").value));
  $("again").addEventListener("click", () => {
    storedAnswers.remove();
    Turn.begin(sheet);
    askNext();
  });
}

enableLegends();
enableZoom();
ignoreRepeatedClicks();
askNext();
