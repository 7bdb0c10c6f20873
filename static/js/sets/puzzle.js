// A puzzle in a worksheet. The turn comes first, since it says whose attempt the game goes on with.
import "./worksheet.js";
import "../puzzles/page.js";
