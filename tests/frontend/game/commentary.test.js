import assert from "node:assert/strict";
import { test } from "node:test";
import { commentOn, describeHint, reasonFor } from "../../../frontend/src/game/commentary.ts";
import { describeStakes, moodOf } from "../../../frontend/src/game/stakes.ts";
import { CARD_LABEL, label } from "../../../frontend/src/rules/index.ts";
import { boardOf, dealOne } from "../boards.js";
import { klondikeBoard, pyramidBoard, spiderBoard, variants } from "../variants.js";

const { freecell, klondike, spider4, pyramid } = variants;
const DRAW = { draw: true };
const moveOf = (text) =>
  text === "draw" ? DRAW : { card: text.split(" ")[0], to: text.split(" ")[1] };
const counts = (safe, losing, unknown = 0) => ({ safe, losing, unknown });

function said(variant, board, move, judged) {
  const { steps } = variant.play(board, moveOf(move), { autoplay: true });
  return commentOn(variant, board, steps, judged)?.text ?? null;
}

const run = (ranks) => [...ranks].map((rank) => `${rank}S1`).join(" ");
const UNSORTED = "5S 9H";

// Each row has a board, a move, what watchers are told, and the reason for it as a hint.
const KEEPS = "It keeps the win.";
const CASES = {
  freecell: [
    [dealOne(), "6S a", null, KEEPS],
    [dealOne(), "3D a", null, "It digs towards the A♣."],
    [boardOf([UNSORTED], { cells: "4C 4D 4H -" }), "9H d", "It fills the last free cell.", KEEPS],
    [boardOf(["8S", UNSORTED]), "8S 2", "It empties a column."],
    [boardOf(["8S", UNSORTED]), "8S a", "It empties a column."],
    [boardOf(["8S", UNSORTED, ""]), "8S a", null, "It empties a column."],
    [boardOf(["8S", UNSORTED, ""]), "8S 3", null, KEEPS],
    [boardOf(["7D AS 9D", UNSORTED]), "9D a", "It frees the A♠."],
    [
      boardOf(["7D 6S 9D", "5H 9H"], { home: { S: 5 } }),
      "9D a",
      null,
      "It frees the 6♠, which can go home.",
    ],
    [boardOf([UNSORTED], { cells: "8C 4D 4H 4S" }), "8C 1", "It frees a cell."],
    [boardOf([UNSORTED], { cells: "8C - - -" }), "8C 1", null, "It frees a cell."],
    [
      boardOf(["9C 2D AD 2C AC", UNSORTED], {}),
      "AC h",
      "It sends 4 cards home.",
      "It sends a card home.",
    ],
    [boardOf([UNSORTED], { home: { C: 8 } }), "8C 1", "It takes a card back from home.", KEEPS],
    [
      boardOf(["QS KS", "", "", "", "", "", "", ""], { home: { C: 13, D: 13, H: 13, S: 11 } }),
      "KS a",
      null,
      "It wins the game.",
    ],
  ],
  klondike: [
    [
      klondikeBoard(["5C AS | 8S", "9H"], { stock: "KD" }),
      "8S 2",
      "It frees the A♠.",
      "It turns up a hidden card.",
    ],
    [klondikeBoard(["5C 4S | 8S", "9H"]), "8S 2", null, "It turns up a hidden card."],
    [
      klondikeBoard(["4S | 8S", "9H"], { stock: "KD" }),
      "8S 2",
      "It turns up the last hidden card in the columns.",
    ],
    [klondikeBoard(["8S", "5C | 9H"]), "8S 2", "It empties a column."],
    [klondikeBoard(["5C | 9H"], { waste: "8S" }), "8S 1", "It plays the last card from the waste."],
    [klondikeBoard(["5C | 9H"], { stock: "8S" }), "draw", null, KEEPS],
  ],
  spider4: [
    [spiderBoard([run("KQJT98765432"), "4H2 AS1"]), "AS1 1", "It completes a run, king to ace."],
    [spiderBoard(["9H1", "8S1"]), "8S1 1", "It empties a column."],
    [
      spiderBoard(["9H1"], { stock: "2S1" }),
      "draw",
      "It deals the last cards of the stock.",
      KEEPS,
    ],
    [spiderBoard(["9S1", "4H1 8S1"]), "8S1 1", null, "It makes a run of 2 in one suit."],
    [spiderBoard(["9S1", "9S2 8S1"]), "8S1 1", null, KEEPS],
    [spiderBoard([run("KQJT987"), "4H1 6S1"]), "6S1 1", "It makes a run of 8 in one suit."],
  ],
  pyramid: [
    [pyramidBoard("2C 6H 7S"), "6H 7S", "It clears a row of the pyramid."],
    [pyramidBoard("2C 3C 4C 6H 7S 5D"), "6H 7S", null, "It frees the 3♣."],
    [withGaps(), "KS h", "It frees 2 cards."],
    [
      pyramidBoard("2C", { waste: "4C", pass: 2 }),
      "draw",
      "It starts the last pass through the stock.",
      KEEPS,
    ],
    [pyramidBoard("2C", { waste: "4C" }), "draw", null, KEEPS],
  ],
};

/** The king alone covers two cards, and another card of its row stays. */
function withGaps() {
  const board = pyramidBoard("2C 3C 4C 5C 6C 8C 9C KS 7S 9D");
  return { ...board, pyramid: board.pyramid.map((card) => (/9C|7S/.test(card) ? null : card)) };
}

for (const [name, cases] of Object.entries(CASES)) {
  test(`${name} says what each move does, or nothing`, () => {
    for (const [board, move, comment, reason = comment] of cases) {
      assert.equal(said(variants[name], board, move), comment, move);
      assert.equal(reasonFor(variants[name], board, moveOf(move)), reason, move);
    }
  });
}

test("a move that loses is told with one that would not have, and nothing is praised after it", () => {
  const [board, instead] = [boardOf(["8S", UNSORTED]), moveOf("9H a")];
  assert.equal(
    said(freecell, board, "8S a", { before: "winnable", after: "lost", instead }),
    "That lost the game: “9♥ to cell a” would have kept the win.",
  );
  assert.equal(said(freecell, board, "8S a", { before: "unknown", after: "lost" }), null);
  assert.equal(said(freecell, board, "8S a", { before: "lost", after: "lost" }), null);
});

test("the move that would have saved the game is not named once its card is face down", () => {
  const board = klondikeBoard(["5C | 9H"], { waste: "8S" });
  const judged = { before: "winnable", after: "lost", instead: moveOf("8S 1") };
  assert.equal(said(klondike, board, "draw", judged), "That move lost the game.");
});

test("a move is the only one just when every other is known to lose", () => {
  const board = boardOf([UNSORTED, "7C", ""], { cells: "4C - - -", home: { C: 3, S: 8 } });
  const after = (move, choices) => said(freecell, board, move, { after: "winnable", choices });
  assert.equal(after("9H b", counts(1, 8)), "That was the only move that kept the win.");
  assert.equal(after("9H b", counts(2, 7)), "That was one of only 2 moves that kept the win.");
  for (const choices of [counts(1, 7, 1), counts(1, 0), counts(5, 4)]) {
    assert.equal(after("9H b", choices), null);
  }
  for (const noChoice of ["4C b", "7C 3", "8S 1"]) {
    assert.doesNotMatch(after(noChoice, counts(1, 8)) ?? "", /only/);
  }
});

test("a hint has its move and its reason", () => {
  const hint = describeHint(pyramid, pyramidBoard("2C 6H 7S"), moveOf("6H 7S"));
  assert.equal(hint, "Hint: 6♥ and 7♠. It clears a row of the pyramid.");
});

for (const variant of [klondike, spider4]) {
  test(`a hint in ${variant.name} is the same whatever the face-down cards are`, () => {
    let [board, hints] = [variant.deal(617), 0];
    for (let turn = 0; turn < 60; turn++) {
      const cards = variant.piles.flatMap((pile) => variant.movableCards(board, pile));
      const moves = [...cards.flatMap((card) => variant.piles.map((to) => ({ card, to }))), DRAW];
      const legal = moves.filter((move) => !variant.refusal(board, move));
      const down = variant.faceDownCards(board);
      const swap = (card) => down[(down.indexOf(card) + 1) % down.length];
      const swapped = (pile) => pile.map((card) => (down.includes(card) ? swap(card) : card));
      const other = { ...board, columns: board.columns.map(swapped), stock: swapped(board.stock) };
      for (const move of legal) {
        assert.equal(describeHint(variant, other, move), describeHint(variant, board, move));
        hints++;
      }
      if (!legal.length) break;
      const { steps, board: next } = variant.play(board, legal[(turn * 7) % legal.length]);
      const shown = variant.cards.filter((card) => !variant.faceDownCards(next).includes(card));
      for (const named of commentOn(variant, board, steps)?.text.match(CARD_LABEL) ?? []) {
        assert.ok(shown.map(label).includes(named));
      }
      board = next;
    }
    assert.ok(hints > 50);
  });
}

test("the meter counts an undecided move as neither safe nor losing", () => {
  for (const [choices, mood, words] of [
    [counts(9, 0), "calm", "All 9 moves keep the win"],
    [counts(2, 0), "calm", "Both moves keep the win"],
    [counts(1, 0), "calm", "The only move keeps the win"],
    [counts(7, 2), "wary", "7 of 9 moves keep the win"],
    [counts(3, 6), "tense", "3 of 9 moves keep the win"],
    [counts(1, 1), "tense", "1 of 2 moves keeps the win"],
    [counts(1, 2, 6), "wary", "At least 1 of 9 moves keeps the win"],
    [counts(3, 0, 6), "unclear", "At least 3 of 9 moves keep the win"],
    [counts(0, 2, 7), "unclear", "Too hard to call"],
    [counts(0, 4), "lost", "No move can win"],
    [counts(0, 0), "lost", "No moves are left"],
  ]) {
    assert.deepEqual([moodOf(choices), describeStakes(choices)], [mood, words]);
  }
});
