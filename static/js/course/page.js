// The course: which step and language are open, the learner's file, and moving on after a pass.
import "../site.js";
import { Bench } from "../judge/bench.js";
import { courseFileId, KeptSource } from "../judge/keeping.js";
import { keepVersions, programOf, readDocument, versionsOf } from "../library/documents.js";
import { documentOfEntry } from "../library/links.js";
import { addProgress, readProgress } from "../library/progress.js";
import { copy } from "../core/clipboard.js";
import { showHintsIn, showLesson } from "./lesson.js";

const $ = (id) => document.getElementById(id);
const templates = [...document.querySelectorAll("template[data-step]")];
const stages = templates.map((template) => template.dataset.step);
const menu = $("course-language");

let step = "rules"; // or the id of a stage
const bench = new Bench({ settings: () => ({ upTo: step }) });
const file = new KeptSource(bench);

/** Returns how many stages the chosen language has passed. To pass one is to pass all before it. */
function countPassed() {
  const passed = readProgress("course").passed[menu.value] ?? [];
  return Math.max(0, ...passed.map((stage) => stages.indexOf(stage) + 1));
}

function showProgress() {
  const count = countPassed();
  for (const link of $("steps").children) {
    const isPassed = stages.slice(0, count).includes(link.dataset.step);
    link.classList.toggle("done", isPassed);
    link.querySelector("[data-state]")?.replaceChildren(isPassed ? $("steps").dataset.passed : "");
    link.setAttribute("aria-current", link.dataset.step === step && "step");
  }
  const { start, resume } = $("begin").dataset;
  $("begin").hash = stages[count] ?? stages.at(-1);
  $("begin").textContent = count ? resume : start;
  if ($("finished")) $("finished").hidden = count < stages.length;
}

function openLanguage(language) {
  menu.value = language;
  if (menu.selectedIndex < 0) menu.selectedIndex = 0;
  const starter = { text: menu.selectedOptions[0].dataset.starter, language: menu.value };
  bench.clear();
  file.open(courseFileId(menu.value), { starter });
  showHintsIn(menu.value);
  showProgress();
}

function openStep(name) {
  const template = templates[stages.indexOf(name)];
  step = template ? name : "rules";
  bench.clear();
  $("overview").hidden = Boolean(template);
  $("workbench").hidden = !template;
  if (template) {
    showLesson(template, menu.value);
    addProgress("course", { step });
  }
  showProgress();
  $("language").hash = step;
  $("steps").querySelector("[aria-current=step]").scrollIntoView({ inline: "center" });
  scrollTo(0, 0);
}

/** Opens a step as a new entry in the history, and tells a screen reader where it is. */
function goTo(name) {
  if (name !== step) history.pushState(null, "", `#${name}`);
  openStep(name);
  $(step === "rules" ? "rules-name" : "step-name").focus({ preventScroll: true });
}

function moveOn() {
  const next = stages[stages.indexOf(step) + 1];
  if (next) {
    goTo(next);
    $("just-passed").hidden = false;
    $("just-passed").focus({ preventScroll: true });
  } else {
    showProgress();
    $("just-passed").hidden = true; // it names the step before this one
    $("finished").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function copyAccepted() {
  const accepted = versionsOf(file.id).find(({ stage }) => stage === stages.at(-1));
  copy(accepted?.content.text ?? bench.source.text);
}

bench.addEventListener("result", ({ detail: { source, verdict, stages_passed: passed } }) => {
  // A run on one board passes no stage. A source that the real judge would reject is not ready.
  if (!passed?.includes(step) || verdict === "not-ready") return;
  const content = programOf({ text: source, language: menu.value });
  keepVersions(file.id, [{ content, at: Date.now(), why: "passed", stage: step }]);
  addProgress("course", { passed: { [menu.value]: [step] } });
  queueMicrotask(moveOn); // once the bench has finished showing the result
});
menu.addEventListener("change", () => {
  addProgress("course", { language: menu.value });
  openLanguage(menu.value);
});
$("run-board").addEventListener("click", () => {
  bench.runOnce(templates[stages.indexOf(step)].dataset.board);
});
$("to-hints").addEventListener("click", () => {
  $("hints").focus({ preventScroll: true });
  $("hints").scrollIntoView({ block: "end" });
});
document.addEventListener("click", (event) => {
  if (event.target.id === "copy-accepted") copyAccepted();
  const link = event.target.closest("#steps a, #begin");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(link.hash.slice(1));
});
addEventListener("hashchange", () => location.hash && openStep(location.hash.slice(1)));
addEventListener("storage", showProgress);
addEventListener("pageshow", showProgress);

const language = readDocument(documentOfEntry())?.content.language;
if (language) addProgress("course", { language });
const place = readProgress("course");
openLanguage(place.language);
openStep(location.hash.slice(1) || ("resumes" in $("steps").dataset ? place.step : "rules"));
history.replaceState(null, "", `#${step}`);
