// The editor's one state, and the one way to change it. An action is a pure function of the state.
import { decode, encode } from "../shared/codes.js";
import { fishChanged, fishIn } from "./drawing.js";

const DEPTH = 300;
const MOST_RETYPED = 2; // fish; a text that changes more at once is another drawing

const NO_INPUT = {
  text: null, // what the box holds, where that is not the drawing
  retyping: false, // that text is the drawing's own, edited by hand
  request: null, // a text, files or an address that the server has yet to read
  queued: [], // the edits made since, which belong on top of what it reads
  undone: [], // what `queued` was before each Undo
  draft: null, // a board that waits for its shark
  error: "",
};

export const initial = (code, title) => ({
  // `id` names a drawing of the person's own through its edits. A board merely opened has none.
  now: { code, title, id: null },
  past: [], // an entry also has the `text` that stood unread in the box, if one did
  future: [],
  gesture: null, // edits of one gesture are one step to undo
  forgone: [], // the future that the gesture cut off
  answered: code, // the board that the figures on the page are about
  online: true,
  input: NO_INPUT,
  choices: "", // markup from the server: the boards of a paste that held several
  notice: null, // markup too; null leaves the one that the page came with
  view: { tool: "1", panning: false, route: false, opened: 0 },
});

export class Store {
  #listeners = [];
  #told;

  constructor(state) {
    this.state = state;
  }

  /** Listeners hear once of all that one event changes. */
  change(action) {
    this.state = action(this.state);
    queueMicrotask(() => this.#tell());
  }

  /** `listener` is given the state, and the one that it last saw. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  #tell() {
    const [state, before] = [this.state, this.#told];
    this.#told = state;
    if (state !== before) for (const listener of this.#listeners) listener(state, before);
  }
}

let decoded = {};

export function drawingOf({ now: { code } }) {
  if (decoded.code !== code) decoded = { code, drawing: decode(code) };
  return decoded.drawing;
}

const newId = () => Math.random().toString(36).slice(2);
const isSame = (a, b) => a.code === b.code && a.title === b.title;

export const asEntry = ({ now, input: { text, error, request } }) => (text !== null && (error || request) ? { ...now, text } : now);

export function fromEntry({ text, ...now }) {
  return { now, input: text === undefined ? NO_INPUT : { ...NO_INPUT, text, request: { text } } };
}

function step(state, now, gesture = null) {
  if (isSame(now, state.now)) return state;
  if (gesture && gesture === state.gesture) return { ...state, now };
  return { ...state, now, past: [...state.past.slice(1 - DEPTH), asEntry(state)], future: [], forgone: state.future, gesture, notice: "" };
}

/** A stroke makes a drawing one's own. An edit that takes fish away leaves that drawing as it was. */
export const edit = (change, gesture = null) => (state) => {
  const { input, now } = state;
  const before = drawingOf(state);
  const after = change(before);
  const id = gesture ? (now.id ?? newId()) : fishIn(after) >= fishIn(before) ? now.id : null;
  const next = step(input.request ? dropInput(state) : state, { ...now, code: encode(after), id }, gesture);
  return { ...next, input: input.request ? { ...input, queued: [...input.queued, [change, gesture]], undone: [] } : NO_INPUT };
};

/** Takes back a gesture that turned out to be something else, such as a pinch. */
export const cancel = (gesture) => (state) => {
  const input = { ...state.input, queued: state.input.queued.filter((entry) => entry[1] !== gesture) };
  if (state.gesture !== gesture) return { ...state, input };
  return { ...state, ...fromEntry(state.past.at(-1)), ...(input.request && { input }), past: state.past.slice(0, -1), future: state.forgone, gesture: null };
};

/** `own` is for a board that the person had made, which is kept as a drawing is. */
export const open = (code, title = "", own = false) => (state) => ({
  ...step(state, { code, title, id: own ? newId() : null }),
  input: NO_INPUT,
  view: { ...state.view, opened: state.view.opened + 1 },
});

export const retitle = (title) => (state) => step(state, { ...state.now, title, id: state.now.id ?? newId() }, "title");

/** With `input`, a request goes on waiting. Without, its text is put away with the board. */
function travel(state, from, to, input = null) {
  if (!state[from].length) return input ? { ...state, input } : state;
  const moved = { [from]: state[from].slice(0, -1), [to]: [...state[to], input ? state.now : asEntry(state)] };
  return { ...state, ...moved, ...fromEntry(state[from].at(-1)), ...(input && { input }), gesture: null, notice: "" };
}

export function undo(state) {
  const { request, queued, undone, draft, error, text } = state.input;
  if (queued.length) return travel(state, "past", "future", { ...state.input, queued: withoutLastStep(queued), undone: [...undone, queued] });
  if (!request && !draft && (!error || text === null)) return travel(state, "past", "future");
  // A board that has not come yet is the last thing that was asked for.
  return { ...dropInput(state), future: draft || text === null ? state.future : [...state.future, asEntry(state)] };
}

export function redo(state) {
  const { request, undone } = state.input;
  return travel(state, "future", "past", request && undone.length ? { ...state.input, queued: undone.at(-1), undone: undone.slice(0, -1) } : null);
}

function withoutLastStep(queued) {
  const gesture = queued.at(-1)?.[1];
  return gesture ? queued.filter((entry) => entry[1] !== gesture) : queued.slice(0, -1);
}

export const set = (part, values) => (state) => ({ ...state, [part]: { ...state[part], ...values } });
export const merge = (values) => (state) => ({ ...state, ...values });
export const dropInput = merge({ input: NO_INPUT });

/** Typing on keeps the edits that wait for the text. Anything else is a new board, without them. */
export const ask = (request, { text = null, retyping = false, goesOn = false } = {}) => (state) => ({
  ...state,
  choices: "",
  input: { ...NO_INPUT, request, text, retyping, queued: goesOn ? state.input.queued : [] },
});

/** The board that a request came to. A text that is still being typed stays in the box. */
export const arrive = (code, title, notice, keepsText) => (state) => {
  const { text, retyping, queued, request } = state.input;
  const goesOn = retyping && state.now.id && fishChanged(drawingOf(state), decode(code)) <= MOST_RETYPED;
  const take = retyping ? (from) => step(from, { ...from.now, code, id: goesOn ? from.now.id : newId() }) : open(code, title, request.typed);
  const next = queued.reduce((sofar, entry) => edit(...entry)(sofar), { ...take(dropInput(state)), gesture: null });
  return { ...next, notice, input: keepsText && !queued.length ? { ...NO_INPUT, text, retyping: true } : NO_INPUT };
};
