// The editor's state and its saving, against a fake storage.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { paint, resize, rotate, shift } from "../../static/js/editor/drawing.js";
import { cancel, redo, undo } from "../../static/js/editor/history.js";
import { arrive, ask, settle } from "../../static/js/editor/requests.js";
import { resumed, storeDrawings } from "../../static/js/editor/resuming.js";
import { enableSaving } from "../../static/js/editor/saving.js";
import { drawingOf, edit, open, resume, retitle } from "../../static/js/editor/state.js";
import { Store } from "../../static/js/editor/store.js";
import { documentsOf, readDocument, versionsOf } from "../../static/js/library/documents.js";
import { moveIn } from "../../static/js/library/moving-in.js";
import { addProgress, readProgress } from "../../static/js/library/progress.js";
import { storeWhatWaits } from "../../static/js/library/waiting.js";
import { encode } from "../../static/js/core/codes.js";
import { heldByPage, waiting } from "../../static/js/core/storage.js";
import { FakeStorage, freshBrowser } from "../harness/browser.mjs";

function code(picture) {
  const rows = picture.split("/");
  return encode({ n: rows.length, cells: rows.join(""), size: 2, eaten: 0 });
}

const EMPTY = code("000/000/009");
const SAMPLES = ["001/000/090", "4321/0000/0090/1234", "90/06"].map(code);
const stroke = (row, col, value = "1") => edit(paint(row, col, value), Symbol());
const keptCodes = () => documentsOf("drawing").map(({ content }) => content.code);
const versionCodes = (id) => versionsOf(id).map(({ content }) => content.code);
const goBack = (state) => resume(state.earlier[0].id, readDocument(state.earlier[0].id))(state);
const assertKept = (...pictures) => assert.deepEqual(keptCodes().sort(), pictures.map(code).sort());

class Tab {
  /** A tab that is given another's `session` is a duplicate of it. */
  constructor(at = EMPTY, session = {}) {
    this.session = Object.assign(new FakeStorage(), session);
    this.#load(at);
  }

  get now() {
    return this.store.state.now;
  }

  get id() {
    return this.store.state.id;
  }

  assertVersions(...pictures) {
    assert.deepEqual(versionCodes(this.id), pictures.map(code));
  }

  async act(...actions) {
    for (const action of [(state) => state, ...actions]) {
      this.store.change(action);
      await null; // The listeners run,
      await null; // and then hear of what they changed.
    }
  }

  reload() {
    globalThis.sessionStorage = this.session;
    storeDrawings(this.store.state, "entry");
    this.#load(this.now.code);
  }

  duplicate() {
    this.reload();
    return new Tab(this.now.code, this.session);
  }

  #load(at) {
    globalThis.sessionStorage = this.session;
    this.store = new Store(resumed({ code: at, title: "" }, { reloading: "entry" }));
    enableSaving(this.store);
  }
}

function forgetWhatIsHeld() {
  heldByPage().clear();
  waiting.clear();
}

beforeEach(() => {
  freshBrowser();
  forgetWhatIsHeld();
});

test("edits are one drawing, also across a reload, and Undo leaves its name alone", async () => {
  const tab = new Tab();
  await tab.act(stroke(0, 0), stroke(0, 1), edit(rotate()));
  tab.reload();
  await tab.act(stroke(0, 0), stroke(1, 1), retitle("Mine"), undo);
  assertKept("101/001/900");
  assert.equal(readDocument(tab.id).title, "Mine");
  tab.assertVersions("101/011/900", "001/001/900");
});

test("looking keeps nothing, and Undo does not leave the drawing", async () => {
  const tab = new Tab();
  await tab.act(stroke(0, 0), open(SAMPLES[0]), open(SAMPLES[1]), undo);
  assertKept("100/000/009");
  assert.equal(tab.now.code, SAMPLES[1]);
  await tab.act(goBack, goBack, undo, undo);
  assertKept("000/000/009");
  tab.assertVersions("100/000/009");
});

test("cropping, erasing and painting over each keep the board at which they began", async () => {
  const tab = new Tab(code("1111/1111/1111/9111"));
  await tab.act(stroke(0, 0, "2"), stroke(0, 1, "2"), edit(resize(3)), edit(resize(2)));
  await tab.act(stroke(0, 0, "0"), stroke(0, 1, "0"), edit(shift(1, 0)), edit(resize(3)));
  tab.assertVersions("22/91", "221/111/911", "2211/1111/1111/9111", "1111/1111/1111/9111");
});

test("a named state is kept, and so is one that a single stroke wipes out", async () => {
  const [tab, sweep] = [new Tab(code("111/111/119")), Symbol()];
  await tab.act(stroke(0, 0, "0"), retitle("Final"), stroke(0, 1, "0"));
  await tab.act(...[0, 1, 2].map((col) => edit(paint(1, col, "0"), sweep)));
  tab.assertVersions("001/111/119", "011/111/119", "111/111/119");
});

test("a board that waits for its shark comes back after a sample", async () => {
  const tab = new Tab();
  const draft = { n: 2, cells: "1111" };
  await tab.act(
    ask({ text: "" }, { text: "1 1\n1 1" }),
    settle({ draft }),
    open(SAMPLES[0]),
    goBack,
  );
  assert.equal(tab.now.draft, draft);
});

test("a state that stood for half a minute is kept when work goes on", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"] });
  const tab = new Tab();
  await tab.act(stroke(0, 0), stroke(0, 1));
  mock.timers.tick(31_000);
  await tab.act(stroke(0, 2), stroke(1, 0));
  tab.assertVersions("110/000/009");
});

test("no number of drawings pushes one out, or the way back to the last of them", async () => {
  const tab = new Tab();
  for (let count = 0; count < 100; count++) await tab.act(open(EMPTY), stroke(0, 0));
  const { id } = tab;
  for (let count = 0; count < 30; count++) await tab.act(open(SAMPLES[count % 3]));
  assert.equal(keptCodes().length, 100);
  assert.equal(tab.store.state.earlier.find(({ own }) => own).id, id);
});

test("what a duplicated tab wrote is an earlier version", async () => {
  const first = new Tab();
  await first.act(stroke(0, 0));
  const second = first.duplicate();
  await first.act(stroke(0, 1));
  await second.act(stroke(1, 0), stroke(2, 0));
  await first.act(stroke(0, 2));
  assertKept("111/000/009");
  first.assertVersions("100/100/109", "110/000/009", "100/000/009");
});

test("a cancelled stroke is taken out of what is kept", async () => {
  const [tab, pinch] = [new Tab(), Symbol()];
  await tab.act(edit(paint(0, 0, "1"), pinch), cancel(pinch));
  assertKept();
  await tab.act(stroke(1, 1), edit(paint(0, 0, "1"), pinch), cancel(pinch));
  assertKept("000/010/009");
});

const HALF = "3\n1 1 1\n0 9";
const typeHalf = [ask({ text: HALF, typed: true }, { text: HALF }), settle({ error: "cut" })];

for (const [name, [actions, wayBack]] of Object.entries({
  "a refused paste": [[ask({ text: "no" }, { text: "no" }), settle({ error: "no board" })], undo],
  "a refused file": [[ask({ files: [] }), settle({ error: "no board" })], undo],
  "a stroke": [[stroke(0, 0)], undo],
  Random: [[ask({ path: "/random" }), arrive({ code: SAMPLES[0] })], goBack],
  "a sample": [[open(SAMPLES[0])], goBack],
})) {
  test(`half a board comes back after ${name} and a reload`, async () => {
    const tab = new Tab();
    await tab.act(...typeHalf, ...actions);
    tab.reload();
    await tab.act(wayBack);
    assert.equal(tab.now.text, HALF);
  });
}

test("a click that changes nothing leaves half a board in the box", async () => {
  const tab = new Tab();
  await tab.act(...typeHalf, stroke(0, 0, "0"), stroke(2, 2));
  assert.equal(tab.now.text, HALF);
});

test("strokes made while a paste waits go on top of it, each a step", async () => {
  const tab = new Tab();
  await tab.act(stroke(1, 1), ask({ text: "" }), stroke(0, 1), stroke(1, 0));
  assertKept("010/110/009");
  await tab.act(undo, arrive({ code: SAMPLES[2] }));
  assert.equal(tab.now.code, code("91/06"));
  assertKept("000/010/009", "91/06");
  await tab.act(redo);
  assert.equal(tab.now.code, code("91/16"));
  await tab.act(undo, undo);
  assert.equal(tab.now.code, SAMPLES[2]);
});

test("the stored formats are those of docs/link-format.md", async () => {
  const tab = new Tab();
  await tab.act(stroke(0, 0), stroke(0, 1), undo, ...typeHalf);
  tab.reload();
  const { id, saved } = readDocument(tab.id);
  const mine = { code: code("100/000/009") };
  const parsed = (area, name) => JSON.parse(area[`babyshark.${name}`]);
  const kept = { kind: "drawing", title: "", content: mine, saved, deleted: false };
  assert.deepEqual(parsed(localStorage, `document.${id}`), { version: 1, ...kept });
  const undone = {
    content: { code: code("110/000/009") },
    at: versionsOf(id)[0].at,
    why: "undone",
  };
  assert.deepEqual(parsed(localStorage, `versions.${id}`), { version: 1, versions: [undone] });
  const history = { now: { ...mine, text: HALF }, past: [{ code: EMPTY }, mine], future: [] };
  const drawings = [{ id, title: "", own: true, ...history }];
  assert.deepEqual(parsed(sessionStorage, "editor"), { version: 3, left: "entry", drawings });
});

/** Returns a function that picks from a list, the same way each time for one seed. */
function picker(seed) {
  let number = seed;
  return (list) => {
    number = (number * 48271) % 2147483647;
    return list[number % list.length];
  };
}

function randomActions(tab, tabs, pick) {
  const places = [...Array(drawingOf(tab.store.state).n).keys()];
  const painting = () => stroke(pick(places), pick(places), pick("0123469"));
  const board = code(`9${pick("123456")}/${pick("123456")}${pick("123456")}`);
  const { id } = pick([tab.store.state, ...tab.store.state.earlier, ...documentsOf("drawing")]);
  return pick([
    ...Array(12).fill([painting()]),
    ...tabs.map((each) => [resume(each.id, readDocument(each.id)), painting()]),
    [edit(pick([rotate(), shift(0, 1), resize(pick([2, 3, 4]))]))],
    [ask({ text: "", typed: pick([true, false]) }), arrive({ code: board })],
    [ask({ text: "" }), painting(), arrive({ code: board })],
    [ask({ text: "", typed: true }, { text: "9", retyping: true }), arrive({ code: board })],
    typeHalf,
    [open(pick(SAMPLES))],
    [resume(id, readDocument(id))],
    Array(pick([1, 1, 2, 8])).fill(undo),
    Array(pick([1, 1, 2, 8])).fill(redo),
  ]);
}

// tests/library/test_rules.py has the whole model. These are the long sequences.
test("the screen is kept, and only a tab's own edit gives up a state without a version", async () => {
  let checked = 0;
  for (let seed = 1; seed <= 20; seed++) {
    freshBrowser();
    const pick = picker(seed * 7919);
    const tabs = [new Tab(), new Tab()];
    const writers = new Map(); // by id, the tab that last changed each drawing
    const owed = [];
    for (let moves = 0; moves < 150; moves++) {
      const tab = pick(tabs);
      if (pick([true, ...Array(9).fill(false)])) tab.reload();
      for (const action of randomActions(tab, tabs, pick)) {
        const before = tab.store.state;
        const kept = readDocument(before.id)?.content.code;
        await tab.act(action);
        const { id, now } = tab.store.state;
        if (!writers.has(id) && readDocument(id)) writers.set(id, tab);
        if (id !== before.id || now.code === before.now.code) continue;
        assert.equal(readDocument(id).content.code, now.code, `seed ${seed}, move ${moves}`);
        if (kept && kept !== now.code && writers.get(id) !== tab) owed.push([id, kept]);
        if (action === undo && before.gesture !== "undo") owed.push([id, before.now.code]);
        if (kept !== now.code) writers.set(id, tab);
      }
      const has = ([id, code]) =>
        [readDocument(id).content.code, ...versionCodes(id)].includes(code);
      assert.deepEqual(
        owed.filter((each) => !has(each)),
        [],
        `seed ${seed}, move ${moves}`,
      );
    }
    checked += owed.length;
  }
  assert.ok(checked > 200);
});

test("with no room for a version, the stored drawing is not overwritten", async () => {
  const tab = new Tab();
  await tab.act(stroke(0, 0), stroke(0, 1));
  localStorage.limitTo(Object.values(localStorage).join("").length + 20);
  await tab.act(undo, undo);
  assert.ok(JSON.stringify(localStorage).includes(code("110/000/009")));
  localStorage.limitTo(Infinity);
  await tab.act(stroke(2, 0));
  forgetWhatIsHeld();
  assertKept("000/000/109");
  tab.assertVersions("110/000/009");
});

test("what waited for room never overwrites what another page has stored since", async () => {
  const tab = new Tab();
  await tab.act(stroke(0, 0));
  const other = tab.duplicate();
  localStorage.limitTo(0);
  await tab.act(stroke(0, 1), stroke(0, 2), undo);
  addProgress("course", { hints: { walls: 1 } });
  const [held, replaced] = [new Map(heldByPage()), new Map(waiting)];

  forgetWhatIsHeld();
  localStorage.limitTo(Infinity);
  await other.act(stroke(1, 0), stroke(2, 0), undo);
  addProgress("course", { passed: { c: ["walls"] } });

  for (const [name, text] of held) heldByPage().set(name, text);
  for (const [name, text] of replaced) waiting.set(name, text);
  assert.ok(storeWhatWaits());
  assertKept("100/100/009");
  tab.assertVersions("110/000/009", "111/000/009", "100/100/109", "100/000/009");
  const { hints, passed } = readProgress("course");
  assert.deepEqual([hints, passed], [{ walls: 1 }, { c: ["walls"] }]);
});

test("the drawings of an earlier release are never dropped, though storage is full", () => {
  const boards = [...Array(20).keys()].map((at) => ({ code: `Z${at}`, title: "", id: `d${at}` }));
  localStorage["babyshark.recent"] = JSON.stringify({ version: 2, boards });
  for (const room of [0, 1500, Infinity]) {
    forgetWhatIsHeld();
    localStorage.limitTo(room);
    moveIn();
    assert.deepEqual(
      keptCodes(),
      boards.map((board) => board.code),
    );
    assert.equal("babyshark.recent" in localStorage, room !== Infinity);
  }
});
