// A board in a worksheet: its question, or its replay.
import "./worksheet.js";
import "../replay/players.js";
