// The editor's one state, and the one way to change it. An action is a pure function of the state.
import { decode, encode } from "../shared/codes.js";
import { fishIn } from "./drawing.js";

const DEPTH = 300;

const NO_INPUT = {
  text: null, // what the box holds, where that is not the drawing
  retyping: false, // that text is the drawing's own, edited by hand
  request: null, // a text, files or an address that the server has yet to read
  queued: [], // the edits made since, which belong on top of what it reads
  draft: null, // a board that waits for its shark
  error: "",
};

export const initial = (code, title) => ({
  // `id` names a drawing of the person's own through its edits. A board merely opened has none.
  now: { code, title, id: null },
  past: [],
  future: [],
  gesture: null, // edits of one gesture are one step to undo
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

function step(state, now, gesture = null) {
  if (isSame(now, state.now)) return state;
  const past = gesture && gesture === state.gesture ? state.past : [...state.past.slice(1 - DEPTH), state.now];
  return { ...state, now, past, future: [], gesture, notice: "" };
}

/** An edit that is no stroke and takes fish away starts another drawing, so the old one is kept. */
export const edit = (change, gesture = null) => (state) => {
  const { input } = state;
  const before = drawingOf(state);
  const after = change(before);
  const goesOn = state.now.id && (gesture || fishIn(after) >= fishIn(before));
  const next = step(state, { ...state.now, code: encode(after), id: goesOn ? state.now.id : newId() }, gesture);
  return { ...next, input: input.request ? { ...input, queued: [...input.queued, [change, gesture]] } : NO_INPUT };
};

/** Takes back a gesture that turned out to be something else, such as a pinch. */
export const cancel = (gesture) => (state) => {
  const input = { ...state.input, queued: state.input.queued.filter((entry) => entry[1] !== gesture) };
  if (state.gesture !== gesture) return { ...state, input };
  return { ...state, input, now: state.past.at(-1), past: state.past.slice(0, -1), gesture: null };
};

/** `own` is for a board that the person had made, which is kept as a drawing is. */
export const open = (code, title = "", own = false) => (state) => ({
  ...step(state, { code, title, id: own ? newId() : null }),
  input: NO_INPUT,
  view: { ...state.view, opened: state.view.opened + 1 },
});

export const retitle = (title) => (state) => step(state, { ...state.now, title, id: state.now.id ?? newId() }, "title");

const travel = (from, to) => (state) => {
  const { input } = state;
  // A board that has not come yet is the last thing that was asked for.
  if (input.draft || (input.request && !input.queued.length) || !state[from].length) return { ...state, input: NO_INPUT };
  const moved = { now: state[from].at(-1), [from]: state[from].slice(0, -1), [to]: [...state[to], state.now] };
  const queued = from === "past" ? withoutLastStep(input.queued) : [];
  return { ...state, ...moved, gesture: null, notice: "", input: input.request && from === "past" ? { ...input, queued } : NO_INPUT };
};

function withoutLastStep(queued) {
  const gesture = queued.at(-1)?.[1];
  return gesture ? queued.filter((entry) => entry[1] !== gesture) : queued.slice(0, -1);
}

export const undo = travel("past", "future");
export const redo = travel("future", "past");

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
  const { text, retyping, queued } = state.input;
  const retyped = () => step(state, { ...state.now, code, id: state.now.id ?? newId() });
  const arrived = { ...(retyping ? retyped() : open(code, title)(state)), gesture: null, input: NO_INPUT };
  const next = queued.reduce((sofar, entry) => edit(...entry)(sofar), arrived);
  return { ...next, notice, input: keepsText && !queued.length ? { ...NO_INPUT, text, retyping } : NO_INPUT };
};
