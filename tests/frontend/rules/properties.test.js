// What must hold at every position of seeded random play, in each game that has a stock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describeCard, HOME, label, reversed } from "../../../frontend/src/rules/index.ts";
import { klondikeBoard, pyramidBoard, spiderBoard, variants } from "../variants.js";

const DRAW = { draw: true };

function chanceOf(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

function shuffled(cards, chance) {
  const left = [...cards];
  return cards.map(() => left.splice(chance(left.length), 1)[0]);
}

const take = (cards, count) => cards.splice(0, count).join(" ");
const column = (cards, down) => `${take(cards, down)} | ${take(cards, 1)}`;

const DEALS = {
  klondike: (cards) =>
    klondikeBoard(
      [0, 1, 2, 3, 4, 5, 6].map((down) => column(cards, down)),
      { stock: take(cards, 24) },
    ),
  spider: (cards) =>
    spiderBoard(
      [5, 5, 5, 5, 4, 4, 4, 4, 4, 4].map((down) => column(cards, down)),
      { stock: take(cards, 50) },
    ),
  pyramid: (cards) => pyramidBoard(take(cards, 28), { stock: take(cards, 24) }),
};

const movable = (variant, board) =>
  variant.piles.flatMap((pile) => variant.movableCards(board, pile));

function randomTurns(variant) {
  const turns = [];
  for (let seed = 1; seed <= 4; seed++) {
    const chance = chanceOf(seed);
    let before = DEALS[variant.family](shuffled(variant.cards, chance));
    for (let count = 0; count < 40; count++) {
      const drops = movable(variant, before).flatMap((card) =>
        variant.piles.map((to) => variant.dropMove(before, card, to)),
      );
      const legal = [DRAW, ...drops].filter((move) => !variant.refusal(before, move));
      if (!legal.length) break;
      const move = legal[chance(legal.length)];
      const { steps, board: after } = variant.play(before, move, { autoplay: seed % 2 === 0 });
      turns.push({ before, move, steps, after });
      before = after;
    }
  }
  return turns;
}

/** The same board to a player: only its face-down cards have changed places. */
function withHiddenCardsMixed(variant, board) {
  const down = variant.faceDownCards(board);
  const mix = (cards) =>
    cards.map((card) => (down.includes(card) ? down.at(down.indexOf(card) - 1) : card));
  return { ...board, columns: board.columns.map(mix), stock: mix(board.stock) };
}

for (const variant of Object.values(variants).filter(({ family }) => family in DEALS)) {
  const turns = randomTurns(variant);

  test(`${variant.name}: steps lead to the board, and reversed they lead back`, () => {
    assert.ok(turns.length > 100);
    for (const { before, steps, after } of turns) {
      assert.deepEqual(steps.reduce(variant.applyStep, before), after);
      assert.deepEqual(reversed(steps).reduce(variant.applyStep, after), before);
    }
  });

  test(`${variant.name}: every card is in one pile, which knows it`, () => {
    for (const { after } of turns) {
      const out = variant.piles.filter((pile) => pile !== HOME);
      const listed = out.flatMap((pile) =>
        variant.cardsIn(after, pile).map((card) => [card, pile]),
      );
      const placed = variant.cards.map((card) => [card, variant.pileOf(after, card)]);
      assert.deepEqual(listed.sort(), placed.filter(([, pile]) => pile !== HOME).sort());
    }
  });

  test(`${variant.name}: a tap or a double click means a legal move, or none`, () => {
    for (const { after } of turns.filter((_, index) => index % 4 === 0)) {
      for (const card of variant.cards) {
        const moves = [variant.oneTapMove(after, card), variant.doubleClickMove(after, card)];
        for (const move of moves.filter(Boolean)) assert.equal(variant.refusal(after, move), null);
      }
      for (const card of movable(variant, after))
        assert.equal(variant.pickUpRefusal(after, card), null);
    }
  });

  if (!variant.faceDownCards) continue;

  test(`${variant.name}: no refusal or gesture depends on a face-down card`, () => {
    const answers = (board) =>
      board.columns
        .flat()
        .map((card) => [
          variant.pickUpRefusal(board, card),
          variant.oneTapMove(board, card),
          variant.piles.map((to) => variant.refusal(board, { card, to })),
        ]);
    for (const { after } of turns.filter((_, index) => index % 10 === 0)) {
      assert.deepEqual(answers(withHiddenCardsMixed(variant, after)), answers(after));
    }
  });

  test(`${variant.name}: the words of a later move or an undo name no face-down card`, () => {
    for (const [index, { before, steps }] of turns.entries()) {
      const hidden = new Set(variant.faceDownCards(before));
      const later = turns.slice(index, index + 8).map((turn) => ({ kind: "move", ...turn }));
      const shown = variant.cards.filter((card) => !hidden.has(card)).map(label);
      const secret = [...hidden].filter((card) => !shown.includes(label(card)));
      for (const form of ["written", "spoken"]) {
        const words = [
          variant.describeEvent({ kind: "undo", steps: reversed(steps) }, form),
          ...later.map((event) => variant.describeEvent(event, form, hidden)),
          ...later.map((turn) => variant.describeMove(turn.before, turn.move, form, hidden)),
        ].join("; ");
        assert.deepEqual(
          secret.filter((card) => words.includes(describeCard(card, form))),
          [],
          words,
        );
      }
    }
  });
}
