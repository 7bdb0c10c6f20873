// The page's side of the sandbox: a frame with an opaque origin, and the workers inside it.

const FRAME_MS = 5000; // for the loaded frame to answer
const SETUP_MS = 180_000; // for a runtime to start, or a source to compile
const GRACE_MS = 300; // on top of a run's limit, for a worker that can stop the program itself

/** Raised when the sandbox or a runtime does not work, which is no fault of the program. */
export class BrokenSandbox extends Error {}

/** A frame in which workers can reach neither the network nor anything of the page. */
export class Sandbox {
  #frame = document.createElement("iframe");
  #port;
  #workerCount = 0;

  /** Opens the frame at `url`, and hands it the text of the workers' script. */
  static async open(url, script) {
    const sandbox = new Sandbox();
    try {
      await sandbox.#connect(url);
    } catch (error) {
      sandbox.close();
      throw error;
    }
    sandbox.#port.postMessage({ script });
    return sandbox;
  }

  async #connect(url) {
    this.#frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(this.#frame, { src: url, title: "Sandbox", inert: true });
    // Chromium gives the process of a frame that is not on the screen a low priority.
    this.#frame.style.cssText = "position:fixed; top:0; left:0; width:1px; height:1px; border:0";
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      document.body.append(this.#frame);
    });
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#frame.contentWindow.postMessage(null, "*", [port2]);
    await new Promise((resolve, reject) => {
      port1.onmessage = resolve;
      setTimeout(() => reject(new BrokenSandbox("The frame did not load.")), FRAME_MS);
    });
  }

  startWorker() {
    const id = ++this.#workerCount;
    const { port1, port2 } = new MessageChannel();
    this.#port.postMessage({ start: id }, [port2]);
    return new SandboxedWorker(port1, () => this.#port.postMessage({ end: id }));
  }

  /** Removes the frame, which ends all its workers. */
  close() {
    this.#frame.remove();
  }
}

class SandboxedWorker {
  isAlive = true;
  #port;
  #terminate;

  constructor(port, terminate) {
    this.#port = port;
    this.#terminate = terminate;
  }

  /**
   * Has the worker do one task of worker/main.js, and resolves to the task's outcome.
   *
   * A run is stopped `limit` seconds after its program starts. `onWrite(name, bytes)` gets what it
   * writes. The worker is ended on any outcome that `isLast`, on an error, and on `signal`.
   */
  async perform(task, { signal, limit, onWrite }) {
    signal.throwIfAborted();
    let timer;
    let cancel;
    try {
      const outcome = await new Promise((resolve, reject) => {
        cancel = () => reject(signal.reason);
        signal.addEventListener("abort", cancel);
        timer = setTimeout(() => reject(new BrokenSandbox("It took too long.")), SETUP_MS);
        this.#port.onmessage = ({ data }) => {
          if (data.wrote) onWrite(data.wrote, data.bytes);
          if (data.outcome) resolve(data.outcome);
          if (data.broken) reject(new BrokenSandbox(data.broken));
          if (data.started) {
            const late = { status: null, exceeded: "time", seconds: limit, isLast: true };
            clearTimeout(timer);
            timer = setTimeout(() => resolve(late), 1000 * limit + GRACE_MS);
          }
        };
        this.#port.postMessage(task);
      });
      if (outcome.isLast) this.end();
      return outcome;
    } catch (error) {
      this.end();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
    }
  }

  end() {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.#port.close();
    this.#terminate();
  }
}
