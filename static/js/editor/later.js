// Dialogs whose script is left out of the first load. They need the server anyway.
import { toast } from "../shared/toast.js";

/** On each click of the button, gives the module at `path` to `use`. The first click loads it. */
export function onClickWith(button, path, use) {
  let failures = 0;
  button.addEventListener("click", async () => {
    // A browser remembers an import that failed, so each new try needs another address.
    const module = await import(failures ? `${path}?try=${failures}` : path).catch(() => null);
    if (module) return use(module);
    failures++;
    toast.say("unreachable");
  });
}
