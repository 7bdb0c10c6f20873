// What was typed or pasted on the debug page. The browser keeps the latest of each field for the
// next visit, and each tab keeps its own too, so that two tabs can work on two programs.
import { Stored } from "../core/storage.js";

const NAME = "babyshark.typed";
const FORMAT = { version: 1, isValid: ({ fields }) => fields instanceof Object };

const inBrowser = new Stored(NAME, FORMAT);
const inTab = new Stored(NAME, { ...FORMAT, area: "sessionStorage" });
export const TYPED_STORES = [inBrowser, inTab];

/** Returns the kept fields by name, such as `{ log: "meal row=0" }`. */
export function typed() {
  return { ...inBrowser.read()?.fields, ...inTab.read()?.fields };
}

/** Keeps these fields beside the others. A field that is `undefined` is forgotten. */
export function keep(fields) {
  for (const stored of TYPED_STORES) {
    stored.write({ fields: { ...stored.read()?.fields, ...fields } });
  }
}
