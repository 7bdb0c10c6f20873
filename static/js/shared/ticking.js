// Ticking boards to make a set of them, in the order in which they were ticked.
import { route, setQuery } from "./address.js";
import { encodeSet } from "./codes.js";
import { toast } from "./toast.js";

const PICKER = "#share-set, #reading";

const ticked = (picker) => [...picker.querySelectorAll("li:has(:checked)")].sort((a, b) => (a.dataset.place ?? 1e6) - (b.dataset.place ?? 1e6));

export function numberTicks(picker) {
  const items = ticked(picker);
  for (const item of picker.querySelectorAll("[data-place]")) delete item.dataset.place;
  items.forEach((item, at) => (item.dataset.place = at + 1));
}

/** How many boards must go from the end for the rest to fit one link. */
export function excess(members, { boards, length }) {
  let fitting = Math.min(members.length, boards);
  while (fitting && encodeSet(members.slice(0, fitting)).length > length) fitting--;
  return members.length - fitting;
}

export function enableTicking() {
  document.addEventListener("change", ({ target }) => target.closest(PICKER) && numberTicks(target.closest(PICKER)));
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-set]");
    if (!button) return;
    const members = ticked(button.closest(PICKER)).map(({ dataset }) => ({ code: dataset.code, title: dataset.name }));
    const tooMany = excess(members, button.dataset);
    if (!members.length) return toast.show(button.dataset.none);
    if (tooMany) return toast.show(button.dataset.tooBig.replace("{}", tooMany));
    const url = new URL(route(`/set/${encodeSet(members)}`), location);
    setQuery(url, "title", "");
    location.assign(url);
  });
}
