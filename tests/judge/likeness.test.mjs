import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isSameProgram } from "../../static/js/judge/likeness.js";

const program = (name) =>
  readFileSync(new URL(`../data/programs/${name}`, import.meta.url), "utf8");

test("a mended or re-indented program is the same one", () => {
  const source = program("stale_queue.java");
  assert.ok(isSameProgram(source, source.replace("at[2] = 0;", "at[2] = 0;\nqueue.clear();")));
  assert.ok(isSameProgram(source, source.replaceAll("    ", "\t")));
});

test("another program in the same language is not", () => {
  assert.ok(!isSameProgram(program("stale_queue.java"), program("comparator_typo.java")));
  assert.ok(!isSameProgram(program("queue_of_x_y.py"), program("takes_farthest.py")));
});
