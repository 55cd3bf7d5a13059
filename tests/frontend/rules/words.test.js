import assert from "node:assert/strict";
import { test } from "node:test";
import * as rules from "../../../frontend/src/rules/index.ts";
import { boardOf } from "../boards.js";
import { klondikeBoard, pyramidBoard, spiderBoard, variants } from "../variants.js";

const { freecell } = rules.VARIANTS;
const step = (from, to, ...cards) => ({ from, to, cards });
const NINE = step("3", "a", "9H");
const home = (...cards) => cards.map((card) => step("1", "h", card));

for (const [kind, steps, written, spoken] of [
  ["move", [NINE], "9♥ to cell a", "9 of hearts to cell a"],
  ["move", home("AS"), "A♠ home", "ace of spades home"],
  [
    "move",
    [step("1", "2", "TD", "9C", "8H")],
    "10♦–8♥ to column 2",
    "run of 3 from the 10 of diamonds to column 2",
  ],
  ["move", [NINE, ...home("AS", "2S")], "9♥ to cell a, then A♠ and 2♠ home"],
  ["move", [NINE, ...home("AS", "2S", "3S")], "9♥ to cell a, then 3 cards home"],
  [
    "undo",
    rules.reversed([NINE]),
    "Undo: 9♥ back to column 3",
    "Undo: 9 of hearts back to column 3",
  ],
  [
    "undo",
    rules.reversed([NINE, ...home("AS")]),
    "Undo: 9♥ back to column 3, and 1 back from home",
  ],
  ["redo", [NINE], "Redo: 9♥ to cell a"],
  ["jump", [], "Jump to another position"],
  ["deal", [], "Cards dealt"],
]) {
  test(`an event reads "${written}"`, () => {
    assert.equal(freecell.describeEvent({ kind, steps }), written);
    assert.equal(
      freecell.describeEvent({ kind, steps }, "spoken"),
      spoken ?? rules.spoken(written),
    );
  });
}

test("a move names the cards that go with it", () => {
  assert.equal(
    freecell.describeMove(boardOf(["9C 8H"]), { card: "9C", to: "4" }),
    "9♣–8♥ to column 4",
  );
});

test("a refusal is spoken with its cards spelled out", () => {
  assert.equal(
    rules.spoken("The 10♦ is covered by the Q♠."),
    "The 10 of diamonds is covered by the queen of spades.",
  );
});

test("draws, pairs and turned cards have words, done and undone", () => {
  const { klondike3, spider1, pyramid } = variants;
  const draw = { draw: true };
  const cases = [
    [
      klondike3,
      klondikeBoard(["2D | 9H", "TS"]),
      { card: "9H", to: "2" },
      "9♥ to column 2, turning up 2♦",
      "9♥ back to column 1",
    ],
    [klondike3, klondikeBoard([], { stock: "4C 9H" }), draw, "Draw, turning up 9♥, 4♣", "Draw"],
    [klondike3, klondikeBoard([], { waste: "4C" }), draw, "Waste turned over", "Waste turned over"],
    [spider1, spiderBoard([], { stock: "2S1 2S2 2S3 2S4" }), draw, "Draw", "Draw"],
    [pyramid, pyramidBoard("2C 9H 4C"), { card: "9H", to: "4C" }, "9♥ and 4♣", "9♥ and 4♣"],
    [
      pyramid,
      pyramidBoard("2C", { waste: "KD" }),
      { card: "KD", to: "h" },
      "K♦ home",
      "K♦ back to the waste",
    ],
  ];
  for (const [variant, board, move, done, undone] of cases) {
    const { steps } = variant.play(board, move);
    assert.equal(variant.describeEvent({ kind: "move", steps }), done);
    assert.equal(
      variant.describeEvent({ kind: "undo", steps: rules.reversed(steps) }),
      `Undo: ${undone}`,
    );
  }
});
