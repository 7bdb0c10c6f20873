// The editor page: wires its controls to the edit log.
import "../shared/site.js";
import { address, route, titled, withCode } from "../shared/address.js";
import { copy } from "../shared/clipboard.js";
import { cursor } from "../shared/cursor.js";
import { EditLog } from "./edit-log.js";
import { enablePainting, redraw } from "./painting.js";
import { enableReading } from "./reading.js";
import { listBoards, recentBoards, remember } from "../shared/recent.js";
import { enableShare } from "../shared/share.js";
import { setTitle, title } from "../shared/title.js";
import { UndoStack } from "./undo.js";

const QUIET_MS = 600;

const $ = (id) => document.getElementById(id);

const log = new EditLog($("state").dataset.code);
const undoStack = new UndoStack(log, () => {
  $("undo").disabled = !undoStack.past.length;
  $("redo").disabled = !undoStack.future.length;
});
const fetches = new Set(); // boards on their way from the server, to be loaded
const typing = new Set(); // number fields that are being typed in
let drawing = null; // this board's entry among the recent ones, which each edit replaces
let loaded = null; // a board as it was loaded: that entry stays when it is edited
let quietTimer;

const editor = {
  log,
  placeShark: null,
  beginStep() {
    $("notice").replaceChildren();
    undoStack.begin();
  },
  add(edits) {
    reading.yieldToBoard();
    log.add(edits);
  },
  load(code, { sameDrawing = false } = {}) {
    if (String(log.state) !== `load:${code}`) step(`load:${code}`);
    else editor.add([]);
    if (!sameDrawing) [drawing, loaded] = [null, code];
    if (!log.pending.length) queueMicrotask(reading.mirror);
  },
  wait(fetching) {
    fetches.add(fetching);
    fetching.finally(() => fetches.delete(fetching));
  },
};
const reading = enableReading(editor);

function step(edit) {
  if (edit === "clear") drawing = null; // the start of another one
  editor.beginStep();
  editor.add([edit]);
}

function travel(way) {
  reading.yieldToBoard();
  undoStack[way]();
}

const busy = () => log.pending.length > 0 || fetches.size > 0;

async function settled() {
  while (busy()) await Promise.all([...fetches, log.settled()]);
}

function showRecent() {
  const boards = recentBoards().filter(({ code }) => code !== log.code);
  $("recent").hidden = !boards.length;
  listBoards($("recent").querySelector("ul"), boards, (image, { code, title }) => {
    const link = Object.assign(document.createElement("a"), { href: route(`/p/${code}`) });
    Object.assign(link.dataset, { recent: code, name: title ?? "" });
    link.href = titled(link.href, title);
    link.append(image);
    return [link];
  });
}

log.addEventListener("confirm", () => {
  redraw(log.pending);
  cursor.moveTo();
  for (const link of document.querySelectorAll("a[data-follows]")) link.href = withCode(link.href, log.code);
  if (log.pending.length) return;
  reading.mirror();
  for (const name of ["n", "size", "eaten"]) {
    if (!typing.has(name)) $(name).value = $("state").dataset[name];
  }
  $("eaten").max = $("state").dataset.size - 1;
  remember(log.code, title(), drawing);
  drawing = log.code === loaded ? null : log.code;
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => {
    $("announcer").textContent = $("state").innerText.replace(/\s+/g, " ");
    showRecent();
  }, QUIET_MS);
});
log.addEventListener("connection", () => ($("reconnecting").hidden = log.online));
document.addEventListener("title", () => busy() || remember(log.code, title()));
addEventListener("beforeunload", (event) => log.pending.length && event.preventDefault());

function onNumber(name, commit) {
  $(name).addEventListener("input", () => typing.add(name));
  $(name).addEventListener("change", () => {
    typing.delete(name);
    if ($(name).reportValidity()) commit();
  });
}

const resize = () => step(`resize:${$("n").valueAsNumber}`);
const setShark = () => step(`shark:${$("size").valueAsNumber},${$("eaten").valueAsNumber}`);
onNumber("n", resize);
onNumber("eaten", setShark);
onNumber("size", () => {
  $("eaten").max = $("size").value - 1;
  $("eaten").value = Math.min($("eaten").value, $("size").value - 1);
  setShark();
});

document.addEventListener("click", async (event) => {
  const control = event.target.closest("button, a");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const { edit, step: by, recent } = control.dataset;
  if (recent) {
    event.preventDefault();
    editor.load(recent);
    setTitle(control.dataset.name);
  } else if (edit?.startsWith("load:")) editor.load(edit.slice("load:".length));
  else if (edit) step(edit);
  else if (by) {
    const before = $("n").value;
    $("n").stepUp(by);
    if ($("n").value !== before) resize();
  } else if (control.id === "undo" || control.id === "redo") travel(control.id);
  else if (control.id === "copy-link") {
    if (busy()) await settled();
    copy(titled(withCode(control.dataset.link, log.code), title()), control.dataset.copied);
  } else if (control.matches("[data-follows], [data-waits], #language") && busy()) {
    event.preventDefault();
    await settled();
    location.assign(control.href);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.target.closest("textarea, dialog")) return;
  // With a Korean layout `key` is a Hangul letter, so fall back on the key's place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (letter === "z" || letter === "y")) {
    event.preventDefault();
    travel(letter === "y" || event.shiftKey ? "redo" : "undo");
  } else if (event.key === "?") $("help").showModal();
});

enablePainting(editor);
enableShare(async () => {
  await settled();
  return { code: log.code, t: 0 };
});
// A browser may have restored the fields of an earlier visit.
reading.mirror();
const known = recentBoards().find(({ code }) => code === log.code);
if (address.pathname.includes("/p/")) remember(log.code, title() || (known?.title ?? ""));
showRecent();
