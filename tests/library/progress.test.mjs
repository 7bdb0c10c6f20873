import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addProgress, readProgress } from "../../static/js/library/progress.js";
import { freshBrowser } from "../harness/browser.mjs";

beforeEach(freshBrowser);

test("tries and hints never fall, and a win stands with those that it took", () => {
  addProgress("attempt.X1", { tries: 3, hints: 1 });
  addProgress("attempt.X1", { tries: 1, hints: 0, solved: true, solution: [4] });
  addProgress("attempt.X1", { tries: 9, hints: 3, shown: true, solved: false, solution: [2] });
  addProgress("attempt.X1", { placed: [2] });
  const won = { tries: 3, hints: 1, shown: false, solved: true, solution: [4], placed: [2] };
  assert.deepEqual(readProgress("attempt.X1"), won);
});

test("each language keeps its passed stages, and each stage its open hints", () => {
  localStorage["babyshark.course"] = '{"version":1,"language":"c","step":"a","hints":{"a":3}}';
  addProgress("course", { passed: { c: ["b"] }, hints: { a: 1, b: 1 } });
  addProgress("course", { passed: { c: ["a"], java: ["a"] }, step: "b" });
  const passed = { c: ["b", "a"], java: ["a"] };
  const hints = { a: 3, b: 1 };
  assert.deepEqual(readProgress("course"), { language: "c", step: "b", hints, passed });
});

test("a right answer and the best Check stand, and two Checks are never mixed", () => {
  const [right, wrong] = [true, false].map((isRight) => ({ given: String(+isRight), isRight }));
  const best = { areRight: [true, false], stagesPassed: 3 };
  addProgress("turn.abc.1", { answers: [right, wrong, wrong], check: best });
  addProgress("turn.abc.1", { answers: [wrong, right] });
  for (const stagesPassed of [null, 2]) {
    addProgress("turn.abc.1", { check: { areRight: [false, true], stagesPassed } });
  }
  const { answers, check } = readProgress("turn.abc.1");
  assert.deepEqual([answers, check], [[right, right, wrong], best]);
});
