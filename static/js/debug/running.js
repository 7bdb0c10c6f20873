// Testing the source. The server runs it for as long as the response is being read.
import { startPlayer } from "../replay/players.js";
import { key } from "../shared/key.js";
import { keep, typed } from "../shared/typed.js";
import { SourceBox } from "./source.js";

const $ = (id) => document.getElementById(id);

/** The objects of a response that has one a line. */
async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Raises the server's own words for a refusal. */
async function post(url, body, options = {}) {
  const headers = { "HX-Request": "true", ...options.headers };
  const response = await fetch(url, { method: "POST", body, ...options, headers });
  if (response.ok || response.status === 403) return response;
  throw new RangeError(new DOMParser().parseFromString(await response.text(), "text/html").body.textContent);
}

export function enableRunning() {
  const form = $("source-form");
  const box = new SourceBox();
  let running = null;

  function say(text, isError = false) {
    Object.assign($("run-note"), { textContent: text, hidden: !text, className: isError ? "error" : "note" });
    if (isError) $("run-note").scrollIntoView({ block: "nearest" });
  }

  const sayFailure = (error) => say(error instanceof RangeError ? error.message : $("toast").dataset.unreachable, true);

  function showLock(locked) {
    $("locked").hidden = !locked;
    if (locked) $("locked").scrollIntoView({ block: "nearest" });
  }

  function showProgress({ stage, done, total }) {
    if ($("stage").textContent !== stage) $("stage").textContent = stage;
    const bar = $("running").querySelector("progress");
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }

  function showResult({ result, listing, line }, tested) {
    $("comparison")?.remove(); // the page has one player
    $("result").innerHTML = result;
    keep({ failed: $("verdict").dataset.board ?? typed().failed });
    if ($("comparison")) startPlayer($("comparison"));
    if (tested !== box.area.value) return say(form.dataset.stale);
    box.showColoured(listing);
    if (line) box.scrollTo(line);
    if (!form.contains(document.activeElement) || document.activeElement === $("run")) $("result").focus({ preventScroll: true });
    $("verdict").scrollIntoView({ block: form.offsetLeft === $("result").offsetLeft ? "start" : "nearest" });
  }

  async function run(signal) {
    const tested = box.area.value;
    if (new Blob([tested]).size > form.dataset.limit) throw new RangeError(form.dataset.tooLong);
    const body = new FormData(form);
    for (const code of [typed().failed, form.dataset.board]) if (code) body.append("first", code);
    const response = await post(form.action, body, { signal, headers: { "X-Babyshark-Key": key() } });
    showLock(response.status === 403);
    if (!response.ok) return;
    for await (const event of events(response)) {
      if (event.error) throw new RangeError(event.error);
      if (!event.result) showProgress(event);
      else {
        $("running").hidden = true;
        return showResult(event, tested);
      }
    }
    throw new Error("cut off");
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (running) return;
    running = new AbortController();
    say("");
    $("result").replaceChildren();
    $("running").hidden = false;
    $("run").setAttribute("aria-disabled", "true");
    $("running").scrollIntoView({ block: "nearest" });
    try {
      await run(running.signal);
    } catch (error) {
      if (running.signal.aborted) say(form.dataset.cancelled);
      else sayFailure(error);
    }
    running = null;
    $("running").hidden = true;
    $("run").removeAttribute("aria-disabled");
  });
  $("cancel").addEventListener("click", () => running?.abort());
  addEventListener("pagehide", () => running?.abort());
  box.area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && form.requestSubmit());
  box.area.addEventListener("input", () => $("verdict") && say(form.dataset.stale));
  $("result").addEventListener("click", ({ target }) => {
    const line = target.closest("[data-line]")?.dataset.line;
    if (line) box.edit(Number(line));
  });

  async function open(file) {
    try {
      if (file.size > form.dataset.limit) throw new RangeError(form.dataset.tooLong);
      const body = new FormData();
      body.append("file", file);
      box.text = await (await post($("source-file").dataset.decodes, body)).text();
    } catch (error) {
      sayFailure(error);
    }
  }

  $("open-source").addEventListener("click", () => $("source-file").click());
  $("source-file").addEventListener("change", ({ target }) => {
    if (target.files.length) open(target.files[0]);
    target.value = "";
  });
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type !== "drop") return;
      document.querySelector('[data-path="code"]').click();
      open(event.dataTransfer.files[0]);
    });
  }
  document.addEventListener("key", () => showLock(false));
  $("locked").hidden = Boolean(key());
}
