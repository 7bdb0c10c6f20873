// The code editor: CodeMirror, with a form field that always holds the same text.
import * as cm from "../../../vendor/codemirror/core.js";
import { currentLine, markedLines } from "./marks.js";

const loadC = async () => (await import("../../../vendor/codemirror/cpp.js")).cpp();
const GRAMMARS = {
  c: loadC,
  cpp: loadC,
  java: async () => (await import("../../../vendor/codemirror/java.js")).java(),
  javascript: async () => (await import("../../../vendor/codemirror/javascript.js")).javascript(),
  python: async () => (await import("../../../vendor/codemirror/python.js")).python(),
};
const INDENT = "    ";
const AN_HOUR_MS = 3_600_000;

/** Whether an update put in another source: it changed most of the text, and was not one key. */
function isReplacement({ changes }) {
  let kept = 0;
  changes.iterGaps((_before, _after, length) => {
    kept += length;
  });
  const changed = Math.max(changes.length, changes.newLength) - kept;
  return changed > kept && changed > INDENT.length;
}

/** Returns the way in which an update takes text away, or null for ordinary typing. */
function lossOf(update) {
  if (update.transactions.some((each) => each.isUserEvent("undo"))) return "undone";
  return update.startState.doc.lines - update.state.doc.lines > 1 ? "cut" : null;
}

/** The indent that a source uses: a tab, or the spaces of its first indented line. */
const indentOf = (text) => text.match(/^(\t| {2,4})(?=\S)/m)?.[1] ?? INDENT;

/**
 * Stands in for a textarea. Fires "change" after every edit, with `detail.before` holding the
 * earlier text if the whole source was replaced, and "run" on Ctrl+Enter. `detail.givesUp` is
 * "replaced", "undone" or "cut" if the edit began to give the earlier text up, and null otherwise.
 */
export class CodeEditor extends EventTarget {
  #field;
  #view;
  #language = "";
  #lastLoss = null;
  #grammar = new cm.Compartment();
  #indent = new cm.Compartment();
  #numbered = null; // the text that line numbers refer to, and the edits made since

  constructor(field) {
    super();
    this.#field = field;
    this.#view = new cm.EditorView({ state: this.#state(field.value), parent: field.parentNode });
    Object.assign(field, { className: "unseen", tabIndex: -1, ariaHidden: "true" });
    field.addEventListener("input", () => this.replace(field.value));

    // Tab indents only after a click or a key, so that tabbing through the page passes by.
    const { contentDOM, dom } = this.#view;
    contentDOM.addEventListener("blur", () => this.#view.setTabFocusMode(AN_HOUR_MS));
    contentDOM.addEventListener("click", () => this.#view.setTabFocusMode(false));
    this.#view.setTabFocusMode(AN_HOUR_MS);
    dom.addEventListener("keydown", (event) => event.stopPropagation()); // not the page's shortcuts
  }

  #state(text) {
    const field = this.#field;
    const run = () => this.dispatchEvent(new Event("run"));
    const extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.highlightSpecialChars(),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.closeBrackets(),
      cm.search({ top: true }),
      cm.highlightSelectionMatches(),
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.placeholder(field.placeholder),
      cm.keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.searchKeymap,
        ...cm.historyKeymap,
        cm.indentWithTab,
      ]),
      cm.EditorState.phrases.of(JSON.parse(field.dataset.phrases)),
      cm.EditorView.contentAttributes.of({
        "aria-label": field.getAttribute("aria-label"),
        "aria-describedby": field.getAttribute("aria-describedby"),
        tabindex: "0",
      }),
      cm.EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer.files.length > 0 }),
      cm.EditorView.updateListener.of((update) => update.docChanged && this.#changed(update)),
      this.#grammar.of(this.#view ? this.#grammar.get(this.#view.state) : []),
      this.#indent.of(cm.indentUnit.of(indentOf(text))),
      markedLines.extension,
      currentLine.extension,
    ];
    return cm.EditorState.create({ doc: text, extensions });
  }

  #changed(update) {
    this.#field.value = this.text;
    let before = null;
    if (isReplacement(update)) {
      before = update.startState.doc.toString();
      this.forgetLines();
      const unit = cm.indentUnit.of(indentOf(this.text));
      this.#view.dispatch({ effects: this.#indent.reconfigure(unit) });
    } else if (this.#numbered) {
      this.#numbered.edits = this.#numbered.edits.compose(update.changes);
    }
    const loss = lossOf(update);
    const begun = loss === this.#lastLoss ? null : loss;
    this.#lastLoss = loss;
    const givesUp = begun === "undone" || before === null ? begun : "replaced";
    this.dispatchEvent(new CustomEvent("change", { detail: { before, givesUp } }));
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Starts afresh with a text, and fires nothing. Undo then leads to `earlier`, if it is given. */
  open(text, earlier = "") {
    let state = this.#state(earlier || text);
    if (earlier) state = state.update(this.#replacing(state, text)).state;
    this.#view.setState(state);
    this.#field.value = this.text;
    this.#numbered = null;
  }

  /** Replaces the whole text, as one step that can be undone. */
  replace(text) {
    this.#view.dispatch(this.#replacing(this.#view.state, text));
  }

  #replacing(state, text) {
    return {
      changes: { from: 0, to: state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: cm.isolateHistory.of("full"),
      effects: this.#indent.reconfigure(cm.indentUnit.of(indentOf(text))),
      scrollIntoView: true,
    };
  }

  get canUndo() {
    return cm.undoDepth(this.#view.state) > 0;
  }

  undo() {
    cm.undo(this.#view);
  }

  /** Colours and indents the text as a language, once its grammar has loaded. */
  async highlightAs(language) {
    if (language === this.#language) return;
    this.#language = language;
    const grammar = await GRAMMARS[language]?.().catch(() => null); // plain text still edits
    if (language !== this.#language) return;
    this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar ?? []) });
  }

  /** From now on a line's number means that line of the present text, wherever edits move it. */
  numberLines() {
    this.forgetLines();
    const { doc } = this.#view.state;
    this.#numbered = { doc, edits: cm.ChangeSet.empty(doc.length) };
  }

  /** Removes every mark. Line numbers mean nothing until `numberLines` is called again. */
  forgetLines() {
    this.#numbered = null;
    this.#view.dispatch({ effects: [markedLines.show([]), currentLine.show([])] });
  }

  /** The position at which a numbered line starts now, or null if there is no such line. */
  #startOf(number) {
    if (!this.#numbered || !(number >= 1 && number <= this.#numbered.doc.lines)) return null;
    const position = this.#numbered.edits.mapPos(this.#numbered.doc.line(number).from, 1);
    return this.#view.state.doc.lineAt(position).from;
  }

  /** Each mark is { line, label, isFault }. */
  mark(marks) {
    const lines = marks.map(({ line, label, isFault }) => ({
      from: this.#startOf(line),
      attributes: { class: isFault ? "marked fault" : "marked", "data-label": label },
    }));
    this.#view.dispatch({ effects: markedLines.show(lines.filter(({ from }) => from !== null)) });
    if (marks.length) this.#view.scrollDOM.scrollLeft = 0;
  }

  /** Marks the line that a run stands on, or none, and keeps it in view. */
  standOn(number) {
    const from = this.#startOf(number);
    const attributes = { class: "current", "data-line": number };
    this.#view.dispatch({ effects: currentLine.show(from === null ? [] : [{ from, attributes }]) });
    this.scrollTo(number);
  }

  /** Brings a line a third of the way down, unless it is well in view. The page itself does not move. */
  scrollTo(number) {
    const from = this.#startOf(number);
    if (from === null) return;
    const { scrollDOM } = this.#view;
    const { top, height } = this.#view.lineBlockAt(from);
    const offset = top - scrollDOM.scrollTop;
    if (offset < height || offset > scrollDOM.clientHeight * 0.75) {
      scrollDOM.scrollTop = top - Math.round(scrollDOM.clientHeight / 3 / height) * height;
    }
  }

  /** Puts the caret at the start of a line, to edit it. */
  goTo(number) {
    const anchor = this.#startOf(number);
    if (anchor === null) return;
    this.#view.focus();
    const effects = cm.EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
  }
}
