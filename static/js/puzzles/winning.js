// The words for a win, which say nothing of the solution.
const LONGEST_ROW = 10; // of misses

/** Returns how an attempt was won. `words` has the sentences. */
export function howWon({ tries, hints, shown }, words) {
  if (shown) return words.shown;
  const solved = tries > 1 ? words.tries.replace("{}", tries) : words.first;
  if (!hints) return solved;
  return `${solved} ${hints > 1 ? words.hints.replace("{}", hints) : words.hint}`;
}

/** Returns the line to send back: a drop for each miss, a shark for the win, and the puzzle. */
export function boastOf(attempt, words, { name, address }) {
  const drops = "💧".repeat(Math.min(Math.max(attempt.tries - 1, 0), LONGEST_ROW));
  return `${drops}🦈 Baby Shark · ${name} · ${howWon(attempt, words)} ${address}`.trim();
}
