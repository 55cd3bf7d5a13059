import assert from "node:assert/strict";
import { test } from "node:test";
import { deepEqual, reversed } from "../../../frontend/src/rules/index.ts";
import { boardOf } from "../boards.js";

test("boards are the same whatever the order of their keys", () => {
  const board = boardOf(["9C"], { home: { H: 1 } });
  const { columns, cells } = structuredClone(board);
  assert.ok(deepEqual(board, { foundations: { S: 0, H: 1, D: 0, C: 0 }, cells, columns }));
});

test("boards differ by a card, a column's length, or their game", () => {
  assert.ok(!deepEqual(boardOf(["9C"]), boardOf(["9C"], { cells: "- 5H - -" })));
  assert.ok(!deepEqual(boardOf(["9C"]), boardOf(["9C 8H"])));
  assert.ok(!deepEqual(boardOf([]), { stock: [], waste: [], home: [] }));
});

test("undoing a step that turned a card turns it back", () => {
  const [step] = reversed([{ from: "s", to: "w", cards: ["9C"], turned: true }]);
  assert.deepEqual(step, { from: "w", to: "s", cards: ["9C"], turned: true });
});
