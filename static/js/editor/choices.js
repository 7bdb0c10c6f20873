// The list of a paste that held several boards.
import { route } from "../core/address.js";
import { requestText } from "../core/requests.js";
import { thumbnailOf } from "../core/thumbnails.js";
import { enableTicking, numberTicks } from "../sets/ticking.js";
import { open } from "./state.js";

const list = document.getElementById("reading");

/** In a huge paste the server leaves some answers out; each is fetched as its board scrolls in. */
async function fetchAnswer({ target }) {
  const answer = target.parentNode.querySelector("b");
  if (answer?.textContent !== "…") return;
  const path = route(`/p/${target.closest("li").dataset.code}.out`);
  answer.textContent = (await requestText(path).catch(() => "…")).trim();
}

function showChoices(markup) {
  list.innerHTML = markup;
  for (const item of list.querySelectorAll("li")) {
    item.querySelector("img").src = thumbnailOf(item.dataset.code);
  }
  numberTicks(list);
  if (markup) list.scrollIntoView({ block: "nearest" });
}

export function enableChoices(store) {
  enableTicking();

  function show({ choices, now }, before) {
    if (choices !== before?.choices) showChoices(choices);
    list.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    if (now.draft) return;
    list.querySelector(`[data-code="${now.code}"] button`)?.setAttribute("aria-pressed", "true");
  }

  show(store.state);
  store.listen(show);
  list.addEventListener("click", ({ target }) => {
    const choice = target.closest(".choices button")?.parentNode.dataset;
    if (choice) store.change(open(choice.code, choice.name));
  });
  list.addEventListener("load", fetchAnswer, true);
}
