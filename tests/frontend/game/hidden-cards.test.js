import assert from "node:assert/strict";
import { test } from "node:test";
import { beforeACardTurns, untilACardTurns } from "../../../frontend/src/game/hidden-cards.ts";
import { klondikeBoard, variants } from "../variants.js";

const { klondike } = variants;
const DRAW = { draw: true };
const board = klondikeBoard(["2D | 9H", "TS", "8C"], { waste: "5C" });

test("an offer ends at the move that turns up a card, and turning the waste over turns up none", () => {
  const [build, uncover] = [
    { card: "8C", to: "1" },
    { card: "9H", to: "2" },
  ];
  assert.deepEqual(untilACardTurns(klondike, board, [build, uncover, DRAW]), [build, uncover]);
  assert.deepEqual(untilACardTurns(klondike, board, [DRAW, DRAW, build]), [DRAW, DRAW]);
  assert.deepEqual(untilACardTurns(klondike, board, [build]), [build]);
});

test("a preview moves the card and leaves the one beneath it face down", () => {
  const { steps } = klondike.play(board, { card: "9H", to: "2" });
  const shown = beforeACardTurns(klondike, board, steps);
  assert.deepEqual(shown.board.columns.slice(0, 2), [["2D"], ["TS", "9H"]]);
  assert.deepEqual(klondike.faceDownCards(shown.board), ["2D"]);
  assert.deepEqual(shown.steps, steps.slice(0, 1));
});
