// A short message that goes away by itself.
const element = document.getElementById("toast");
let timer;

export const toast = {
  show(text) {
    // An open dialog covers, and mutes, everything outside it.
    const host = document.querySelector("dialog[open]") ?? document.body;
    if (element.parentNode !== host) host.append(element);
    element.textContent = text;
    clearTimeout(timer);
    const readingMs = 1500 + 60 * text.length;
    timer = setTimeout(() => element.replaceChildren(), readingMs);
  },
  /** Shows one of the sentences that the page carries, translated, on the element. */
  say(name) {
    this.show(element.dataset[name]);
  },
};
