import assert from "node:assert/strict";
import { test } from "node:test";
import * as selections from "../../static/js/editor/selection.js";
import { TOOLS } from "../../static/js/editor/shapes.js";

const { asRows, erase, flip, fromRows, lift, move, putDown, rotate } = selections;

const drawing = (picture) => ({ n: picture.split("/").length, cells: picture.replaceAll("/", "") });
const picture = ({ n, cells }) => cells.match(new RegExp(`.{${n}}`, "g")).join("/");
const EMPTY = "9000/0000/0000/0000";

function drawn(tool, drag, { on = EMPTY, value = "6", mirror = "none" } = {}) {
  return picture(TOOLS[tool](drag, value, mirror)(drawing(on)));
}

test("a line, and a straight one with Shift", () => {
  const drag = { start: [1, 0], place: [2, 3] };
  assert.equal(drawn("line", drag), "9000/6600/0066/0000");
  assert.equal(drawn("line", { ...drag, isShifted: true }), "9000/6666/0000/0000");
});

test("a rectangle is an outline unless Shift fills it, and it leaves the shark", () => {
  const drag = { start: [2, 3], place: [0, 0] };
  assert.equal(drawn("rectangle", drag), "9666/6006/6666/0000");
  assert.equal(drawn("rectangle", { ...drag, isShifted: true }), "9666/6666/6666/0000");
});

test("the pencil is straight from where Shift was pressed", () => {
  const path = ["01", "11", "21", "22", "31"].map((place) => [...place].map(Number));
  assert.equal(drawn("pencil", { path }), "9600/0600/0660/0600");
  assert.equal(drawn("pencil", { path, place: [3, 2], shiftedFrom: 1 }), "9600/0600/0600/0600");
});

test("a fill passes the shark, and stops at other fish and at corners", () => {
  const on = "0901/1110/0001/0010";
  assert.equal(drawn("fill", { place: [0, 0] }, { on }), "6961/1110/0001/0010");
  assert.equal(drawn("fill", { place: [1, 1] }, { on, value: "0" }), "0901/0000/0001/0010");
});

test("each mirror, also for a fill whose images differ", () => {
  const dot = (mirror) => drawn("pencil", { path: [[0, 1]] }, { mirror });
  assert.deepEqual(["across", "down", "both"].map(dot), [
    "9660/0000/0000/0000",
    "9600/0000/0000/0600",
    "9660/0000/0000/0660",
  ]);
  const options = { on: "0100/0111/1111/9111", mirror: "across" };
  assert.equal(drawn("fill", { place: [0, 0] }, options), "6166/6111/1111/9111");
});

test("a selection harms nothing that it passes over, and stops at the edge", () => {
  const lifted = lift(drawing("1230/0000/0000/0009"), [0, 0], [0, 0], "none");
  const over = move(0, 1)(lifted);
  assert.equal(picture(putDown(over)), "0130/0000/0000/0009");
  assert.equal(picture(putDown(move(0, 9)(over))), "0231/0000/0000/0009");
});

test("a selection flips, turns, is copied without the shark, and is deleted around it", () => {
  const lifted = lift(drawing("1290/3000/0000/0000"), [1, 2], [0, 0], "none");
  assert.equal(picture(putDown(flip(lifted))), "9210/0030/0000/0000");
  assert.equal(picture(putDown(rotate(lifted))), "3100/0200/0900/0000");
  assert.equal(picture(putDown(erase(lifted))), "0090/0000/0000/0000");
  assert.equal(asRows(lifted), "1 2 0\n3 0 0");
});

test("with a mirror, the images move their own fish", () => {
  const lifted = lift(drawing("1002/0000/0000/9000"), [0, 0], [0, 0], "across");
  assert.equal(picture(putDown(move(1, 1)(lifted))), "0000/0120/0000/9000");
});

test("a paste that is larger than the board can be moved across it", () => {
  const pasted = fromRows("1 2 3\n4 5 6", drawing("00/09"), [1, 1], "none");
  assert.equal(picture(putDown(pasted)), "12/49");
  assert.equal(picture(putDown(move(0, -5)(pasted))), "23/59");
});

test("whatever is done, there is one shark, and four turns change nothing", () => {
  let seed = 7;
  function below(count) {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  }
  const oneOf = (list) => list[below(list.length)];
  for (let round = 0; round < 2000; round++) {
    const n = 2 + below(6);
    const place = () => [below(n), below(n)];
    const cells = Array.from({ length: n * n }, () => below(3));
    cells[below(n * n)] = 9;
    const before = { n, cells: cells.join("") };
    const mirror = oneOf(["none", "across", "down", "both"]);
    const drag = { start: place(), place: place(), path: [place()], isShifted: below(2) > 0 };
    const lifted = lift(before, place(), place(), mirror);
    const change = () => oneOf([flip, rotate, erase, move(below(9) - 4, below(9) - 4)]);
    const results = [
      oneOf(Object.values(TOOLS))(drag, oneOf(["0", "6"]), mirror)(before),
      putDown(change()(change()(change()(lifted)))),
      putDown(fromRows(asRows(lifted), before, place(), mirror)),
    ];
    for (const { cells } of results)
      assert.match(cells, new RegExp(`^(?=.{${n * n}}$)[0-6]*9[0-6]*$`));
    assert.deepEqual(putDown(lifted), before);
    assert.deepEqual(rotate(rotate(rotate(rotate(lifted)))).pieces, lifted.pieces);
  }
});
