// The taps of a JavaScript source. webapp/judge/tapping.py says what each writes.
const fs = require("fs");

const cap = Number(process.env.BABYSHARK_CAP);
const taps = fs.openSync("taps.txt", "w");
const [reports, rounds, records] = [0, 1, 2].map(() => new Float64Array(4096));
let ticks = 0;

function value(site, thing) {
  if (reports[site] >= cap) return;
  const plain = thing?.constructor === Object ? Object.values(thing) : thing;
  const parts = !Array.isArray(plain) ? [plain] : plain.length <= 6 ? plain : [];
  const numbers = parts.filter(Number.isSafeInteger);
  if (!numbers.length) return;
  reports[site]++;
  fs.writeSync(taps, `${site} ${ticks} ${numbers.join(" ")}\n`);
}

globalThis.babyshark = {
  value,
  enter(site) {
    rounds[site] = 0;
  },
  tick(site) {
    ticks++;
    if (++rounds[site] !== (records[site] || 256)) return;
    records[site] = 2 * rounds[site];
    value(site, rounds[site]);
  },
};
