// The line that a member sends back, with their name in it. docs/link-format.md has the format,
// and solver/formats/result_lines.py reads it.
import { checkOfText, spell } from "../core/codes.js";

const TIME_LENGTH = 7;

const asBytes = (text) =>
  [...new TextEncoder().encode(text)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`);

/** Returns a name in characters that no chat or export takes for its own. */
function escapedName(name) {
  const escapeOne = (char) => (char === " " ? "+" : asBytes(char).join(""));
  return name.normalize("NFKC").replace(/[^\p{L}\p{N}.-]/gu, escapeOne);
}

/** `result` is the worksheet's id, its marks and any stage, such as "21h OXN S7". */
export function resultLine({ result, name, member, time }) {
  const line = `R2 ${result} (${escapedName(name)}) ${member}${spell(time, TIME_LENGTH)}`;
  return `[${line}${checkOfText(line.replaceAll(" ", ""))}]`;
}

/** Ends the summary with the turn's line, and keeps both up with the name's field. */
export function enableSigning(turn, result) {
  const [field, summary] = ["member", "summary"].map((id) => document.getElementById(id));
  const unsigned = summary.value.replace(/\n\[R1 [^\n]*$/, "");

  function sign() {
    const { name, signed } = turn.progress;
    // The time is that of the last change, so that the same result gives the same line.
    const text = `${result} ${name}`;
    const time =
      signed?.text === text ? signed.time : Math.max(Date.now(), (signed?.time ?? 0) + 1);
    turn.add({ signed: { text, time } });
    summary.value = `${unsigned}\n${resultLine({ result, name, member: turn.member, time })}`;
  }

  field.value = turn.progress.name;
  field.addEventListener("input", () => {
    turn.add({ name: field.value.trim() });
    sign();
  });
  sign();
}
