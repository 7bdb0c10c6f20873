// The bench: a source, the buttons that run it, its progress and its result. A page has one, made
// of the macros in templates/judge/_bench.html. It stores nothing: keeping.js keeps the source.
import { key } from "../core/key.js";
import { Refusal } from "../core/requests.js";
import { drive } from "./drivers.js";
import { isSameProgram } from "./likeness.js";
import { lacksKey } from "./local.js";
import { ResultView } from "./result.js";
import { SourcePanel } from "./source.js";

const $ = (id) => document.getElementById(id);
const FORBIDDEN = 403;

/**
 * Fires "change" when the source or its language changes; `detail.before` is the earlier text if
 * the whole source was replaced, and `detail.givesUp` is the code editor's. Fires "result" with the payload as `detail`,
 * to which `source`, the text that was run, is added.
 */
export class Bench extends EventTarget {
  #form = $("source-form");
  #panel = new SourcePanel((error) => this.#sayFailure(error));
  #result = new ResultView(this.#panel.editor);
  #settings;
  #running = null;
  #wasRefused = false;
  #lastFailure = null;
  #filename = ""; // of the last file that was opened
  #shown = null; // the payload that is on the page

  /** `settings` gives the { upTo, first } for the bench's own button and for Ctrl+Enter. */
  constructor({ settings = () => ({}) } = {}) {
    super();
    this.#settings = settings;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.judge();
    });
    this.#panel.editor.addEventListener("run", () => this.judge());
    this.#panel.addEventListener("change", ({ detail }) => {
      this.#noticeAnotherFile();
      if (!this.#running) this.#sayIfStale();
      this.dispatchEvent(new CustomEvent("change", { detail }));
    });
    this.#panel.addEventListener("language", () => this.#sayWhereItRuns());
    $("cancel").addEventListener("click", () => this.#running?.abort());
    addEventListener("pagehide", () => this.#running?.abort());
    if ("runsLocally" in this.#form.dataset) {
      $("locked").hidden = Boolean(key());
      document.addEventListener("key", () => $("locked").toggleAttribute("hidden", true));
    }
  }

  /** The source as { text, language, filename }. The language is empty unless it was chosen. */
  get source() {
    const { editor, language, filename } = this.#panel;
    return { text: editor.text, language, filename };
  }

  /** The language that was chosen, or else the one that the server recognized, if any. */
  get language() {
    return this.#panel.takenLanguage;
  }

  /** The { board, stage, source } of the last judging if it failed, or null. */
  get lastFailure() {
    return this.#lastFailure;
  }

  /** Whether the last run ended with a reason why it has no verdict. A cancelled one did not. */
  get wasRefused() {
    return this.#wasRefused;
  }

  /** Starts afresh with { text, language, filename, earlier }. Undo leads to `earlier`. */
  open(source, lastFailure = null) {
    this.#lastFailure = lastFailure;
    this.#panel.open(source);
    this.#filename = this.#panel.filename;
    this.#sayIfStale();
  }

  /** Replaces the text, as one step that can be undone. */
  replace(text) {
    this.#panel.editor.replace(text);
  }

  /** Ends any run, and takes the result and its marks away. */
  clear() {
    this.#running?.abort("cleared");
    this.#result.clear();
    this.#shown = null;
    this.#say("");
    this.#sayWhereItRuns();
  }

  /** Judges the source. Gives the payload, or null if there is none and the page has said why. */
  judge({ upTo, first } = this.#settings()) {
    // Only a later version of the same program tries that board first, and climbs from its stage.
    if (!isSameProgram(this.#lastFailure?.source ?? "", this.source.text)) this.#lastFailure = null;
    const { board, stage } = this.#lastFailure ?? {};
    return this.#run("judge", { first, up_to: upTo, last: board, last_stage: stage });
  }

  /** Runs the source on the board that has this code. Gives what `judge` gives. */
  runOnce(board) {
    return this.#run("run", { board });
  }

  /** A copy that runs programs only in the browser cannot run Java, and says what to do instead. */
  #sayWhereItRuns() {
    if (!$("no-java")) return;
    const isJava = this.#panel.takenLanguage === "java";
    $("no-java").hidden = !isJava;
    $("where-it-runs").hidden = isJava;
    const { stages, command } = $("local-command").dataset;
    const number = stages.split(" ").indexOf(this.#settings().upTo) + 1;
    $("local-command").textContent = command.replace("{}", number ? `--stage ${number} ` : "");
  }

  /** A file of another name is another program, so the last run and the climb are not its own. */
  #noticeAnotherFile() {
    const { filename } = this.#panel;
    if (!filename || filename === this.#filename) return;
    this.#filename = filename;
    this.#lastFailure = null;
    this.clear();
  }

  async #run(kind, fields) {
    this.#wasRefused = false;
    if (this.#running) return null;
    if ($("no-java")?.hidden === false) {
      $("no-java").scrollIntoView({ block: "nearest" });
      $("no-java").focus({ preventScroll: true });
      return null;
    }
    const running = new AbortController();
    try {
      const request = { ...this.#panel.request, ...fields };
      this.clear();
      this.#panel.editor.numberLines();
      this.#setRunning(running, kind);
      const onProgress = (progress) => this.#showProgress(progress);
      const payload = await drive(this.#form, kind, request, {
        signal: running.signal,
        onProgress,
      });
      running.signal.throwIfAborted();
      this.#setRunning(null);
      return this.show({ ...payload, source: request.source });
    } catch (error) {
      this.#setRunning(null);
      this.#wasRefused = error instanceof Refusal && !running.signal.aborted;
      if (!running.signal.aborted) this.#sayFailure(error);
      else if (running.signal.reason !== "cleared") this.#say(this.#form.dataset.cancelled);
      return null;
    }
  }

  #setRunning(running, kind = "") {
    $("running").dataset.run = kind;
    this.#running = running;
    $("running").hidden = !running;
    for (const button of document.querySelectorAll("[data-runs]")) {
      button.setAttribute("aria-disabled", Boolean(running));
    }
    if (!running) return;
    this.#showProgress({ text: $("activity").dataset.starting });
    $("running").scrollIntoView({ block: "nearest" });
  }

  #showProgress({ text, done, total }) {
    if ($("activity").textContent !== text) $("activity").textContent = text;
    const bar = $("running").querySelector("progress");
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }

  /** Puts a payload on the page, and gives it. */
  show(payload) {
    const { board, stage, source, stages_passed: passed } = payload;
    if (stage) this.#lastFailure = { board, stage, source };
    else if (passed?.includes(this.#lastFailure?.stage)) this.#lastFailure = null;
    this.#shown = payload;
    this.#result.show(payload);
    if (!this.#sayIfStale()) this.#panel.showTaken(payload.language);
    this.dispatchEvent(new CustomEvent("result", { detail: payload }));
    const isTyping = document.activeElement.matches(".cm-editor *, input, textarea");
    if (!isTyping) $("result").focus({ preventScroll: true });
    const isBelow =
      $("result").getBoundingClientRect().left < this.#form.getBoundingClientRect().right;
    $("result").firstElementChild?.scrollIntoView({ block: isBelow ? "start" : "nearest" });
    return payload;
  }

  /** Says, and gives, whether the result on the page is of another text than the editor's. */
  #sayIfStale() {
    const isStale = Boolean(this.#shown) && this.#shown.source !== this.source.text;
    this.#say(isStale ? this.#form.dataset.stale : "");
    return isStale;
  }

  #say(text, className = "note") {
    Object.assign($("run-note"), { textContent: text, hidden: !text, className });
  }

  #sayFailure(error) {
    if (lacksKey(error)) {
      $("locked").hidden = false;
      $("locked").scrollIntoView({ block: "nearest" });
      return;
    }
    const cause =
      error.cause?.status === FORBIDDEN
        ? this.#form.dataset.blocked
        : $("toast").dataset.unreachable;
    this.#say(error instanceof Refusal ? error.message : cause, "error");
    $("run-note").scrollIntoView({ block: "nearest" });
  }
}
