// Playing a challenge: place the pieces, then ask the server what the shark does.
//
// The page is always in one of these states:
//
//   placing   The pieces are being put down. Swim leads to asking.
//   asking    The server is working out the swim. Its answer leads to swimming.
//   swimming  The shark is under way. Its end, or Skip, leads to missed or won.
//   missed    The board shows where the goal was missed. A click on it leads to placing.
//   won       The board shows the win, and a stray click leaves it there.
//
// From every state, a change to the pieces leads to placing.
import "../site.js";
import { addProgress, readProgress } from "../library/progress.js";
import { address, route, setQuery } from "../core/address.js";
import { showValue } from "../core/cells.js";
import { board, cursor } from "../core/cursor.js";
import { requestJson } from "../core/requests.js";
import { toast } from "../core/toast.js";
import { cells, drawFlags, drawn, indexAt, onPress } from "./cells.js";
import { enableDragging } from "./dragging.js";
import { keepPuzzle } from "./kept.js";
import { Placing } from "./placing.js";
import { celebrate, Swim } from "./swimming.js";

const TIMEOUT_MS = 20_000;

const $ = (id) => document.getElementById(id);
const game = $("game").dataset;
const slots = [...document.querySelectorAll("[data-piece]")];
const gauges = [...document.querySelectorAll("[data-show]")].map((gauge) => [
  gauge,
  gauge.textContent,
]);

const attemptName = `attempt.${game.code}${game.turn ? `_${game.turn}` : ""}`;

// The attempt is read anew each time, since another tab may have come further.
const attempt = () => readProgress(attemptName);
const record = (fields) => addProgress(attemptName, fields);

const startingPlaces = attempt().solution ?? attempt().placed;
const placing = new Placing(
  slots.map((slot) => slot.dataset.piece),
  startingPlaces.length === slots.length ? startingPlaces : undefined,
);

/** What the main button does in each state, and the name of its label. */
const MAIN_BUTTON = {
  placing: { label: "swim", press: startSwim },
  asking: { label: "swim", press() {} },
  swimming: { label: "skip", press: () => swim.finish() },
  missed: { label: "rewind", press: showPlacing },
  won: { label: "rewind", press: showPlacing },
};

let state;
let swim; // the last hunt that was shown
let lastTried = null; // the same placement twice in a row is one try

const isWater = (at) => drawn[at].value === "0" && placing.pieceAt(at) === null;

/** Returns the server's JSON, or null after saying that there is none. */
async function ask(path, values) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return await requestJson(route(`/c/${game.code}/${path}`, values), { signal });
  } catch {
    toast.say("unreachable");
    return null;
  }
}

function enter(next) {
  state = next;
  game.state = next;
  $("swim").textContent = $("swim").dataset[MAIN_BUTTON[next].label];
  if (next === "swimming") return; // A win is not given away before the shark has shown it.
  const { solved, solution } = attempt();
  $("onward").hidden = !solved;
  $("hint").hidden ||= solved;
  $("my-solution").hidden = !solution || String(solution) === String(placing.placed);
}

/** Shows the board at second 0, with the pieces where they stand. */
function showPlacing() {
  swim?.cancel();
  cells.forEach(drawCell);
  drawFlags(JSON.parse(game.order), JSON.parse(game.hearts), game);
  for (const [gauge, text] of gauges) gauge.textContent = text;
  slots.forEach((slot, piece) => {
    slot.setAttribute("aria-pressed", piece === placing.held);
    slot.toggleAttribute("data-out", placing.placed[piece] !== null);
  });
  game.held = placing.tray[placing.held] ?? "";
  $("undo").disabled = !placing.canUndo;
  $("swim").disabled = !placing.isComplete;
  delete $("outcome").dataset.solved;
  $("outcome").replaceChildren();
  prompt(placing.isComplete ? (attempt().solved ? "solved" : "ready") : "place");
  enter("placing");
}

function drawCell(cell, at) {
  const slot = slots[placing.pieceAt(at)];
  const { row, col } = cell.dataset;
  showValue(cell, slot?.dataset.piece ?? drawn[at].value, Number(game.size));
  cell.ariaLabel = slot ? `(${row}, ${col}) ${slot.ariaLabel}` : drawn[at].name;
  cell.toggleAttribute("data-placed", Boolean(slot));
  delete cell.dataset.note;
  if (cell.dataset.value === "9") cell.dataset.size = game.size;
  else delete cell.dataset.size;
}

function prompt(name) {
  $("prompt").textContent = $("prompt").dataset[name];
}

/** Makes a change to the placing, and shows and stores it. */
function change(action) {
  action();
  showPlacing();
  record({ placed: placing.placed });
}

function press(at) {
  if (state === "won") return;
  const piece = placing.pieceAt(at);
  const showsHunt = state === "swimming" || state === "missed";
  if (piece !== null) change(() => placing.takeBack(piece));
  else if (showsHunt && placing.tray.length > 1) showPlacing();
  else if (isWater(at)) change(() => placing.put(at));
  else if (showsHunt) showPlacing();
  else prompt("taken");
}

function draggedFrom(element) {
  if (state === "won") return null;
  const piece = slots.includes(element)
    ? slots.indexOf(element)
    : placing.pieceAt(cells.indexOf(element.closest("td")));
  return piece === null ? null : { piece, value: placing.tray[piece] };
}

function drop(piece, element) {
  const at = cells.indexOf(element?.closest("td"));
  if (at < 0) change(() => placing.takeBack(piece));
  else if (isWater(at)) change(() => placing.put(at, piece));
}

/** Returns what the shark does with the pieces on these cells, at a try of this number. */
function askSwim(placed, tries) {
  const { hints, shown } = attempt();
  return ask("swim", { at: placed.join("-"), tries, hints, shown: Number(shown) });
}

async function startSwim() {
  const { placed } = placing;
  const tries = attempt().tries + Number(!attempt().solved && String(placed) !== lastTried);
  enter("asking");
  const result = await askSwim(placed, Math.max(tries, 1));
  if (state !== "asking" || String(placed) !== String(placing.placed)) return;
  if (!result) return enter("placing");
  lastTried = String(placed);
  record(result.solved ? { tries, solved: true, solution: placed } : { tries });
  reportToWorksheet();
  enter("swimming");
  $("track").scrollIntoView({ block: "nearest" });
  swim = new Swim($("track"), result, () => showOutcome(result));
}

function showOutcome({ solved, outcome }) {
  enter(solved ? "won" : "missed");
  $("outcome").innerHTML = outcome;
  $("outcome").dataset.solved = solved;
  if (solved) showBoast($("outcome"));
  $("outcome").parentNode.scrollIntoView({ block: "nearest" });
  if (solved) celebrate();
}

/** Moves a win's line to send back out of its outcome, so that it stays when the outcome goes. */
function showBoast(outcome) {
  const boast = outcome.querySelector("#boast");
  if (boast) $("boasting").replaceChildren(boast);
}

/** Brings back the line of a win that came before this visit. */
async function recallWin() {
  const { solved, solution, placed, tries } = attempt();
  const cells = solution ?? placed;
  if (!solved || cells.length !== slots.length || cells.includes(null)) return;
  const result = await askSwim(cells, Math.max(tries, 1));
  if (!result?.solved) return;
  record({ solution: cells });
  showBoast(Object.assign(document.createElement("div"), { innerHTML: result.outcome }));
}

/** A worksheet's links carry the tries of a win. Seeing the solution is none. */
function reportToWorksheet() {
  const { solved, shown, tries } = attempt();
  for (const link of document.querySelectorAll("a[data-reports]")) {
    if (solved && !shown) setQuery(link, "total", tries);
  }
}

/** Shows the first `count` hints, and returns the server's answer or null. */
async function showHints(count) {
  const answer = await ask("hints", { count });
  if (!answer) return null;
  $("hints").innerHTML = answer.texts.map((text) => `<li>${text}</li>`).join("");
  board()
    .querySelectorAll("tbody tr")
    .forEach((row, number) => {
      row.toggleAttribute("data-hinted", answer.rows.includes(number));
    });
  $("hint").textContent = $("hint").dataset[answer.left > 1 ? "more" : "last"];
  return answer;
}

async function nextHint() {
  const answer = await showHints(attempt().hints + 1);
  if (!answer) return;
  record({ hints: answer.texts.length, shown: Boolean(answer.solution) });
  change(() => answer.solution && placing.putAll(answer.solution));
}

function onKey(event) {
  const under = placing.pieceAt(indexAt(...cursor.place));
  if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ") change(() => placing.undo());
  else if (event.target === board() && ["Delete", "Backspace"].includes(event.key)) {
    if (under !== null) change(() => placing.takeBack(under));
  }
}

onPress(press);
enableDragging(draggedFrom, drop);
document.addEventListener("keydown", onKey);
slots.forEach((slot, piece) => {
  slot.addEventListener("click", () => change(() => placing.choose(piece)));
});
$("undo").addEventListener("click", () => change(() => placing.undo()));
$("my-solution").addEventListener("click", () => change(() => placing.putAll(attempt().solution)));
$("hint").addEventListener("click", ({ detail }) => detail < 2 && nextHint());
$("swim").addEventListener("click", ({ detail }) => {
  if (detail > 1) return; // the second click of a double one would skip the swim
  MAIN_BUTTON[state].press();
});
$("keep")?.addEventListener("click", () => {
  const title = address.searchParams.get("title");
  if (keepPuzzle({ code: game.code, title })) toast.show($("keep").dataset.kept);
});
showPlacing();
reportToWorksheet();
if (attempt().hints) showHints(attempt().hints);
recallWin();
