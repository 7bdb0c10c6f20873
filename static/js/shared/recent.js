// Recent boards, kept in the browser. docs/link-format.md has the stored format.
import { root } from "./address.js";

const KEY = "babyshark.recent";
const VERSION = 2;
const [MOST_OWN, MOST_OPENED] = [60, 12]; // counted apart, so that browsing pushes out no drawing

const isBoard = (entry) => /^[0-9A-Za-z]+$/.test(entry?.code ?? "");

export const thumbnailOf = (code) => `${root}/p/${code}/thumb.svg`;

function stored() {
  try {
    const { version, boards } = JSON.parse(localStorage.getItem(KEY));
    // Version 1 did not tell drawings from other boards, so all are kept as drawings.
    return boards.filter(isBoard).map((entry) => (version === 1 ? { ...entry, id: entry.code } : entry));
  } catch {
    return []; // storage is blocked, or holds nothing
  }
}

const entryFor = (boards, code) => boards.find((entry) => entry.code === code && entry.id) ?? boards.find((entry) => entry.code === code);

/** Newest first, each board once. A person's own drawing has an `id`. */
export function recentBoards() {
  const boards = stored();
  return boards.filter((entry) => entry === entryFor(boards, entry.code));
}

/** Puts a board first. A drawing replaces its own earlier state, and nothing else. */
export function remember({ code, title, id }) {
  const all = stored();
  const known = entryFor(all, code);
  const first = id ? { code, title, id } : known?.id ? known : { code, title: title || (known?.title ?? "") };
  const boards = [first, ...all.filter((entry) => (first.id ? entry.id !== first.id : entry.code !== code))];
  const kept = new Set([...boards.filter((entry) => entry.id).slice(0, MOST_OWN), ...boards.filter((entry) => !entry.id).slice(0, MOST_OPENED)]);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, boards: boards.filter((entry) => kept.has(entry)) }));
  } catch {
    // Storage is blocked or full: the address still holds the board.
  }
}

/** Fills a list with a thumbnail for each board; `wrap` gives what goes in its item. */
export function listBoards(list, boards, wrap) {
  const items = boards.map((board, at) => {
    const { code, title } = board;
    const image = Object.assign(new Image(), { className: "thumb", loading: "lazy" });
    image.src = thumbnailOf(code);
    image.alt = image.title = title || list.dataset.label.replace("{}", at + 1);
    const item = document.createElement("li");
    Object.assign(item.dataset, { code, name: title ?? "" });
    item.append(...wrap(image, board, at));
    return item;
  });
  list.replaceChildren(...items);
}
