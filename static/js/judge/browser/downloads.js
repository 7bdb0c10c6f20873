// Fetching a runtime's files once. The page does it, since the sandbox has no cache of its own.
import { request } from "../../core/requests.js";

const CACHE = "babyshark-runtimes";

/** The browser's cache of runtimes, or undefined where it has none, as on plain HTTP. */
const openCache = () => globalThis.caches?.open(CACHE).catch(() => undefined);

async function fetchWhole({ url, size }, signal, onBytes) {
  const response = await request(url, { signal });
  const chunks = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  if (bytes.byteLength !== size) throw new Error(`${url}: not whole`);
  return bytes;
}

/** Keeps a file in place of its other versions. A full disk only means another download. */
async function keep(cache, { name, url }, bytes) {
  try {
    for (const kept of await cache.keys()) {
      if (kept.url.endsWith(`/${name}.gz`)) await cache.delete(kept);
    }
    await cache.put(url, new Response(bytes));
  } catch (error) {
    console.warn(error);
  }
}

/**
 * Resolves to the gzipped bytes of `files` ({name, url, size}), by name.
 * `onProgress(done, total)` counts bytes, and is called only if something must be downloaded.
 */
export async function download(files, signal, onProgress) {
  const cache = await openCache();
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const contents = {};
  let done = 0;
  for (const file of files) {
    const kept = await cache?.match(file.url);
    if (kept) {
      contents[file.name] = await kept.arrayBuffer();
      done += file.size;
      continue;
    }
    onProgress(done, total);
    contents[file.name] = await fetchWhole(file, signal, (count) => {
      done += count;
      onProgress(done, total);
    });
    if (cache) await keep(cache, file, contents[file.name]);
  }
  return contents;
}
