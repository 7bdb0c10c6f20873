import assert from "node:assert/strict";
import { test } from "node:test";
import { Recording } from "../../static/js/judge/stepper/recording.js";

const [SEA, SEEN, QUEUE, TIME] = [0, 1, 2, 3];
const filled = (variable, values) => ({ variable, cells: values.map((value, at) => [at, value]) });
const splice = (at, remove, insert, length) => ({ variable: QUEUE, at, remove, insert, length });

const data = {
  n: 2,
  variables: [
    { name: "sea", kind: "grid" },
    { name: "seen", kind: "grid" },
    { name: "queue", kind: "list" },
    { name: "time", kind: "text" },
  ],
  scopes: [
    [SEA, TIME],
    [SEA, SEEN, QUEUE, TIME],
  ],
  steps: [
    { line: 1, scope: 0, changes: [filled(SEA, [9, 1, 0, 0])] },
    {
      line: 2,
      scope: 1,
      changes: [filled(SEEN, [0, -1, -1, -1]), splice(0, 0, [["(0, 0)", 0]], 1)],
    },
    { line: 3, scope: 1, changes: [splice(1, 0, [["(0, 1)", 1]], 2)], printed: "a" },
    { line: 4, scope: 1, changes: [splice(0, 1, [], 1), { variable: SEEN, cells: [[1, 1]] }] },
    { line: 5, scope: 0, changes: [{ variable: SEA, cells: [[1, 0]] }] },
    { line: 6, scope: 0, changes: [{ variable: TIME, text: "1" }], printed: "1\n" },
  ],
  sea: SEA,
  meals: [{ number: 1, step: 4, cell: 1 }],
  rounds: [1, 3],
};
const recording = new Recording(data);
const [sea, seen, queue] = recording.variables;

test("any step's values can be asked for, in any order", () => {
  const texts = (step) => queue.history.at(step).items.map(({ text }) => text);
  assert.deepEqual([3, 1, 2].map(texts), [["(0, 1)"], ["(0, 0)"], ["(0, 0)", "(0, 1)"]]);
  assert.deepEqual([sea.cells[1].at(4), sea.cells[1].at(3)], [0, 1]);
  assert.deepEqual([recording.printedBy(5), recording.printedBy(1)], ["a1\n", ""]);
});

test("a line shows only the variables that it can see and that have a value", () => {
  const names = (step) => recording.visibleAt(step).map(({ name }) => name);
  assert.deepEqual([0, 2, 5].map(names), [[], ["seen", "queue"], ["time"]]);
});

test("steps by a round or a meal stop there, and then at the ends", () => {
  const onward = (unit, direction) =>
    [0, 1, 3, 4, 5].map((step) => recording.stepFrom(step, unit, direction));
  assert.deepEqual(onward("round", 1), [1, 3, 5, 5, 5]);
  assert.deepEqual(onward("round", -1), [0, 0, 1, 3, 3]);
  assert.deepEqual(onward("meal", 1), [4, 4, 4, 5, 5]);
  assert.deepEqual(onward("line", -1), [0, 0, 2, 3, 4]);
});

test("a cell leads back through the lines that wrote it", () => {
  const writers = [5, 4, 3, 1, 0].map((step) => recording.writerOf(1, [sea, seen], step));
  assert.deepEqual(writers, [4, 3, 1, 0, -1]);
});

test("a grid's blank is what most of its cells start with", () => {
  assert.equal(seen.blank, -1);
});

test("an item that a splice only moves is as old as it was", () => {
  const resorted = splice(
    0,
    1,
    [
      ["(1, 1)", 3],
      ["(0, 1)", 1],
    ],
    2,
  );
  const steps = [...data.steps, { line: 7, scope: 1, changes: [resorted] }];
  const list = new Recording({ ...data, steps }).variables[QUEUE];
  const leftOver = (step) => [...list.leftOverAt(step, data.meals[0])].map(({ text }) => text);
  assert.deepEqual([5, 6].map(leftOver), [[], ["(0, 1)"]]);
});

test("in a loop that spins, a grid stays only if no later step writes it", () => {
  const inSpin = (opens_at) => {
    const spun = new Recording({
      ...data,
      opens_at,
      spinning: { growing: [QUEUE], unchanged: [] },
    });
    return spun.variables.map((variable) => spun.inSpin(variable));
  };
  assert.deepEqual(inSpin(2), [null, null, "grows", null]);
  assert.deepEqual(inSpin(3), [null, "stays", "grows", null]);
});

test("an idle sea is pointed out only where nothing else in the loop is", () => {
  const steps = [...data.steps, { line: 7, scope: 1 }];
  const onlySeaStays = (opens_at) =>
    new Recording({ ...data, steps, opens_at, spinning: { growing: [], unchanged: [] } })
      .onlySeaStays;
  assert.deepEqual([0, 5, 6].map(onlySeaStays), [false, true, false]);
  assert.equal(recording.onlySeaStays, false);
});
