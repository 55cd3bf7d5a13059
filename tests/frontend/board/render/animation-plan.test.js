import assert from "node:assert/strict";
import { test } from "node:test";
import { freecell } from "../../../../frontend/src/board/layouts/freecell.ts";
import {
  animationPlan,
  SEGMENT_TIME,
} from "../../../../frontend/src/board/render/animation-plan.ts";
import { VARIANTS } from "../../../../frontend/src/rules/index.ts";
import { boardOf } from "../../boards.js";

const { play } = VARIANTS.freecell;
const SCENE = {
  variant: VARIANTS.freecell,
  layout: freecell,
  geometry: freecell.measure(320, 300),
};

test("a card that moves twice in a turn lands before it sets off again", () => {
  const before = boardOf(["2C 9D AS"]);
  const { steps, board } = play(before, { card: "AS", to: "a" }, { autoplay: true });
  const [first, second] = animationPlan(SCENE, before, board, { kind: "move", steps }).get("AS");
  assert.deepEqual([first.to.slot.pile, second.to.slot.pile], ["a", "h"]);
  assert.ok(second.start >= first.start + SEGMENT_TIME);
});

test("steps that do not start from the board on show are not followed", () => {
  const { steps, board } = play(boardOf(["2C 9D 5S"]), { card: "5S", to: "a" });
  const missedAMove = boardOf(["2C 5S", "9D"]);
  assert.equal(animationPlan(SCENE, missedAMove, board, { kind: "move", steps }).size, 0);
});

test("a deal goes out a row at a time, from the left", () => {
  const board = boardOf(["2C 3C", "4C 5C"]);
  const plan = animationPlan(SCENE, null, board, { kind: "deal", steps: [] });
  const starts = ["2C", "4C", "3C", "5C"].map((card) => plan.get(card)[0].start);
  assert.ok(starts.every((start, i) => !i || start > starts[i - 1]));
});
