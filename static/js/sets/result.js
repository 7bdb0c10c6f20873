// The last page of a worksheet.
import { enableSigning } from "./signing.js";
import { Turn } from "./turns.js";
import { isLeaving, turn } from "./worksheet.js";

if (!isLeaving) enableSigning(turn, document.getElementById("summary").dataset.result);
document.getElementById("again").addEventListener("click", () => Turn.begin(turn.sheet));
