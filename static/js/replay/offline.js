// Starts the replay that opens from disk. The server inlines these modules and drops the imports.
import { enableMealLog } from "./meal-log.js";
import { Player } from "./player.js";
import { Track } from "./track.js";
import { enableLegends } from "../shared/legend.js";
import { enableZoom } from "../shared/zoom.js";

const page = document.querySelector("[data-player]");
const stepData = JSON.parse(document.getElementById("steps").textContent);
enableMealLog(new Player(page, [new Track(page, stepData)]));
enableLegends();
enableZoom();
