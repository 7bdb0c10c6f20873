// Boards that come from outside: the text box, Ctrl+V, files and Random. The server reads them.
import { route } from "../shared/address.js";
import { board, cursor } from "../shared/cursor.js";
import { thumbnailOf } from "../shared/recent.js";
import { setTitle, titleIn } from "../shared/title.js";

const TYPING_PAUSE_MS = 350;

const $ = (id) => document.getElementById(id);
const box = $("text");
const result = $("reading");

function boardAsText() {
  const cellsOf = (row) => [...row.querySelectorAll("td")].map((cell) => cell.dataset.value);
  const rows = [...board().tBodies[0].rows].map((row) => cellsOf(row).join(" "));
  return [rows.length, ...rows, ""].join("\n");
}

const allSelected = () => box.selectionEnd - box.selectionStart >= box.value.trim().length;

function showPlacing(placing) {
  $("placing").hidden = $("placing-reminder").hidden = !placing;
  // These speak of the board that is hidden.
  for (const id of ["summary", "actions", "share-button"]) $(id).inert = placing;
}

export function enableReading(editor) {
  let typed = false; // the box holds the user's own text, which the mirror must leave alone
  let retyping = false; // that text is the mirror's, edited by hand
  let timer;
  let stopPlacing = () => {};

  function showError(message) {
    const error = Object.assign(document.createElement("p"), { className: "error", role: "alert" });
    error.textContent = message;
    $("reading-error").replaceChildren(error);
    box.ariaInvalid = true;
    error.scrollIntoView({ block: "nearest" });
  }

  function clearError() {
    $("reading-error").replaceChildren();
    box.ariaInvalid = null;
  }

  /** Shows the board without a shark in place of the real one, until a cell is chosen. */
  async function askForShark(draft, { mirrors = "", ...source }) {
    await editor.log.settled();
    stopPlacing();
    const real = board();
    real.replaceWith(draft);
    showPlacing(true);
    cursor.moveTo();
    if (document.activeElement !== box) draft.focus();
    stopPlacing = () => {
      const focused = document.activeElement === draft;
      draft.replaceWith(real);
      if (focused) real.focus();
      showPlacing(false);
      editor.placeShark = null;
      stopPlacing = () => {};
      cursor.moveTo();
    };
    editor.placeShark = (row, col) => read(source, { mirrors, shark: row * draft.dataset.n + col });
  }

  async function ask(method, url, values) {
    result.replaceChildren();
    await htmx.ajax(method, url, { source: result, target: result, values });
    const answer = result.firstElementChild;
    if (!answer) return;
    stopPlacing();
    clearError();
    if (result.querySelector(".choices")) {
      for (const item of result.querySelectorAll("li")) item.querySelector("img").src = thumbnailOf(item.dataset.code);
      return result.scrollIntoView({ block: "nearest" });
    }
    result.replaceChildren();
    if (answer.matches(".error")) showError(answer.textContent);
    else if (answer.content) askForShark(document.adoptNode(answer.content.firstElementChild), values);
    else {
      const stillTyping = typed && document.activeElement === box;
      editor.load(answer.dataset.load, { sameDrawing: Boolean(values.mirrors) });
      $("notice").replaceChildren(...answer.children);
      typed = stillTyping;
    }
  }

  function read(source, more = {}) {
    if ((source.file ?? new Blob([source.text])).size > box.dataset.limit) return showError(box.dataset.tooLong);
    return editor.wait(ask("POST", route("/read"), { ...source, ...more }));
  }

  function readBox() {
    clearTimeout(timer);
    timer = null;
    typed = true;
    read({ text: box.value }, { mirrors: retyping ? editor.log.code : "" });
  }

  function take(transfer) {
    const text = transfer.getData("text/plain"); // a spreadsheet offers a picture of it too
    if (text) {
      box.value = text;
      retyping = false;
      if (titleIn(text)) setTitle(titleIn(text));
      readBox();
    } else if (transfer.files.length) read({ file: transfer.files[0] });
  }

  /** Whether a paste is a piece of text for the field in focus, and not a board in place of ours. */
  function isForField({ target, clipboardData }) {
    const text = clipboardData.getData("text/plain").trim();
    if (target !== box) return target.type === "number" && /^\d{1,3}$/.test(text);
    const splices = typed || box.selectionEnd > box.selectionStart || /^[\d ]+$/.test(text);
    return splices && !allSelected();
  }

  box.addEventListener("beforeinput", () => {
    retyping = (retyping || !typed) && !allSelected();
  });
  box.addEventListener("input", () => {
    typed = true;
    clearTimeout(timer);
    timer = setTimeout(readBox, TYPING_PAUSE_MS);
  });
  box.addEventListener("blur", () => timer && readBox());
  document.addEventListener("paste", (event) => {
    if (event.target.closest?.("dialog") || isForField(event)) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (event.target.closest?.("dialog")) return;
      event.preventDefault();
      document.body.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer);
    });
  }
  $("open-file").addEventListener("click", () => $("file").click());
  $("file").addEventListener("change", ({ target }) => {
    if (target.files.length) read({ file: target.files[0] });
    target.value = "";
  });
  $("random").addEventListener("click", () => {
    if (!$("n").reportValidity()) return;
    editor.wait(ask("GET", route("/random"), { n: $("n").value, density: $("density").value }));
  });
  $("density").addEventListener("input", ({ target }) => ($("density-shown").value = `${target.value}%`));
  $("placing").querySelector("button").addEventListener("click", () => stopPlacing());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && stopPlacing());

  result.addEventListener("click", ({ target }) => {
    const choice = target.closest(".choices button");
    if (!choice) return;
    for (const other of result.querySelectorAll("[aria-pressed]")) other.ariaPressed = null;
    choice.ariaPressed = true;
    editor.load(choice.parentNode.dataset.code);
  });
  // In a huge paste the server leaves some answers out; each is fetched as its board scrolls in.
  const fetchAnswer = async ({ target }) => {
    const answer = target.parentNode.querySelector("b");
    if (answer?.textContent !== "…") return;
    const response = await fetch(route(`/p/${target.closest("li").dataset.code}.out`));
    if (response.ok) answer.textContent = (await response.text()).trim();
  };
  result.addEventListener("load", fetchAnswer, true);

  return {
    /** The board is about to change, so the box goes back to mirroring it. */
    yieldToBoard() {
      stopPlacing();
      clearError();
      typed = false;
    },
    mirror() {
      if (!typed) box.value = boardAsText();
    },
  };
}
