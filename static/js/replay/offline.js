// Starts the replay that opens from disk. The server inlines these modules and drops the imports.
import { enableMealLog } from "./meal-log.js";
import { Player, Track } from "./player.js";
import { enableZoom } from "../shared/zoom.js";

const page = document.querySelector("[data-player]");
const stepData = JSON.parse(document.getElementById("steps").textContent);
enableMealLog(new Player(page, [new Track(page, stepData)]));
enableZoom();
