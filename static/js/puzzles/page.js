// A puzzle on a page of its own, or in a worksheet.
import "../site.js";
import { setQuery } from "../core/address.js";
import { showTitle, title } from "../core/title.js";
import { toast } from "../core/toast.js";
import { openShare } from "../share/dialog.js";
import { askServer } from "./asking.js";
import { startGame } from "./game.js";
import { keepPuzzle } from "./kept.js";

const $ = (id) => document.getElementById(id);
const { code } = $("game").dataset;

// A worksheet's links carry the tries of a win. Seeing the solution is none.
$("game").addEventListener("attempt", ({ detail: { solved, shown, tries } }) => {
  for (const link of document.querySelectorAll("a[data-reports]")) {
    if (solved && !shown) setQuery(link, "total", tries);
  }
});
$("keep")?.addEventListener("click", () => {
  if (keepPuzzle({ code, title: title() })) toast.show($("keep").dataset.kept);
});
$("share-button")?.addEventListener("click", () => {
  openShare({ kind: "puzzle", title: title(), content: { code } }, showTitle);
});
startGame(askServer(code));
