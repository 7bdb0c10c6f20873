// The debug page's bench and board. It keeps the source, and judges the last failing board first.
import { Bench } from "../judge/bench.js";
import { courseFileId, KeptSource } from "../judge/keeping.js";
import { isSameProgram } from "../judge/likeness.js";
import { documentsOf, newId, programOf, readDocument } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { documentOfEntry } from "../library/links.js";
import { addProgress } from "../library/progress.js";
import { root, withLanguage } from "../core/address.js";
import { toast } from "../core/toast.js";
import { keep, typed } from "../library/typed.js";
import { BoardPanel } from "./board.js";

const $ = (id) => document.getElementById(id);

/** Returns the id of the program that has this text, if there is one. */
function idFor(text) {
  const isOfThisPage = ({ id }) => !/^(course|task)-/.test(id);
  return documentsOf("program").find((each) => isOfThisPage(each) && each.content.text === text)
    ?.id;
}

/** Whether a text that took another's place is a version of it, or only a longer start. */
function continues(before, text) {
  const [shorter, longer] = [before.trim(), text.trim()].sort((a, b) => a.length - b.length);
  return isSameProgram(before, text) || Boolean(shorter && longer.startsWith(shorter));
}

/** Opens this tab's program. Another program that is pasted over it is another document. */
function keepSource(bench, onReplaced) {
  const { program, previous, failed: board, stage, failedSource: source } = typed();
  const early = bench.source.text; // pasted while the page was still loading
  const asked = documentOfEntry();

  const earlier = asked ? undefined : readDocument(previous)?.content.text;
  const left = new Map(earlier ? [[earlier, previous]] : []); // by their texts, for Undo to return to
  const kept = new KeptSource(bench, (before, text) => {
    if (continues(before, text)) return kept.id;
    keep({ previous: kept.id });
    left.set(before, kept.id);
    return (text.trim() && (left.get(text) ?? idFor(text))) || newId();
  });
  const id = asked ?? program;
  const isOpenable = id && !readDocument(id)?.deleted;
  kept.open(isOpenable ? id : newId(), { earlier }, stage ? { board, stage, source } : null);

  function remember() {
    const { board, stage, source } = bench.lastFailure ?? {};
    keep({ program: kept.id, failed: board, stage, failedSource: source });
  }
  if (asked) keep({ program: asked, previous: undefined });
  bench.addEventListener("result", remember);
  bench.addEventListener("change", ({ detail: { before } }) => {
    remember();
    if (before !== null) onReplaced();
  });
  if (early) bench.replace(early);
}

/** Makes the source the course's file in its language, and opens the step that it last failed. */
function takeToCourse(bench) {
  const { language, source, lastFailure } = bench;
  if (!source.text.trim()) return toast.show($("source-form").dataset.empty);
  if (!language) return toast.show($("to-course").dataset.noLanguage);
  const file = new OpenDocument({ id: courseFileId(language), kind: "program" });
  if (!file.save(programOf({ text: source.text, language }))) return;
  const isOfThisSource = lastFailure && isSameProgram(lastFailure.source, source.text);
  addProgress("course", { language, step: isOfThisSource ? lastFailure.stage : "one-fish" });
  location.assign(withLanguage(new URL(`${root}/learn`, location)));
}

function enableRunOnBoard(bench, board) {
  function sayIfChanged() {
    const ran = $("one-run")?.dataset.board;
    $("board-changed").hidden = !ran || ran === board.code;
  }
  board.addEventListener("change", sayIfChanged);
  bench.addEventListener("result", sayIfChanged);
  $("run-board").addEventListener("click", () => bench.runOnce(board.code));
  $("result").addEventListener("click", ({ target }) => {
    const code = target.closest("[data-edit-board]")?.dataset.editBoard;
    if (!code) return;
    board.open(code);
    $("this-board").scrollIntoView({ block: "nearest" });
    $("board").focus({ preventScroll: true });
  });
}

/** `onReplaced` is called when another source arrives, as from a file dropped on any path. */
export function enableCode(onReplaced) {
  const board = new BoardPanel();
  const bench = new Bench({ settings: () => ({ first: [board.code] }) });
  keepSource(bench, onReplaced);
  enableRunOnBoard(bench, board);
  $("to-course").addEventListener("click", () => takeToCourse(bench));
}
