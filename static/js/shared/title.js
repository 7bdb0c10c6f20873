// The board's title, which lives in the address.
import { address, publish, setQuery } from "./address.js";

const MOST_CHARACTERS = 80;

export const title = () => address.searchParams.get("title") ?? "";

/** The title of a pasted link, if the text is one. */
export function titleIn(text) {
  const query = text.trim().match(/^\S*\/p\/[^\s?]+\?([^\s#]+)/)?.[1];
  return [...(new URLSearchParams(query).get("title") ?? "")].slice(0, MOST_CHARACTERS).join("");
}

/** Shows it everywhere, and fires "title" on the document. */
export function setTitle(text) {
  setQuery(address, "title", text);
  publish();
  for (const link of document.querySelectorAll("a[data-follows]")) setQuery(link, "title", text);
  const heading = document.querySelector("[data-title]");
  heading.className = text ? "board-title" : "unseen";
  heading.textContent = text || heading.dataset.title;
  document.title = [text, heading.dataset.title, "Baby Shark"].filter(Boolean).join(" · ");
  document.dispatchEvent(new Event("title"));
}
