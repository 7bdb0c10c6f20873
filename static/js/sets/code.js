// A worksheet's code task. Check runs the program on the set's boards and then up the stages, and
// the link to the member's result carries their best Check.
import { letterOf, setCheck, turn } from "./worksheet.js";
import { Bench } from "../judge/bench.js";
import { KeptSource } from "../judge/keeping.js";
import { isSame, keepVersion, programOf } from "../library/documents.js";
import { title } from "../core/title.js";

const $ = (id) => document.getElementById(id);
const boards = [...document.querySelectorAll("#tasks [data-board]")];
const { upTo, stages } = $("tasks").dataset;

/** Returns whether a Check did all of the task, failed a part of it, or left a part unrun. */
function standingOf({ areRight, stagesPassed }) {
  const parts = boards.map((_, at) => areRight[at] ?? null);
  if (stages) parts.push(stagesPassed === null ? null : stagesPassed >= Number(stages));
  if (parts.includes(false)) return "failed";
  return parts.includes(null) ? "unknown" : "done";
}

/** Shows the best Check so far. `last` is the one that has just ended, if any. */
function showBest(last) {
  const { check } = turn.progress;
  const { areRight, stagesPassed } = check;
  const letters = boards.map((_, at) => letterOf(areRight[at]));
  for (const [at, button] of boards.entries()) {
    const mark = button.querySelector("b");
    mark.textContent = letters[at].replace("N", $("tasks").dataset.notRun);
    mark.className = { O: "good", X: "bad", N: "soft" }[letters[at]];
  }
  const { unknown, known } = $("reached").dataset;
  $("reached").textContent = stagesPassed === null ? unknown : known.replace("{}", stagesPassed);
  $("standing").textContent = $("standing").dataset[standingOf(check)] ?? "";
  $("standing").className = standingOf(check) === "done" ? "good" : "bad";
  $("earlier-check").hidden = !last || isSame(last, check);
  setCheck($("hand-in"), check, boards.length);
}

class TaskBench extends Bench {
  #isChecking = false;

  async judge() {
    if (this.#isChecking) return;
    this.#isChecking = true;
    const check = { areRight: [], stagesPassed: null };
    const checked = programOf(this.source);
    await this.#check(check);
    const hasPassedAny = check.stagesPassed || check.areRight.includes(true);
    if (hasPassedAny && isSame(check, turn.progress.check))
      keepVersion(file.id, checked, "checked");
    this.#isChecking = false;
    showBest(check);
  }

  /** Does the whole task with one text, and fills in `check`. An edit or Cancel ends it there. */
  async #check(check) {
    const { text } = this.source;
    let firstWrong = null;
    for (const button of boards) {
      const run = await this.runOnce(button.dataset.board);
      if (!run && !this.wasRefused) return;
      if (run?.verdict === "compile-error" || this.source.text !== text) return;
      if (run && !run.is_right) firstWrong ??= run;
      check.areRight.push(run?.is_right ?? null);
      turn.add({ check });
      showBest();
    }
    const report = await super.judge({ upTo });
    if (!report) return;
    const wasJudged = report.stage || report.stages_passed.includes(upTo);
    if (wasJudged) check.stagesPassed = report.stages_passed.length;
    turn.add({ check });
    // The stages' "Passed" is not the last word while one of the task's own boards has not passed.
    if (!report.stage && firstWrong) this.show(firstWrong);
    else if (!report.stage && check.areRight.includes(null)) {
      await this.runOnce(boards[check.areRight.indexOf(null)].dataset.board); // It says why.
    }
    scrollTo(0, 0);
  }
}

const bench = new TaskBench({ settings: () => ({ upTo }) });
const file = new KeptSource(bench);
file.open(`task-${turn.sheet}-${turn.id}`, { title: title() });
for (const button of boards) {
  button.addEventListener("click", () => bench.runOnce(button.dataset.board));
}
for (const type of ["storage", "pageshow"]) addEventListener(type, () => showBest());
showBest();
