// A drawing's undo history, of the board and the text box together.
const DEPTH = 300;

/** Returns an entry of the history: all that Undo brings back. */
export const entry = ({ code }) => ({
  code,
  text: null, // what the box holds, where that is not the board's own text
  isRead: false, // whether the board was read from that text
  retyping: false, // whether that text began as the board's own, and was edited by hand
  request: null, // a text, files or an address that the server has yet to read
  queued: [], // the edits made since the request, which belong on top of the board that it gives
  draft: null, // a board that was read, and waits for its shark
  choices: "", // markup from the server: the boards of a text that held several
  error: "",
});

/** Whether the box holds a text that has not become the board, such as half of one. */
export const hasUnreadText = ({ text, isRead }) => text !== null && !isRead;

/** Puts an entry on show. Any change to the board makes the drawing the person's own. */
export const showing = (state, now) => ({
  ...state,
  now,
  own: state.own || now.code !== state.now.code,
});

/** Makes `now` the present. The steps of one `gesture`, such as a stroke, are undone together. */
export function step(state, now, gesture = null) {
  if (gesture && gesture === state.gesture) return showing(state, now);
  const { past, future, own } = state;
  // A text that was read lives on as its board, once the box has moved on.
  const left = state.now.isRead && now.text === null ? entry(state.now) : state.now;
  return {
    ...showing(state, now),
    past: [...past.slice(1 - DEPTH), left],
    future: [],
    gesture,
    beforeGesture: { now: state.now, past, future, own },
    notice: "",
  };
}

/** Takes back a gesture that turned out to be something else, such as a pinch, leaving no trace. */
export const cancel = (gesture) => (state) =>
  state.gesture === gesture ? { ...state, ...state.beforeGesture, gesture: null } : state;

/** Moves one step from the list `from` to the list `to`. */
function travel(state, from, to, gesture) {
  const now = state[from].at(-1);
  if (!now) return state;
  return {
    ...showing(state, now),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], state.now],
    gesture,
    choices: now.choices || state.choices,
    notice: "",
  };
}

export const undo = (state) => travel(state, "past", "future", "undo");
export const redo = (state) => travel(state, "future", "past", "redo");
