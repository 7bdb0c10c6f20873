import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { backupText, restore } from "../../static/js/library/backup.js";
import { allDocuments, readDocument, writeDocument } from "../../static/js/library/documents.js";
import { moveIn } from "../../static/js/library/moving-in.js";
import { addProgress, readProgress } from "../../static/js/library/progress.js";
import { checkOfText } from "../../static/js/core/codes.js";
import { freshBrowser } from "../harness/browser.mjs";

const released = (name) => readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8");
const BACKUP = released("backup-1.json");
const DRAWING = "xsdp5y4jh0m";

const heldBy = (text) => ({ ...JSON.parse(text), made: 0, check: "" });
const sorted = ({ documents, ...rest }) => ({
  ...rest,
  documents: documents.toSorted((a, b) => a.id.localeCompare(b.id)),
});

/** Gives a changed backup the right check, so that only its shape is wrong. */
function rechecked(text) {
  const { documents, progress, ...head } = JSON.parse(text);
  const check = checkOfText(JSON.stringify([documents, progress]));
  return JSON.stringify({ ...head, check, documents, progress });
}

beforeEach(freshBrowser);

test("version 1 restores whole, and changes nothing the second time", () => {
  assert.deepEqual(restore(BACKUP), { added: heldBy(BACKUP).documents.length, hasProgress: true });
  assert.deepEqual(sorted(heldBy(backupText())), sorted(heldBy(BACKUP)));
  const stored = { ...localStorage };
  assert.deepEqual(restore(BACKUP), { added: 0, hasProgress: false });
  assert.deepEqual({ ...localStorage }, stored);
});

test("what release 3 stored makes a backup that restores", () => {
  Object.assign(localStorage, JSON.parse(released("storage-3.json")).localStorage);
  moveIn();
  const backup = backupText();
  freshBrowser();
  assert.equal(restore(backup).added, 17);
});

test("both are kept where two differ, and passing backups to and fro adds no more", () => {
  restore(BACKUP);
  const count = allDocuments().length;
  writeDocument({ ...readDocument(DRAWING), content: { code: "Z000078m6oq2L" }, saved: 5 });
  addProgress("course", { step: "walls", passed: { c: ["walls"] } });
  assert.deepEqual([restore(BACKUP).added, restore(BACKUP).added], [1, 0]);
  assert.equal(readProgress("course").step, "walls");
  const [second, secondStorage] = [backupText(), localStorage];

  freshBrowser();
  restore(BACKUP);
  assert.equal(restore(second).added, 1);
  assert.deepEqual(readProgress("course").passed, { python: ["one-fish"], c: ["walls"], java: [] });
  const first = backupText();
  globalThis.localStorage = secondStorage;
  assert.deepEqual([restore(first).added, allDocuments().length], [0, count + 1]);
});

test("a backup brings back what was deleted since, and deletes nothing", () => {
  restore(BACKUP);
  writeDocument({ ...readDocument(DRAWING), deleted: true });
  const afterDeleting = backupText();
  assert.equal(restore(BACKUP).added, 1);
  restore(afterDeleting);
  assert.equal(readDocument(DRAWING).deleted, false);
});

for (const [cause, texts] of Object.entries({
  foreign: ["", "null", "[]", "3\n0 9", '{"version":1,"documents":[]}'],
  newer: [BACKUP.replace('"version": 1', '"version": 2')],
  damaged: [
    BACKUP.slice(0, 2000),
    BACKUP.replace('"Z00000000f33"', '"Z00000010f33"'),
    BACKUP.replace("-S4-P-", "-S5-P-"),
    BACKUP.replace("print(total)", "print(totel)"),
    rechecked(BACKUP.replace('"tries": 2', '"tries": "2"')),
    rechecked(BACKUP.replace('"kind": "set"', '"kind": "program"')),
    rechecked(BACKUP.replace('"versions"', '"others"')),
    rechecked(BACKUP.replace('"course": {', '"key": {')),
  ],
})) {
  test(`a file that is ${cause} is refused, and changes nothing`, () => {
    for (const text of texts) assert.throws(() => restore(text), { message: cause });
    assert.deepEqual({ ...localStorage }, {});
  });
}

test("a backup that does not fit changes nothing", () => {
  addProgress("course", { step: "walls" });
  const stored = { ...localStorage };
  localStorage.limitTo(2000);
  assert.throws(() => restore(BACKUP), { message: "no-room" });
  assert.deepEqual([{ ...localStorage }, allDocuments()], [stored, []]);
});
