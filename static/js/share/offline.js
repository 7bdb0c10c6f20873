// Starts the file that opens from disk.
import { ignoreRepeatedClicks } from "../core/once.js";
import { enableZoom } from "../core/zoom.js";
import { worksheetScreens } from "../sets/offline-worksheet.js";
import { enableViewer } from "./viewer.js";

/** Answers a puzzle as the server would, from what webapp/puzzles/answers.py put into the file. */
function askerFor(_code, { swims, misses, hints }) {
  return {
    swim(cells) {
      const [moves, wanted, miss] = swims.find((each) => each[3].includes(cells)) ?? swims[0];
      return { moves, wanted, miss: misses[miss] };
    },
    hints: (count) => hints[count - 1] ?? hints.at(-1),
  };
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-opens]")) document.getElementById("help").showModal();
});
enableZoom();
ignoreRepeatedClicks();
enableViewer({ askerFor, screens: worksheetScreens() });
