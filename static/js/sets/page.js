// The leader's page. A set is its link, so every change to it is a new link.
import "../site.js";
import { findDocument, keepVersion, readDocument } from "../library/documents.js";
import { OpenDocument } from "../library/editing.js";
import { documentOfEntry, linkTo, tieToEntry } from "../library/links.js";
import { address, publish, setQuery, titled } from "../core/address.js";
import { encodeSet } from "../core/codes.js";
import { showQr } from "../share/qr.js";
import { Stored } from "../core/storage.js";
import { excess } from "./ticking.js";
import { toast } from "../core/toast.js";

const $ = (id) => document.getElementById(id);
const items = [...document.querySelectorAll(".members > li")];
const withSet = (text, codes) => text.replace(/\/set\/[\w-]+/, `/set/${codes}`);

let shownCode = $("set").dataset.codes;
const shownTitle = () => $("set-title").value.trim();

const opened = { content: { code: shownCode }, title: shownTitle() };
const id = documentOfEntry() ?? findDocument("set", opened.content, opened.title)?.id;
const kept = new OpenDocument({ id, kind: "set", ...opened });

/** Returns the boards as `{ code, title }`, with the titles that are in their fields. */
function members() {
  return items.map((item) => ({
    code: item.dataset.code,
    title: item.querySelector(".name").value.trim(),
  }));
}

const codeTask = () => ({ stage: $("task-stage").value, solvesBoards: $("task-boards").checked });

/** Returns the set's codes, or null after saying that the boards do not fit one link. */
function codesOf(boards) {
  const tooMany = excess(boards, $("set").dataset, codeTask());
  $("set-error").hidden = !tooMany;
  if (!tooMany) return encodeSet(boards, codeTask());
  $("set-error").textContent = $("set").dataset.tooBig.replace("{}", tooMany);
  $("set-error").scrollIntoView({ block: "nearest" });
  return null;
}

/** The set that this tab last had on show. While the library has that one, Back is an undo. */
const lastArranged = new Stored("babyshark.arranging", { version: 1, area: "sessionStorage" });

function keepSet(code) {
  kept.save({ code }, shownTitle());
  lastArranged.write({ code });
}

/** Back takes this tab's change back, in the library too. Otherwise the page follows the library. */
function arrive(isBack) {
  tieToEntry(kept.id);
  const set = readDocument(kept.id);
  if (!set || set.deleted) return;
  if (set.content.code !== shownCode) {
    const isUndo = isBack && lastArranged.read()?.code === set.content.code;
    if (!isUndo) return location.replace(linkTo(set));
    keepVersion(set.id, set.content, "undone");
    toast.show($("set").dataset.undone);
  }
  $("set-title").value = set.title;
  keepSet(shownCode);
  showNames(members());
}

/** Writes the set's name, and its boards' names, into every link, download and command. */
function showNames(boards) {
  const [code, title] = [shownCode, shownTitle()];
  for (const [at, item] of items.entries()) {
    for (const link of item.querySelectorAll("[data-named]")) {
      setQuery(link, "title", boards[at].title);
    }
  }
  for (const link of $("set").querySelectorAll("a[href*='/set/']")) {
    link.href = titled(withSet(link.href, code), title);
  }
  for (const field of [$("work-link"), $("set-link")]) {
    field.value = titled(withSet(field.value, code), title);
  }
  $("judge-command").value = $("judge-command").value.replace(/"[^"]*"$/, () => {
    return `"${$("set-link").value}"`;
  });
  const heading = $("set-heading");
  heading.textContent = title || heading.dataset.title;
  document.title = [title, heading.dataset.title, "Baby Shark"].filter(Boolean).join(" · ");
  address.pathname = withSet(address.pathname, code);
  setQuery(address, "title", title);
  publish();
}

/** Returns the boards after a press of Add, Move or Remove, and the id of the place to show. */
function rearranged(button) {
  const boards = members();
  const { add, move } = button.dataset;
  if (add) return { boards: [...boards, { code: add }], place: "coverage" };
  const from = items.indexOf(button.closest("li"));
  const [taken] = boards.splice(from, 1);
  if (!move) return { boards, place: `board-${Math.min(from + 1, boards.length)}` };
  const to = from + Number(move);
  boards.splice(to, 0, taken);
  return { boards, place: `board-${to + 1}` };
}

$("set").addEventListener("input", ({ target }) => {
  if (!target.matches(".name, #set-title, #task-stage, #task-boards")) return;
  $("task-note").hidden = !Object.values(codeTask()).some(Boolean);
  const boards = members();
  const codes = codesOf(boards);
  if (!codes) return;
  shownCode = codes;
  keepSet(codes);
  showNames(boards);
});
$("set").addEventListener("change", () => showQr($("work-link").value));
$("set").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-move], [data-remove], [data-add]");
  if (!button) return;
  const { boards, place } = rearranged(button);
  const codes = codesOf(boards);
  if (!codes) return;
  keepSet(codes);
  // The change is a new page, so that Back takes it back.
  location.assign(`${withSet(address.pathname, codes)}${address.search}#${place}`);
});
addEventListener("pageshow", ({ persisted }) => persisted && arrive(true));
arrive(performance.getEntriesByType("navigation")[0]?.type === "back_forward");
showQr($("work-link").value);
