// Starts every player on a page. Until its data has come, a player's step links are plain links.
import "../site.js";
import { address, publish, setQuery } from "../core/address.js";
import "../core/copy-files.js";
import { enableLegends } from "../core/legend.js";
import { requestJson } from "../core/requests.js";
import { enableMealLog } from "./meal-log.js";
import { Player } from "./player.js";
import { Track } from "./track.js";

const loadTrack = async (element) => new Track(element, await requestJson(element.dataset.steps));

function followWithAddress(player) {
  player.root.addEventListener("second", () => {
    setQuery(address, "t", String(player.time));
    publish({ lazily: player.playing });
    for (const link of document.querySelectorAll("a[data-at-time]"))
      setQuery(link, "t", String(player.time));
  });
}

/** Gives the player, or null if its data did not load. */
export async function startPlayer(root) {
  const elements = root.dataset.steps ? [root] : [...root.querySelectorAll("[data-steps]")];
  let tracks;
  try {
    tracks = await Promise.all(elements.map(loadTrack));
  } catch {
    root.querySelector("[data-failed]").hidden = false;
    return null;
  }
  const player = new Player(root, tracks);
  enableMealLog(player);
  if ("main" in root.dataset && !root.closest("#result")) followWithAddress(player);
  return player;
}

enableLegends();

/** A promise for each player that the page came with. */
export const players = [...document.querySelectorAll("[data-player]")].map(startPlayer);
