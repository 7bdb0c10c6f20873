// The addresses of documents. A link from the library names its document in the fragment, which no
// request carries. The editor and a set then keep the id in the history entry, where Back and a reload find it.
import { publishState, root, titled, withLanguage } from "../core/address.js";

const PATHS = { drawing: "/p/", puzzle: "/c/", set: "/set/" };

/** Returns a drawing's, a puzzle's or a set's link on the site whose address is `base`. */
export function linkOn(base, { kind, content, title }) {
  return titled(base + PATHS[kind] + content.code, title);
}

/** Returns the link that opens a document here. A program opens on the page at `programPath`. */
export function linkTo(kept, programPath) {
  const base = location.origin + root;
  const url = new URL(kept.kind === "program" ? base + programPath : linkOn(base, kept));
  url.hash = `doc=${kept.id}`;
  return withLanguage(url).href;
}

/** Ties this entry of the browser's history to a document. */
export const tieToEntry = (id) => publishState({ document: id });

/** Returns the id of the document that this page was opened for, or undefined. */
export function documentOfEntry() {
  const [, id] = location.hash.match(/^#doc=([\w-]+)$/) ?? [];
  if (id) history.replaceState(null, "", location.pathname + location.search);
  return id ?? history.state?.document;
}
