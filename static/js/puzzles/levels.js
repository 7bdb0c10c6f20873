// The Puzzles page: which levels are solved.
import "../site.js";
import { readProgress } from "../library/progress.js";

const $ = (id) => document.getElementById(id);
const levels = [...document.querySelectorAll("[data-level]")];

function showProgress() {
  const solved = levels.filter((level) => readProgress(`attempt.${level.dataset.code}`).solved);
  const next = levels.find((level) => !solved.includes(level));
  for (const level of levels) level.classList.toggle("next", level === next);
  for (const level of solved.filter((each) => !each.querySelector(".tick"))) {
    const tick = { className: "tick", role: "img", ariaLabel: $("levels").dataset.solved };
    level.append(Object.assign(document.createElement("i"), tick));
  }
  $("progress").querySelector("progress").value = solved.length;
  $("progress-text").textContent = $("progress").dataset.text.replace("{}", solved.length);
  $("continue").hidden = !next;
  $("continue").textContent = $("continue").dataset.text.replace("{}", next?.dataset.level);
}

$("continue").addEventListener("click", () => document.querySelector("a.next").click());
// This also runs when Back restores the page, after a level was solved.
addEventListener("pageshow", showProgress);
