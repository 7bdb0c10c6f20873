// The worksheet that opens from disk. The server inlines these modules and drops the imports.
import { Player } from "../replay/player.js";
import { Track } from "../replay/track.js";
import { copy } from "../shared/clipboard.js";
import { enableLegends } from "../shared/legend.js";
import { enableZoom } from "../shared/zoom.js";

const $ = (id) => document.getElementById(id);
const [questions, replays, steps] = ["[data-question]", "[data-replay]", "script[type$=json]"].map((selector) => document.querySelectorAll(selector));
const marks = [];

function turnTo(template) {
  $("sheet").replaceChildren(template.content.cloneNode(true));
  scrollTo(0, 0);
}

function askNext() {
  if (marks.length === questions.length) return finish();
  turnTo(questions[marks.length]);
  $("tell").addEventListener("click", () => mark(null));
  $("total").form.addEventListener("submit", (event) => {
    event.preventDefault();
    mark($("total").valueAsNumber);
  });
}

function mark(given) {
  turnTo(replays[marks.length]);
  const root = $("sheet").firstElementChild;
  const player = new Player(root, [new Track(root, JSON.parse(steps[marks.length].textContent))]);
  const isRight = given === player.lead.end;
  const { right, wrong } = $("marked").dataset;
  $("marked").className = isRight ? "good" : "bad";
  if (given !== null) $("marked").textContent = isRight ? right : wrong.replace("{}", given);
  marks.push([isRight, root.querySelector("h1").textContent]);
  $("next").addEventListener("click", () => {
    player.go(0);
    askNext();
  });
}

function finish() {
  turnTo($("ending"));
  const lines = marks.map(([isRight, name]) => `${isRight ? "O" : "X"} ${name}`);
  $("summary").value += [`: ${marks.filter(([isRight]) => isRight).length}/${marks.length}`, ...lines].join("\n");
  $("copy").addEventListener("click", () => copy($("summary").value));
}

enableLegends();
enableZoom();
askNext();
