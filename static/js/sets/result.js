// The last page of a worksheet.
import { enableSigning } from "./signing.js";
import { Turn } from "./turns.js";
import { turn } from "./worksheet.js";

enableSigning(turn, document.getElementById("summary").dataset.result);
document.getElementById("again").addEventListener("click", () => Turn.begin(turn.sheet));
