// The buttons that download and restore a backup, and what the page says of them.
import { enableFiles } from "../core/files.js";
import { Stored } from "../core/storage.js";
import { backupText, Refusal, restore } from "./backup.js";
import { saveFile } from "./downloads.js";
import { dateOf } from "./versions.js";

const LARGEST_FILE = 32 * 1024 * 1024; // several times what any browser's storage holds

const $ = (id) => document.getElementById(id);
const says = JSON.parse($("restored").dataset.words);
const lastBackup = new Stored("babyshark.backup", { version: 1 });

function showLastBackup() {
  const at = lastBackup.read()?.at;
  $("last-backup").textContent = at ? says.last.replace("{}", dateOf(at)) : says.never;
}

function say(text, className) {
  Object.assign($("restored"), { textContent: text, className, hidden: false });
  $("restored").scrollIntoView({ block: "nearest" });
}

async function restoreFile(file) {
  try {
    if (file.size > LARGEST_FILE) throw new Refusal("foreign");
    const { added, hasProgress } = restore(await file.text().catch(() => ""));
    const told = [added && says.added.replace("{}", added), hasProgress && says.progress];
    say(told.filter(Boolean).join(" ") || says.nothing, "note");
  } catch (error) {
    // A browser that refuses storage throws as soon as it is touched.
    const cause = error instanceof Refusal ? error.message : "no-room";
    say(`${file.name}: ${says[cause]}`, "error");
  }
}

/** `onRestored` is called after each file, to show what the library now holds. */
export function enableBackups(onRestored) {
  async function restoreFiles(files) {
    for (const file of files) await restoreFile(file);
    onRestored();
  }

  $("backup").addEventListener("click", () => {
    const day = new Date().toLocaleDateString("sv"); // as 2027-01-31
    saveFile(`babyshark-backup-${day}.json`, backupText(), "application/json");
    lastBackup.write({ at: Date.now() });
    showLastBackup();
  });
  enableFiles($("choose-backup"), $("restore"), restoreFiles);
  showLastBackup();
  navigator.storage?.persist?.().then((isPromised) => {
    $("may-be-cleared").hidden = isPromised;
  });
}
