// As much of a browser as shared/storage.js touches.

/** A storage area whose items are its own properties, as a browser's are. */
export class FakeStorage {
  #error = null;
  #limit = Infinity;

  /** Refuses every write that would take the values past this many characters. */
  limitTo(characters) {
    this.#limit = characters;
  }

  /** Makes every write throw an error of this name, or with null succeed again. */
  failWith(name) {
    this.#error = name;
  }

  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, text) {
    if (this.#error) throw new DOMException("", this.#error);
    const size = Object.values({ ...this, [name]: text }).join("").length;
    if (size > this.#limit) throw new DOMException("", "QuotaExceededError");
    this[name] = text;
  }

  removeItem(name) {
    delete this[name];
  }
}

/** Gives the modules empty storage, and returns the element whose text is the page's notice. */
export function freshBrowser() {
  const told = { textContent: "" };
  const dataset = { full: "full", refused: "refused", unreadable: "unreadable" };
  globalThis.document = { getElementById: () => ({ dataset, querySelector: () => told }) };
  globalThis.localStorage = new FakeStorage();
  globalThis.sessionStorage = new FakeStorage();
  return told;
}
