// What every page of a worksheet does: it finds whose turn it belongs to, and keeps in that turn
// the answers that its address holds.
import "../site.js";
import { isSame } from "../library/documents.js";
import { address, setQuery } from "../core/address.js";
import { Stored } from "../core/storage.js";
import { Turn, turnsAt } from "./turns.js";

const LETTERS = new Map([
  [true, "O"],
  [false, "X"],
  [null, "N"],
]);

const page = document.getElementById("worksheet").dataset;
const { sheet } = page;
const answers = JSON.parse(page.answers);
const check = checkInAddress();
const tabsTurn = new Stored("babyshark.sitting", { version: 1, area: "sessionStorage" });
const isBareLink = !address.searchParams.has("results") && !check;

export const letterOf = (isRight = null) => LETTERS.get(isRight);

/** Returns the Check that a result's address holds, or null on any other page. */
function checkInAddress() {
  const [program, stage] = ["program", "stage"].map((name) => address.searchParams.get(name));
  if (program === null) return null;
  const areRight = [...program].map((letter) => (letter === "N" ? null : letter === "O"));
  return { areRight, stagesPassed: stage ? Number(stage) : null };
}

/** Writes a Check of so many boards into the link to a result. */
export function setCheck(link, { areRight, stagesPassed }, boards) {
  const query = new URLSearchParams(link.search);
  query.set("program", Array.from({ length: boards }, (_, at) => letterOf(areRight[at])).join(""));
  link.search = query;
  setQuery(link, "stage", String(stagesPassed ?? ""));
}

const givenOf = (list) => list.map(({ given }) => given).join("-");
const hasCheck = (kept) =>
  !check ||
  (kept.stagesPassed === check.stagesPassed &&
    check.areRight.every((isRight, at) => isRight === (kept.areRight[at] ?? null)));

/** Whether a turn has done all that the address holds. One from an earlier release has no answers. */
function hasPassedHere({ progress }) {
  const hasAnswers = isSame(progress.answers.slice(0, answers.length), answers);
  return (
    (hasAnswers || (!progress.started && !progress.answers.length)) && hasCheck(progress.check)
  );
}

/** An address that comes from elsewhere never hands its answers to the person who sits here. */
function turnOfPage() {
  if (history.state?.turn) return new Turn(sheet, history.state.turn);
  if (isBareLink) return Turn.latest(sheet);
  const sitting = tabsTurn.read();
  const isFromOurPage = document.referrer.startsWith(location.origin);
  if (isFromOurPage && sitting?.sheet === sheet) return new Turn(sheet, sitting.id);
  const known = turnsAt(sheet).find(hasPassedHere);
  return known ?? (isFromOurPage ? Turn.latest(sheet) : Turn.begin(sheet, { aside: true }));
}

export const turn = turnOfPage();

history.replaceState({ turn: turn.id }, "");
addEventListener("pageshow", () => tabsTurn.write({ sheet, id: turn.id }));
tabsTurn.write({ sheet, id: turn.id });
turn.add({ answers, ...(check && { check }) });

// After Try again, a puzzle that the last person solved is unsolved for the next.
const game = document.getElementById("game");
if (game && turn.progress.isLater) game.dataset.turn = turn.id;

/** The bare link leads on to where the member left off, and a result shows their best. */
function isBehind() {
  const { answers: kept, check: best } = turn.progress;
  if ("result" in page) return givenOf(kept) !== givenOf(answers) || !hasCheck(best);
  const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  return isBareLink && !isBack && kept.length > answers.length;
}

const onward = new URL(location);
if (isBehind()) {
  setQuery(onward, "results", givenOf(turn.progress.answers));
  if (check) setCheck(onward, turn.progress.check, check.areRight.length);
}

export const isLeaving = onward.href !== location.href;
if (isLeaving) location.replace(onward);
