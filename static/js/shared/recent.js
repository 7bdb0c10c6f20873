// Recent boards, kept in the browser. docs/link-format.md has the stored format.
import { root } from "./address.js";

const KEY = "babyshark.recent";
const VERSION = 1;
const MOST = 18;

const isBoard = (entry) => /^[0-9A-Za-z]+$/.test(entry?.code ?? "");

export const thumbnailOf = (code) => `${root}/p/${code}/thumb.svg`;

/** Newest first. Empty where storage is blocked. */
export function recentBoards() {
  try {
    return JSON.parse(localStorage.getItem(KEY)).boards.filter(isBoard);
  } catch {
    return [];
  }
}

/** Puts a board first, in place of `replaced`: an earlier state of the same drawing. */
export function remember(code, title, replaced) {
  const others = recentBoards().filter((entry) => entry.code !== code && entry.code !== replaced);
  const boards = [{ code, title }, ...others].slice(0, MOST);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, boards }));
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
    item.dataset.code = code;
    item.append(...wrap(image, board, at));
    return item;
  });
  list.replaceChildren(...items);
}
