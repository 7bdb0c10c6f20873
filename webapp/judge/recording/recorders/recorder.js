// The recorder of a JavaScript program. solver/judge/recording/tape.py describes what it writes.

// biome-ignore lint/correctness/noUnusedVariables: the rewritten source calls it
function recorder(fs, process) {
  const MOST_BYTES = 1_000_000;
  const MOST_TEXT = 16_000;
  const HEARTBEAT = 4096;

  const setting = String(fs.readFileSync("setting.txt", "utf8")).trim().split(" ").map(Number);
  const [n, firstStep, lastStep, stop] = setting;
  const watched = new Set(setting.slice(4));
  const mostItems = (n + 2) ** 2;
  const file = fs.openSync("recording.txt", "w");
  const lastRuns = [];
  const texts = new Map();
  const probed = new Map();
  let steps = 0;
  let writtenStep = 0;
  let size = 0;
  let currentSite = -1;
  let inWindow = false;
  let stopped = false;

  function write(line) {
    size += line.length + 1;
    fs.writeSync(file, `${line}\n`);
  }

  function begin(site) {
    if (++steps > stop || size > MOST_BYTES) end();
    currentSite = site;
    lastRuns[site] = steps;
    inWindow = firstStep <= steps && steps <= lastStep;
    if (inWindow || watched.has(site)) {
      writtenStep = steps;
      write(`s ${site} ${steps}`);
    } else if (steps % HEARTBEAT === 0) {
      write(`t ${steps}`);
    }
  }

  function end() {
    if (!stopped) {
      stopped = true;
      for (const [site, step] of Object.entries(lastRuns)) write(`l ${site} ${step}`);
      write(`x ${steps - 1}`);
    }
    process.exit(0);
  }

  /** Something that JSON can hold, read without running any of the program's own code. */
  function plain(value, depth) {
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "boolean" || typeof value === "string") return value;
    if (typeof value !== "object" || value === null || depth > 3) return null;
    if (
      Array.isArray(value) ||
      ArrayBuffer.isView(value) ||
      value instanceof Set ||
      value instanceof Map
    ) {
      const items = [];
      for (const item of value) {
        if (items.length === mostItems) return [...items, { "...": value.length ?? value.size }];
        items.push(plain(item, depth + 1));
      }
      return items;
    }
    const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
    if (fields.length > 12) return null;
    return Object.fromEntries(fields.map(([name, field]) => [name, plain(field.value, depth + 1)]));
  }

  function textOf(read) {
    try {
      const text = JSON.stringify(plain(read(), 0)).replace(/[^ -~]/g, "?");
      return text.length <= MOST_TEXT ? text : "null";
    } catch {
      return "null"; // its declaration has not run yet
    }
  }

  function see(readers) {
    for (const [variable, read] of readers) {
      if (!inWindow && !watched.has(variable)) continue;
      const text = textOf(read);
      const old = texts.get(variable) ?? "null";
      if (text === old) continue;
      texts.set(variable, text);
      const shorter = Math.min(old.length, text.length);
      let front = 0;
      let back = 0;
      while (front < shorter && old[front] === text[front]) front++;
      while (front + back < shorter && old.at(-1 - back) === text.at(-1 - back)) back++;
      write(`v ${variable} ${front} ${back} ${text.slice(front, text.length - back)}`);
    }
  }

  return {
    begin,
    see,
    first: (value) => value,
    looks(site) {
      if (site !== currentSite) begin(site);
      return inWindow || watched.has(site);
    },
    probe(probe, value) {
      if ((inWindow || watched.has(probe)) && Number.isSafeInteger(value)) {
        const old = probed.get(probe);
        if (old?.value !== value || old.step !== writtenStep) {
          probed.set(probe, { value, step: writtenStep });
          write(`p ${probe} ${value}`);
        }
      }
      return value;
    },
    mark(isAfter) {
      if (inWindow) process.stdout.write(`\x1e${steps * isAfter}\x1f`);
    },
  };
}
