// Ticking boards to make a set of them, in the order in which they were ticked.
import { findDocument, newId, writeDocument } from "../library/documents.js";
import { linkTo } from "../library/links.js";
import { encodeSet } from "../core/codes.js";
import { toast } from "../core/toast.js";

const PICKER = "[data-picker]";

/** Returns a picker's ticked items in order. One that has no number yet was ticked last. */
function tickedItems(picker) {
  const placeOf = (item) => item.dataset.place ?? Number.MAX_SAFE_INTEGER;
  return [...picker.querySelectorAll("li:has(:checked)")].sort((a, b) => placeOf(a) - placeOf(b));
}

const tickedBoards = (picker) =>
  tickedItems(picker).map(({ dataset }) => ({ code: dataset.code, title: dataset.name }));

export function numberTicks(picker) {
  const items = tickedItems(picker);
  for (const item of picker.querySelectorAll("[data-place]")) delete item.dataset.place;
  for (const [at, item] of items.entries()) item.dataset.place = at + 1;
  picker.querySelector(".maker")?.toggleAttribute("data-ticked", items.length > 0);
}

/** Returns how many boards must go from the end for the rest to fit one link. */
export function excess(members, { boards, length }, task) {
  let fitting = Math.min(members.length, boards);
  while (fitting && encodeSet(members.slice(0, fitting), task).length > length) fitting--;
  return members.length - fitting;
}

/** Keeps the ticked boards as a set, and goes to its page. */
function makeSet(button) {
  const picker = button.closest(PICKER);
  const members = tickedBoards(picker);
  const tooMany = excess(members, button.dataset);
  if (!members.length) return toast.show(button.dataset.none);
  if (tooMany) return toast.show(button.dataset.tooBig.replace("{}", tooMany));
  const content = { code: encodeSet(members) };
  const set = findDocument("set", content, "") ?? { id: newId(), kind: "set", title: "", content };
  writeDocument(set);
  location.assign(linkTo(set));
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
