import { toast } from "./toast.js";

/** Copies through a selection, the only way on a plain-http address, and returns whether it did. */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.style.cssText = "position: fixed; top: 0; opacity: 0";
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused.focus({ preventScroll: true });
  return copied;
}

/** Copies the text and says so. Call it during the click itself, or Safari refuses. */
export async function copy(text, confirmation) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  if (copied && confirmation) toast.show(confirmation);
  else toast.say(copied ? "copied" : "copyFailed");
}
