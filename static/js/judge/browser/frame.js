// The script of the sandboxed frame, which starts and ends workers for the page.
//
// The frame's origin is opaque and its policy allows no request at all, so the page hands in every
// file. A worker inherits both. This is a classic script, since a module would need CORS here.
const workers = new Map();
let starter;

const scriptUrl = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

/** Returns the URL of a module, after giving a URL to each module that it imports. */
function link(name, modules, urls = new Map()) {
  if (!urls.has(name)) {
    const linked = modules[name].replace(
      /^(import .*)"\.\/(.+)";$/gm,
      (_, start, imported) => `${start}"${link(imported, modules, urls)}";`,
    );
    urls.set(name, scriptUrl(linked));
  }
  return urls.get(name);
}

/** A module worker does not start in such a frame, but a classic one may import modules. */
function starterOf(entryUrl) {
  return scriptUrl(`onmessage = ({ ports: [port] }) => {
    onmessage = null;
    import("${entryUrl}").then(
      ({ serve }) => serve(port),
      (error) => port.postMessage({ broken: String(error) }),
    );
  };`);
}

function obey({ data, ports }) {
  if (data.modules) starter = starterOf(link("main.js", data.modules));
  if (data.start) {
    const worker = new Worker(starter);
    worker.postMessage(null, ports);
    workers.set(data.start, worker);
  }
  if (data.end) {
    workers.get(data.end).terminate();
    workers.delete(data.end);
  }
}

addEventListener("message", ({ source, ports: [port] }) => {
  if (source !== parent) return;
  port.onmessage = obey;
  port.postMessage("ready");
});
