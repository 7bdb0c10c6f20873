// Ticking boards to make a set of them, in the order in which they were ticked.
import { readDocument } from "../library/documents.js";
import { MOST_MEMBERS } from "../library/sets.js";
import { toast } from "../core/toast.js";
import { goToSet, keepSet } from "./keeping.js";

const PICKER = "[data-picker]";

/** Returns a picker's ticked items in order. One that has no number yet was ticked last. */
function tickedItems(picker) {
  const placeOf = (item) => item.dataset.place ?? Number.MAX_SAFE_INTEGER;
  return [...picker.querySelectorAll("li:has(:checked)")].sort((a, b) => placeOf(a) - placeOf(b));
}

/** An item is a board that a paste or an order gave, or a document with its notes. */
function memberOf({ dataset: { id, code, name } }) {
  return { code, title: name, ...(id && readDocument(id)?.content) };
}

export function numberTicks(picker) {
  const items = tickedItems(picker);
  for (const item of picker.querySelectorAll("[data-place]")) delete item.dataset.place;
  for (const [at, item] of items.entries()) item.dataset.place = at + 1;
  picker.querySelector(".maker")?.toggleAttribute("data-ticked", items.length > 0);
}

/** Keeps the ticked boards as a set, and goes to its page. */
function makeSet(button) {
  const members = tickedItems(button.closest(PICKER)).map(memberOf);
  if (!members.length) toast.show(button.dataset.none);
  else if (members.length > MOST_MEMBERS) toast.show(button.dataset.full);
  else goToSet(keepSet({ members }));
}

export function enableTicking() {
  document.addEventListener("change", ({ target }) => {
    if (target.closest(PICKER)) numberTicks(target.closest(PICKER));
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-set]");
    if (button) makeSet(button);
  });
}
