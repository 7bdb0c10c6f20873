// Whether a source is a later version of another, or an unrelated program.

const linesOf = (source) => new Set(source.split("\n").map((line) => line.replace(/\s/g, "")));

/** Whether the two have more than half of all their lines in common. */
export function isSameProgram(one, other) {
  const [first, second] = [linesOf(one), linesOf(other)];
  const shared = [...first].filter((line) => second.has(line)).length;
  return 2 * shared > first.size + second.size - shared;
}
