// Runs before a program, and makes this runtime look like the real judge's: Node.js 16 on Linux.
const typedArrays = Object.getPrototypeOf(Int8Array.prototype);
const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const NEWER = [
  [globalThis, "structuredClone Iterator"],
  [Array, "fromAsync"],
  [Array.prototype, "findLast findLastIndex toReversed toSorted toSpliced with"],
  [typedArrays, "findLast findLastIndex toReversed toSorted with"],
  [iterators, "drop every filter find flatMap forEach map reduce some take toArray"],
  [Map, "groupBy"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [Math, "sumPrecise"],
  [Object, "groupBy"],
  [Promise, "try withResolvers"],
  [Set.prototype, "difference intersection symmetricDifference union"],
  [Set.prototype, "isDisjointFrom isSubsetOf isSupersetOf"],
  [String.prototype, "isWellFormed toWellFormed"],
];

// Node.js sets these up at their first use, for the platform that it then sees.
void [process.stdin, process.stdout, process.stderr, require("node:readline")];
Object.defineProperty(process, "platform", { value: "linux" });
require("node:os").platform = () => "linux";
process.env = {};

for (const [owner, names] of NEWER) {
  for (const name of names.split(" ")) delete owner[name];
}
