// Loading a runtime from the gzipped files that the page handed in.

const TYPES = { wasm: "application/wasm", js: "text/javascript", mjs: "text/javascript" };

/** The address that a runtime takes for its own. Nothing is ever asked of it. */
export const BASE = "https://runtime.invalid/";

export const scriptUrl = (text) => URL.createObjectURL(new Blob([text], { type: TYPES.js }));

/** Makes `fetch` answer with these files, by the last part of the address, and with nothing else. */
export function serveFiles(files) {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop();
    if (!Object.hasOwn(files, name)) throw new TypeError("A program cannot use the network.");
    const body = new Response(files[name]).body.pipeThrough(new DecompressionStream("gzip"));
    const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
    return new Response(body, { headers: { "Content-Type": type } });
  };
}

/** Imports one of the served files. A blob's own address is no base for other addresses. */
export async function importServed(name) {
  const text = await (await fetch(name)).text();
  return import(scriptUrl(text.replaceAll("import.meta.url", JSON.stringify(BASE))));
}
