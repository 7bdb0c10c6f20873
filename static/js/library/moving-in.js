// Moves what earlier releases stored into the library. An old key goes only once the browser has
// stored all that it held. docs/link-format.md lists the moves.
import { Stored, storedNames } from "../core/storage.js";
import { TYPED_STORES } from "./typed.js";
import { allDocuments, keepVersions, newId, programOf, writeDocument } from "./documents.js";
import { setOf } from "./sets.js";
import { addProgress } from "./progress.js";

const OLD_KEY = /^babyshark\.(?:(drawing|set|puzzle|course|program)\.(.+)|(recent|ticked))$/;
const UNDATED = 0;

let known = null; // the documents so far, by id

function partsOf(content) {
  const { members, task } = setOf(content);
  return [members.map(({ code, title }) => [code, title ?? ""]), task?.stage, task?.boards || null];
}

/** Adds a document unless the library has it, and returns its id if the browser stored it. */
function add({ id = newId(), kind, title = "", content, saved = UNDATED, versions = [] }) {
  known ??= new Map(allDocuments().map((each) => [each.id, each]));
  const text = (held) => held.text ?? JSON.stringify(partsOf(held));
  const isCopy = (each) => text(each.content) === text(content) && [each.title, ""].includes(title);
  // A program's id says which page it belongs to, so another with the same text is no copy of it.
  const others = kind === "program" ? [known.get(id)].filter(Boolean) : [...known.values()];
  const added = { id: known.has(id) ? newId() : id, kind, title, content, saved };
  const document = others.find(isCopy) ?? added;
  known.set(document.id, document);
  keepVersions(document.id, versions);
  return writeDocument(document) && document.id;
}

function addProgram(id, source, earlier, versions = []) {
  const put = earlier ? [{ source: earlier, at: UNDATED }] : [];
  return add({
    id,
    kind: "program",
    content: programOf(source),
    versions: [...put, ...versions].map(({ source: text, at, passed, stage }) => ({
      content: programOf({ ...source, text }),
      at,
      ...(passed ? { why: "passed", stage } : { why: "replaced" }),
    })),
  });
}

const fromShelf =
  (kind) =>
  ({ code, title, saved }, id) =>
    add({ id, kind, title, content: { code }, saved });

/** For each kind of old key, what moves its value and says whether all of it was stored. */
const MOVES = {
  drawing: fromShelf("drawing"),
  set: fromShelf("set"),
  puzzle: fromShelf("puzzle"),
  recent: ({ boards }) =>
    boards.map((board, at) => MOVES.drawing({ ...board, saved: -at }, board.id)).every(Boolean),
  ticked({ boards }) {
    const members = boards.map(({ code, title }) => ({ code, title }));
    return !members.length || add({ kind: "set", content: { members } });
  },
  course({ source, versions }, language) {
    const stages = versions.filter(({ passed }) => passed).map(({ stage }) => stage);
    return (
      addProgram(`course-${language}`, { text: source, language }, "", versions) &&
      addProgress("course", { passed: { [language]: stages } })
    );
  },
  program: ({ earlier, checked, ...source }, sheet) =>
    addProgram(`task-${sheet}-0`, source, earlier) &&
    addProgress(`turn.${sheet}.0`, checked ? { check: checked } : {}),
};

function moveKey(name) {
  const [, kind, id, list] = name.match(OLD_KEY);
  const version = list === "recent" ? 3 : 1;
  const stored = new Stored(name, { version, upgrade: (data) => data });
  try {
    if (MOVES[kind ?? list](stored.read(), id)) stored.remove();
  } catch {
    // A value that cannot be read stays as it is.
  }
}

/** The debug page kept its source among its typed fields, for the browser and for each tab. */
function moveTypedSource(stored) {
  const { source: text, language, filename, replaced, ...fields } = stored.read()?.fields ?? {};
  if (text === undefined) return;
  const twin = allDocuments().find(
    ({ id, content }) => /^debug-/.test(id) && content.text === text,
  );
  const program = addProgram(
    twin?.id ?? `debug-${newId()}`,
    { text, language, filename },
    replaced,
  );
  if (program) stored.write({ fields: { failedSource: text, ...fields, program } });
}

/** Removes the old key of a document that had no room to move in, and is deleted for good. */
export function eraseOriginal(id) {
  const name = storedNames("babyshark.").find((each) => each.match(OLD_KEY)?.[2] === id);
  if (name) new Stored(name, { version: 1 }).remove();
}

export function moveIn() {
  known = null;
  // The lists come last, since most of their boards are copies of drawings.
  const isList = (name) => Number(name.split(".").length === 2);
  const names = storedNames("babyshark.").filter((name) => OLD_KEY.test(name));
  for (const name of names.sort((a, b) => isList(a) - isList(b))) moveKey(name);
  for (const stored of TYPED_STORES) moveTypedSource(stored);
}
