// The offline file's worksheet: each board's question, then its replay, and at last a result.
import { copy } from "../core/clipboard.js";
import { Stored } from "../core/storage.js";
import { showReplay, turnTo } from "../share/viewer.js";
import { enableSigning } from "./signing.js";
import { Turn } from "./turns.js";

const $ = (id) => document.getElementById(id);
const questions = document.querySelectorAll("[data-question]");
const { codes, sheet, marks } = $("result")?.dataset ?? {};

/** `totals` has the answer given to each board so far, or null where the person asked to be shown. */
const storedAnswers = new Stored(`babyshark.worksheet.${codes}`, {
  version: 1,
  isValid: ({ totals }) => Array.isArray(totals) && totals.length <= questions.length,
});
const givenTotals = () => storedAnswers.read()?.totals ?? [];

const isRight = (total, index) => total === Number(questions[index].dataset.answer);

function askNext() {
  const totals = givenTotals();
  if (totals.length === questions.length) return showResult(totals);
  function answer(total) {
    // Another tab may have answered this board meanwhile, and its answer stands.
    if (givenTotals().length === totals.length) storedAnswers.write({ totals: [...totals, total] });
    showMarked(totals.length, total);
  }
  turnTo(questions[totals.length]);
  $("tell").addEventListener("click", () => answer(null));
  $("total").form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer($("total").valueAsNumber);
  });
}

function showMarked(index, total) {
  const { question, right, wrong, shown } = questions[index].dataset;
  const { root } = showReplay(question);
  const said = isRight(total, index) ? right : wrong.replace("{}", total);
  Object.assign(root.querySelector(".intro p"), {
    id: "marked",
    className: isRight(total, index) ? "good" : "bad",
    textContent: total === null ? shown : said,
  });
  root.previousElementSibling.remove(); // the way to the other members, which have their answers
  root.dataset.marked = "";
  $("next").addEventListener("click", (event) => {
    event.preventDefault();
    askNext();
  });
}

/** The server wrote an X for each board of this file. Here they become the marks. */
function resultOf(totals) {
  const letters = totals.map((total, index) => (isRight(total, index) ? "O" : "X"));
  return `${sheet} ${marks.replace(/X/g, () => letters.shift())}`;
}

function showResult(totals) {
  turnTo($("result"));
  const lines = totals.map((total, index) => {
    const name = questions[index].content.querySelector("h1").textContent;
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

/** Returns the viewer's screens for any worksheet. One that is begun goes on where it was left. */
export function worksheetScreens() {
  if (!codes) return {};
  return givenTotals().length ? { work: askNext, "": askNext } : { work: askNext };
}
