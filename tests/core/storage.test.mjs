import assert from "node:assert/strict";
import { test } from "node:test";
import { Stored, storedNames } from "../../static/js/core/storage.js";
import { keep, typed } from "../../static/js/library/typed.js";
import { FakeStorage, freshBrowser } from "../harness/browser.mjs";

test("a value is stored with its version, and an earlier version is upgraded", () => {
  const told = freshBrowser();
  assert.ok(new Stored("a", { version: 1 }).write({ count: 2 }));
  assert.equal(localStorage.a, '{"version":1,"count":2}');
  const upgrade = ({ count }, version) => ({ counts: [count, version] });
  assert.deepEqual(new Stored("a", { version: 2, upgrade }).read(), { counts: [2, 1] });
  assert.equal(told.textContent, "");
});

test("newer, broken and misshapen data is neither replaced nor removed", () => {
  const told = freshBrowser();
  for (const text of ['{"version":2,"count":1}', '{"vers', "null", '{"version":1}']) {
    localStorage.b = text;
    const stored = new Stored("b", { version: 1, isValid: ({ count }) => count > 0 });
    assert.equal(stored.read(), null);
    assert.equal(stored.write({ count: 3 }), false);
    stored.remove();
    assert.equal(localStorage.b, text);
  }
  assert.equal(told.textContent, "unreadable");
});

for (const [error, problem] of [
  ["QuotaExceededError", "full"],
  ["SecurityError", "refused"],
]) {
  test(`storage that is ${problem} is told, and the value lasts for the page`, () => {
    const told = freshBrowser();
    localStorage.failWith(error);
    const stored = new Stored(problem, { version: 1 });
    assert.equal(stored.write({ count: 1 }), false);
    assert.equal(told.textContent, problem);
    assert.deepEqual(stored.read(), { count: 1 });
    assert.deepEqual(storedNames(problem), [problem]);
  });
}

test("typed fields outlast their tab, and two open tabs each keep their own", () => {
  freshBrowser();
  const firstTab = sessionStorage;
  keep({ program: "first", log: "meals" });
  globalThis.sessionStorage = new FakeStorage();
  assert.deepEqual(typed(), { program: "first", log: "meals" });
  keep({ program: "second" });
  globalThis.sessionStorage = firstTab;
  keep({ log: undefined });
  assert.deepEqual(typed(), { program: "first" });
});
