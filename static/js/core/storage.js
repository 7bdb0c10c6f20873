// Versioned JSON in the browser's storage. docs/link-format.md lists every stored format.
//
//   const progress = new Stored("babyshark.progress", { version: 1 });
//   progress.write({ solved: [1, 2] });  // stores {"version": 1, "solved": [1, 2]}
//   progress.read();                     // gives { solved: [1, 2] }, or null

/** The text of each value that could not be stored, by its name. */
const unsaved = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * Those of them that only lacked room in localStorage, in the order of their last writes, each with
 * the stored text that it is to replace. library/waiting.js stores them later.
 */
export const waiting = new Map();

/** Shows the page's notice of a problem: "full", "refused" or "unreadable". */
export function tellProblem(problem) {
  const notice = document.getElementById("storage-notice");
  notice.querySelector("span").textContent = notice.dataset[problem];
  notice.hidden = false;
  notice.querySelector("button").onclick = () => {
    notice.hidden = true;
  };
}

/** One named object in the browser's storage. */
export class Stored {
  #name;
  #format;

  /**
   * `upgrade(data, version)` turns the data of an earlier version into today's, and `isValid(data)`
   * says whether today's has the right shape. `area` is "sessionStorage" for what belongs to a tab.
   */
  constructor(name, { version, upgrade, isValid = () => true, area = "localStorage" }) {
    this.#name = name;
    this.#format = { version, upgrade, isValid, area };
  }

  /** Returns the data without its version, or null if there is none that this release can read. */
  read() {
    return this.#parse(this.#unsaved.get(this.#name) ?? this.#storedText());
  }

  /**
   * Stores the object and returns true, or tells the person why it cannot and returns false.
   * Data of a newer version, and data that cannot be read, is never replaced.
   */
  write(data) {
    const text = JSON.stringify({ version: this.#format.version, ...data });
    const problem = this.#holdsUnreadableData() ? "unreadable" : this.#storeText(text);
    if (problem) {
      if (!this.#unsaved.has(this.#name)) tellProblem(problem);
      this.hold(data, problem === "full" && this.#format.area === "localStorage");
      return false;
    }
    this.#release();
    return true;
  }

  /** Keeps the object in the page alone. One that `waits` is stored when there is room. */
  hold(data, waits = waiting.size > 0) {
    const replaces = waiting.has(this.#name) ? waiting.get(this.#name) : this.#storedText();
    this.#release();
    this.#unsaved.set(this.#name, JSON.stringify({ version: this.#format.version, ...data }));
    if (waits) waiting.set(this.#name, replaces);
  }

  /** Tries again to store what only the page holds, and returns whether nothing is left of that. */
  retry() {
    return !this.#unsaved.has(this.#name) || this.write(this.read());
  }

  /** Deletes the object, unless it is one that this release cannot read. */
  remove() {
    this.#release();
    if (this.#parse(this.#storedText())) globalThis[this.#format.area].removeItem(this.#name);
  }

  #release() {
    this.#unsaved.delete(this.#name);
    if (this.#format.area === "localStorage") waiting.delete(this.#name);
  }

  get #unsaved() {
    return unsaved[this.#format.area];
  }

  #holdsUnreadableData() {
    const text = this.#storedText();
    return text !== null && this.#parse(text) === null;
  }

  #storedText() {
    try {
      return globalThis[this.#format.area].getItem(this.#name);
    } catch {
      return null; // A browser that refuses storage throws as soon as it is touched.
    }
  }

  /** Returns the problem that the browser had with the text, or null. */
  #storeText(text) {
    try {
      globalThis[this.#format.area].setItem(this.#name, text);
      return null;
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  #parse(text) {
    const { version: current, upgrade, isValid } = this.#format;
    try {
      const { version, ...stored } = JSON.parse(text);
      if (!Number.isInteger(version) || version > current) return null;
      const data = version === current ? stored : upgrade(stored, version);
      return isValid(data) ? data : null;
    } catch {
      return null;
    }
  }
}

/** Returns the names in localStorage that start with `prefix`, and those that it had no room for. */
export function storedNames(prefix) {
  const names = new Set(unsaved.localStorage.keys());
  try {
    for (const name of Object.keys(localStorage)) names.add(name);
  } catch {
    // The browser refuses storage, so the page's own values are all that there is.
  }
  return [...names].filter((name) => name.startsWith(prefix));
}

/** Returns the text of each value that localStorage did not take, by its name. */
export const heldByPage = () => unsaved.localStorage;
