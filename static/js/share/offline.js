// Starts the replay that opens from disk.
import { enableMealLog } from "../replay/meal-log.js";
import { Player } from "../replay/player.js";
import { Track } from "../replay/track.js";
import { enableLegends } from "../core/legend.js";
import { enableZoom } from "../core/zoom.js";

const page = document.querySelector("[data-player]");
const stepData = JSON.parse(document.getElementById("steps").textContent);
enableMealLog(new Player(page, [new Track(page, stepData)]));
enableLegends();
enableZoom();
