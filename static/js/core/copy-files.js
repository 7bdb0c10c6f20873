// Copying a text or a picture that the server makes on request.
import { copy } from "./clipboard.js";
import { request } from "./requests.js";
import { toast } from "./toast.js";

/**
 * Copies the file at `url`, of the type "text/plain" or "image/png". `refused` is said where the
 * browser takes no picture, as on a plain-http address.
 */
export async function copyFile(url, type, refused) {
  const file = request(url).then(async (response) => new Blob([await response.blob()], { type }));
  try {
    // Safari lets a page write only during the click itself, so it is handed the promise.
    await navigator.clipboard.write([new ClipboardItem({ [type]: file })]);
    toast.say("copied");
  } catch {
    const blob = await file.catch(() => null);
    if (!blob) toast.say("unreachable");
    else if (type === "text/plain") copy(await blob.text());
    else toast.show(refused);
  }
}

document.addEventListener("click", ({ target }) => {
  const { copyPicture, refused } = target.closest("button")?.dataset ?? {};
  if (copyPicture) copyFile(copyPicture, "image/png", refused);
});
