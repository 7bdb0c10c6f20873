// Small pictures of boards.
import { root } from "./address.js";

const RETRY_MS = 2000;

/** Returns the address of a board's picture. A puzzle's code starts with X. */
export const thumbnailOf = (code) => `${root}/${code[0] === "X" ? "c" : "p"}/${code}/thumb.svg`;

/** Returns an image of the board, for a place that names it in words. */
export function thumbnail(code) {
  const image = Object.assign(new Image(), { className: "thumb", loading: "lazy", alt: "" });
  return Object.assign(image, { src: thumbnailOf(code) });
}

/** Asks again for each thumbnail that failed to load, for as long as it is on the page. */
export function retryFailedThumbnails() {
  function retry({ target: image }) {
    if (!image.matches("img.thumb")) return;
    setTimeout(() => {
      if (image.isConnected) image.setAttribute("src", image.src);
    }, RETRY_MS);
  }
  document.addEventListener("error", retry, { capture: true });
}
