// The script of the sandboxed frame, which starts and ends workers for the page.
//
// The frame's origin is opaque and its policy allows no request at all, so the page hands in every
// file. A worker inherits both. This is a classic script, since a module would need CORS here.
const workers = new Map();
let scriptUrl;

function obey({ data, ports }) {
  if (data.script) {
    scriptUrl = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  }
  if (data.start) {
    const worker = new Worker(scriptUrl);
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
