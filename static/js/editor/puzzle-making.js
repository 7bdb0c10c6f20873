// Making a challenge: the page holds the maker's choices, and the server counts what they make.
import "../site.js";
import { address, publish, route, setQuery, titled } from "../core/address.js";
import { follow } from "../core/fragments.js";
import { requestJson } from "../core/requests.js";
import { toast } from "../core/toast.js";
import { cells, drawFlags, drawn, onPress, readBoard } from "../puzzles/cells.js";
import { keepPuzzle } from "../puzzles/kept.js";

readBoard();

const $ = (id) => document.getElementById(id);
const page = $("making").dataset;
const modes = [...document.querySelectorAll("[data-mode]")];
const meals = JSON.parse(page.meals);
const fish = [...drawn.keys()].filter((at) => !["0", "9"].includes(drawn[at].value));
const groups = { order: meals, spared: fish.filter((at) => !meals.includes(at)) };

let choices = JSON.parse(page.choices); // { lifted, marked, fish, seconds }
let mode;

const toggled = (list, at) => (list.includes(at) ? list.filter((x) => x !== at) : [...list, at]);
const onBoard = (group) => group.filter((at) => !choices.lifted.includes(at));
const markedOf = (group) => onBoard(group).filter((at) => choices.marked.includes(at));
const title = () => $("puzzle-title").value.trim();

function asQuery() {
  return {
    lifted: choices.lifted.join("-"),
    marked: choices.marked.join("-"),
    fish: Number(choices.fish),
    seconds: Number(choices.seconds),
  };
}

function setMode(button) {
  mode = button.dataset.mode;
  for (const other of modes) other.setAttribute("aria-pressed", other === button);
  $("prompt").textContent = button.dataset.prompt;
}

function draw() {
  cells.forEach((cell, at) => {
    const isLifted = choices.lifted.includes(at);
    cell.toggleAttribute("data-lifted", isLifted);
    cell.ariaLabel = isLifted ? `${drawn[at].name}, ${page.lifted}` : drawn[at].name;
  });
  drawFlags(markedOf(groups.order), markedOf(groups.spared), page);
  const slots = Array.from({ length: page.most }, (_, place) => {
    const slot = document.createElement("i");
    if (place < choices.lifted.length) slot.dataset.fish = drawn[choices.lifted[place]].value;
    return slot;
  });
  $("tray").replaceChildren(...slots);
  for (const [name, group] of Object.entries(groups)) {
    const [marked, all] = [markedOf(group).length, onBoard(group).length];
    const state = { checked: marked > 0, indeterminate: marked > 0 && marked < all };
    Object.assign($(`ask-${name}`), state, { disabled: all === 0 });
  }
  for (const name of ["fish", "seconds"]) $(`ask-${name}`).checked = choices[name];
}

function choose(changes) {
  choices = { ...choices, ...changes };
  for (const [name, value] of Object.entries(asQuery())) address.searchParams.set(name, value);
  publish();
  draw();
  count();
}

const loadCount = follow($("made"), {
  wanted: () => ({ path: route(`/p/${page.code}/make/count`, asQuery()), choices }),
  isOutdated: (asked) => asked.choices !== choices,
  onAnswer: showCount,
  onAway() {
    $("made").textContent = $("made").dataset.away;
    showCount();
  },
});

function count() {
  $("made").ariaBusy = $("handing-out").inert = true;
  loadCount();
}

function showCount() {
  $("made").ariaBusy = $("handing-out").inert = false;
  $("handing-out").hidden = !$("count");
  const other = $("made").querySelector("[data-other]");
  for (const at of other ? JSON.parse(other.dataset.other) : []) {
    other.querySelectorAll("td")[at].dataset.placed = "";
  }
  showLinks();
}

function showLinks() {
  if (!$("count")) return;
  const { code, link } = $("count").dataset;
  $("puzzle-link").value = titled(link, title());
  $("try").href = route(`/c/${code}`);
}

async function suggest(noneFound) {
  const asked = choices;
  try {
    const suggestion = await requestJson(route(`/p/${page.code}/make/suggestion`));
    if (!suggestion) toast.show(noneFound);
    else if (asked === choices) choose(suggestion);
  } catch {
    toast.say("unreachable");
  }
}

function press(at) {
  const isLifted = choices.lifted.includes(at);
  if (drawn[at].value === "0") return;
  if (mode === "marked" && !isLifted) {
    if (fish.includes(at)) choose({ marked: toggled(choices.marked, at) });
  } else if (!isLifted && choices.lifted.length === Number(page.most)) toast.show(page.full);
  else choose({ lifted: toggled(choices.lifted, at) });
}

onPress(press);
for (const button of modes) button.addEventListener("click", () => setMode(button));
for (const [name, group] of Object.entries(groups)) {
  $(`ask-${name}`).addEventListener("change", ({ target }) => {
    const others = choices.marked.filter((at) => !group.includes(at));
    choose({ marked: target.checked ? [...others, ...group] : others });
  });
}
for (const name of ["fish", "seconds"]) {
  $(`ask-${name}`).addEventListener("change", ({ target }) => choose({ [name]: target.checked }));
}
$("made").addEventListener("click", ({ target }) => {
  if (!target.matches("#tighten, #suggest")) return;
  $("made").focus(); // the button is about to go
  if (target.id === "tighten") choose(JSON.parse(target.dataset.choices));
  else suggest(target.dataset.none);
});
$("puzzle-title").addEventListener("input", () => {
  setQuery(address, "title", title());
  publish();
  showLinks();
});
// A puzzle that is copied or played is kept too.
$("handing-out").addEventListener("click", ({ target }) => {
  if (!target.closest("a, button")) return;
  const isKept = keepPuzzle({ code: $("count").dataset.code, title: title() });
  if (isKept && target.id === "keep") toast.show(target.dataset.kept);
});
setMode(modes[0]);
draw();
count();
