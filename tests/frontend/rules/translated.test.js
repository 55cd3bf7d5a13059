// With a catalog that has no Latin letters, any word that the rules still say missed the catalog.

import assert from "node:assert/strict";
import { test } from "node:test";

const withoutWords = (message) => `字 ${(message.match(/%\(\w+\)s/g) ?? []).join(" ")}`;
globalThis.freecellCatalog = {
  language: "zh-Hans",
  plural: () => 0,
  messages: { get: (message) => [withoutWords(message)] },
};

// The modules read the catalog as they load.
const { reversed, spoken } = await import("../../../frontend/src/rules/index.ts");
const { dealOne } = await import("../boards.js");
const { klondikeBoard, pyramidBoard, spiderBoard, variants } = await import("../variants.js");

const BOARDS = {
  freecell: dealOne(),
  klondike: klondikeBoard(["3C | AS", "2S", "KH", "QS", "QH", "9D 8C", "AH"], { stock: "5D" }),
  spider4: spiderBoard(["3C0 | 9S0 8S0", "2S0", "KH0", "QS0", "TD0", "AH0"], { stock: "5D0" }),
  pyramid: pyramidBoard("2C 6H 7S", { stock: "KD", waste: "4C" }),
};

function wordsOfMove(variant, board, move) {
  const refusal = variant.refusal(board, move);
  if (refusal) return [refusal, spoken(refusal)];
  const { steps } = variant.play(board, move, { autoplay: true });
  const events = [
    { kind: "move", steps },
    { kind: "redo", steps },
    { kind: "undo", steps: reversed(steps) },
  ];
  return events.flatMap((event) =>
    ["written", "spoken"].map((form) => variant.describeEvent(event, form)),
  );
}

for (const [name, board] of Object.entries(BOARDS)) {
  test(`${name} takes every word of its piles, moves and refusals from the catalog`, () => {
    const variant = variants[name];
    const { piles } = variant;
    const cards = piles.flatMap((pile) => variant.cardsIn(board, pile));
    const moves = cards.flatMap((card) => piles.map((to) => variant.dropMove(board, card, to)));
    assert.ok(moves.some((move) => !variant.refusal(board, move)));
    const texts = [
      variant.title,
      variant.describeProgress(0),
      ...piles.map(variant.describePile),
      ...moves.flatMap((move) => wordsOfMove(variant, board, move)),
    ];
    for (const text of texts) assert.doesNotMatch(text, /[a-z]{2}/i);
  });
}
