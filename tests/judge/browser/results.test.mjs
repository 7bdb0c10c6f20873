import assert from "node:assert/strict";
import test from "node:test";
import { gives, Results } from "../../../static/js/judge/browser/results.js";

test("a run gives the last number that it printed, if it ended normally", () => {
  assert.ok(gives({ status: 0, output: "3 1\nanswer: 14.0\n" }, 14));
  assert.ok(!gives({ status: 0, output: "14\n3\n" }, 14));
  assert.ok(!gives({ status: 1, output: "14\n" }, 14));
  assert.ok(!gives({ status: 0, output: "" }, 0));
});

test("a program that prints much still fits a request, with its latest failure whole", () => {
  const results = new Results();
  const output = `${"x".repeat(100_000)}\n7\n`;
  for (let key = 0; key < 600; key++) results.add(`run ${key}`, { status: 0, output }, key < 400);
  const sent = JSON.parse(`${results}`);
  assert.ok(`${results}`.length < 1024 * 1024);
  assert.equal(sent["run 399"].output, output);
  assert.ok(Object.values(sent).every((run) => run.output.endsWith("x\n7\n")));
});

function sentFor(run) {
  const results = new Results();
  results.add("run", run, false);
  return JSON.parse(`${results}`).run;
}

test("only an output that lost its start is marked as cut", () => {
  assert.equal(sentFor({ output: "x".repeat(257) }).cut, true);
  assert.equal(sentFor({ output: "7\n", cut: true }).cut, true);
  assert.equal(sentFor({ output: "x".repeat(256), errors: "x".repeat(999) }).cut, undefined);
});

test("no cut falls inside a character", () => {
  const text = `${"🦈".repeat(200)}\n`;
  const tail = `${"🦈".repeat(127)}\n`;
  assert.deepEqual(sentFor({ output: text, errors: text }), {
    output: tail,
    errors: tail,
    cut: true,
  });
});
