// Keeps a fragment from the server up with the page. htmx sends the requests and swaps the answers
// in, and the element's `hx-sync` says what a request does while an earlier one is under way.
const RETRY_MS = 500;
const BUSY_OR_AWAY = [429, 502, 503, 504];

/**
 * Returns a function to call whenever the page has changed. A server that is away is asked again.
 *
 * - `wanted()` is called just as a request goes out. It gives `{ path, body }`, with anything else
 *   that the other functions need, or null if there is nothing to ask. With a body it is a POST.
 * - `isOutdated(asked)` says that the page has moved on from that request, whose answer is dropped.
 * - `isAnswer(response)` is false for a response that means that the server is away.
 * - `onAnswer(asked, markup)` comes after the swap, and `onAway(asked)` before each retry.
 */
export function follow(element, { wanted, onAnswer, onAway, ...rules }) {
  const { isOutdated = () => false, isAnswer = isFromOurServer } = rules;
  let retry;

  function update() {
    clearTimeout(retry);
    htmx.ajax("GET", "", { source: element, isFollowing: true });
  }

  function on(stage, listener) {
    element.addEventListener(`htmx:${stage}:request`, (event) => {
      if (event.target === element) listener(event.detail.ctx, event);
    });
  }

  on("before", (context, event) => {
    context.asked = wanted();
    if (!context.asked) return event.preventDefault();
    const { path, body } = context.asked;
    Object.assign(context.request, { action: path, method: body ? "POST" : "GET", body });
  });
  on("after", ({ asked, response }, event) => {
    if (isOutdated(asked) || !isAnswer(response)) event.preventDefault();
  });
  on("finally", (context) => {
    const { asked, status, text } = context;
    if (!asked || wasReplaced(context) || isOutdated(asked)) return;
    if (status === "swapped") return onAnswer(asked, text);
    retry = setTimeout(update, RETRY_MS);
    onAway?.(asked);
  });
  return update;
}

const isFromOurServer = ({ status }) => !BUSY_OR_AWAY.includes(status);

/** Whether htmx ended a request because a later one took its place. */
export const wasReplaced = ({ request: { signal } }) =>
  signal.aborted && signal.reason !== "timeout";
