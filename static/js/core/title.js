// The board's title, which lives in the address.
import { address, publish, setQuery } from "./address.js";

export const title = () => address.searchParams.get("title") ?? "";

/** Names the browser's tab after a title, which may be empty, and the kind of page. */
export function nameTab(text, page) {
  document.title = [text, page, "Baby Shark"].filter(Boolean).join(" · ");
}

export function showTitle(text) {
  if (text !== title()) {
    setQuery(address, "title", text);
    publish();
  }
  for (const link of document.querySelectorAll("a[data-follows]")) setQuery(link, "title", text);
  const heading = document.querySelector("[data-title]");
  heading.className = text || "stays" in heading.dataset ? "board-title" : "unseen";
  heading.textContent = text || heading.dataset.title;
  nameTab(text, heading.dataset.title);
}
