// Edits that the server has not confirmed yet. One request is in flight at a time, carrying the
// last confirmed code and the pending edits; edits are deterministic, so a retry is harmless.
import { route } from "../shared/address.js";

const MOST_AT_ONCE = 2000;
const RETRY_MS = 500;

export const isPaint = (edit) => edit.startsWith("paint:");

/** Fires "confirm" after each answer of the server, and "connection" when `online` changes. */
export class EditLog extends EventTarget {
  pending = [];
  online = true;
  #sending = null;
  #redrawAll = false;

  constructor(code) {
    super();
    this.code = code;
  }

  /** The board as it will be, which is all that undo needs to keep. */
  get state() {
    const edits = [`load:${this.code}`, ...this.pending];
    return edits.slice(edits.findLastIndex((edit) => edit.startsWith("load:")));
  }

  add(edits) {
    this.pending = this.pending.concat(edits);
    this.#sending ??= this.#sendAll();
  }

  /** Resolves once nothing is pending. */
  async settled() {
    while (this.#sending) await this.#sending;
  }

  async #sendAll() {
    await null; // the edits of one event go together
    while (this.pending.length || this.#redrawAll) {
      const batch = this.pending.slice(0, MOST_AT_ONCE);
      const { status, response, text } = await this.#post(batch);
      const bad = response?.headers.get("X-Bad-Edit");
      const confirmed = status === "swapped" && response.headers.has("HX-Replace-Url");
      this.#setOnline(confirmed || Boolean(bad));
      if (confirmed) {
        this.pending.splice(0, batch.length);
        this.code = document.getElementById("state").dataset.code;
        this.#redrawAll = false;
        this.dispatchEvent(new Event("confirm"));
      } else if (bad) {
        this.pending.splice(Number(bad), 1);
        this.#redrawAll = true;
        document.getElementById("notice").innerHTML = text;
      } else {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#sending = null;
  }

  async #post(batch) {
    const source = document.getElementById("edits");
    let context;
    const keep = ({ detail }) => (context = detail.ctx);
    source.addEventListener("htmx:finally:request", keep, { once: true });
    const values = { code: this.code, edits: batch.join(" "), whole: this.#redrawAll ? "1" : "" };
    await htmx.ajax("POST", route("/edit"), { source, values, swap: "none" });
    return context;
  }

  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.dispatchEvent(new Event("connection"));
  }
}
