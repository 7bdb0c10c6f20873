// Boards and sets as they stand in a link, as solver/formats/ writes them: see docs/link-format.md.
// With this the page names its drawing at once, whether or not the server is there.
// A drawing is { n, cells, size, eaten }, where `cells` is a string of digits, row by row.
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const [PAIRS, RUNS, PLACES, SIDES, PRIME] = [48, 14, 4096, 63, 238321];

function spell(number, places = 0) {
  let text = "";
  for (let left = BigInt(number); left; left /= 62n) text = DIGITS[left % 62n] + text;
  return text.padStart(places, "0");
}

const checkOf = (text) => spell([...text].reduce((sum, digit) => (sum * 62 + DIGITS.indexOf(digit)) % PRIME, 0), 3);
const run = (length) => (length ? run(Math.floor((length - 1) / RUNS)) + DIGITS[PAIRS + ((length - 1) % RUNS)] : "");

export function encode({ n, cells, size, eaten }) {
  const start = (size * (size - 1)) / 2 - 1 + eaten;
  const header = (start * PLACES + cells.indexOf("9")) * SIDES + n - 2;
  const pairs = `${cells.replace("9", "0")}0`.match(/../g).map(([left, right]) => DIGITS[7 * left + Number(right) - 1] ?? " ");
  const text = `Z${spell(header, 6)}${pairs.join("").replace(/ +/g, (water) => run(water.length))}`;
  return text + checkOf(text);
}

/** For a code that the server or `encode` gave: this checks nothing. */
export function decode(code) {
  const header = [...code.slice(1, 7)].reduce((sum, digit) => sum * 62 + DIGITS.indexOf(digit), 0);
  const n = (header % SIDES) + 2;
  const place = Math.floor(header / SIDES) % PLACES;
  const start = Math.floor(header / SIDES / PLACES);
  const size = Math.floor((1 + Math.sqrt(9 + 8 * start)) / 2);
  const fish = code.slice(7, -3).replace(/[m-z]+|./g, (token) => {
    const values = [...token].map((digit) => DIGITS.indexOf(digit) + 1);
    if (values[0] <= PAIRS) return values[0].toString(7).padStart(2, "0");
    return "00".repeat(values.reduce((sum, value) => sum * RUNS + value - PAIRS, 0));
  });
  return { n, cells: `${fish.slice(0, place)}9${fish.slice(place + 1, n * n)}`, size, eaten: start + 1 - (size * (size - 1)) / 2 };
}

/** Each member is { code, title }. */
export function encodeSet(members) {
  const numberOf = (text) => new TextEncoder().encode(text).reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
  const parts = ["Y", ...members.flatMap(({ code, title }) => (title ? [code, `T${spell(numberOf(title))}`] : [code]))];
  return [...parts, `E${checkOf(parts.join(""))}`].join("-");
}
