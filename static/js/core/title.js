// The board's title, which lives in the address.
import { address, publish, setQuery } from "./address.js";

export const title = () => address.searchParams.get("title") ?? "";

export function showTitle(text) {
  if (text !== title()) {
    setQuery(address, "title", text);
    publish();
  }
  for (const link of document.querySelectorAll("a[data-follows]")) setQuery(link, "title", text);
  const heading = document.querySelector("[data-title]");
  heading.className = text || "stays" in heading.dataset ? "board-title" : "unseen";
  heading.textContent = text || heading.dataset.title;
  document.title = [text, heading.dataset.title, "Baby Shark"].filter(Boolean).join(" · ");
}
