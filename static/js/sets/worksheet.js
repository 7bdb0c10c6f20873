// What every page of a worksheet does: it keeps the answers that its address holds, and the bare
// link leads on to where the member left off.
import "../shared/site.js";
import { address, setQuery } from "../shared/address.js";
import { Stored } from "../shared/storage.js";
import { Turn } from "./turns.js";

const { sheet, answers: written } = document.getElementById("worksheet").dataset;
const answers = JSON.parse(written);
const tabsTurn = new Stored("babyshark.sitting", { version: 1, area: "sessionStorage" });

const isBareLink = !address.searchParams.has("results") && !address.searchParams.has("program");
const isRevisit = Boolean(history.state?.turn);

/** An older page stays with its own turn, so that it never hands its answers to the next person. */
function turnOfPage() {
  if (isRevisit) return new Turn(sheet, history.state.turn);
  const sitting = tabsTurn.read();
  return sitting?.sheet === sheet && !isBareLink ? new Turn(sheet, sitting.id) : Turn.latest(sheet);
}

export const turn = turnOfPage();

history.replaceState({ turn: turn.id }, "");
addEventListener("pageshow", () => tabsTurn.write({ sheet, id: turn.id }));
tabsTurn.write({ sheet, id: turn.id });
turn.add({ answers });

const given = turn.progress.answers.map((answer) => answer.given);
const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
if (isBareLink && !isBack && given.length > answers.length) {
  const onward = new URL(address);
  setQuery(onward, "results", given.join("-"));
  location.replace(onward);
}
