// The runs so far, as they travel to the server with each request.

const WHOLE_CHARACTERS = 512 * 1024; // of output and errors, which the latest runs keep whole
const TAIL = 256; // what any other run keeps of each stream: enough for its answer

/** The end of a text, without half of a surrogate pair at its start. */
const tailOf = (text) => text?.slice(-TAIL).replace(/^[\udc00-\udfff]/, "");

const clipped = (run) => ({
  ...run,
  output: tailOf(run.output),
  errors: tailOf(run.errors),
  cut: run.output?.length > TAIL || run.cut,
});

export class Results {
  #runs = [];

  /** A run that is not `mayBeShown` matters only for its last line. */
  add(key, run, mayBeShown) {
    this.#runs.push([key, mayBeShown ? run : clipped(run)]);
  }

  /** The runs by key, as the JSON of webapp/judge/browser/sent_runs.py. Empty texts are left out. */
  toString() {
    const sent = {};
    let room = WHOLE_CHARACTERS;
    for (const [key, run] of [...this.#runs].reverse()) {
      room -= (run.output?.length ?? 0) + (run.errors?.length ?? 0);
      sent[key] = room >= 0 ? run : clipped(run);
    }
    return JSON.stringify(sent, (_name, value) => (value === "" ? undefined : value));
  }
}

/** Whether a run ended normally, with `answer` as the last number that it printed. */
export function gives(run, answer) {
  const numbers = tailOf(run.output)?.match(/-?\d+(\.\d+)?/g) ?? [];
  return run.status === 0 && numbers.length > 0 && Number(numbers.at(-1)) === answer;
}
