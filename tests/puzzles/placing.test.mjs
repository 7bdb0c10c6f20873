import assert from "node:assert/strict";
import { test } from "node:test";
import { Placing } from "../../static/js/puzzles/placing.js";

test("each piece comes to hand in turn, and then a free cell moves the last one", () => {
  const placing = new Placing(["1", "6"]);
  for (const cell of [4, 5, 7]) placing.put(cell);
  assert.deepEqual([placing.placed, placing.isComplete], [[4, 7], true]);
  placing.takeBack(0);
  placing.put(2);
  assert.deepEqual(placing.placed, [2, 7]);
  for (let times = 0; times < 9; times++) placing.undo();
  assert.deepEqual([placing.placed, placing.held, placing.canUndo], [[null, null], 0, false]);
});

test("an empty slot gives an equal piece if there is one, and else takes its own back", () => {
  const placing = new Placing(["6", "6", "9"], [1, null, 3]);
  placing.choose(0);
  assert.deepEqual([placing.held, placing.placed], [1, [1, null, 3]]);
  placing.choose(2);
  assert.deepEqual([placing.held, placing.placed], [2, [1, null, null]]);
});
