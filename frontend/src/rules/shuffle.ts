// The shuffle that every game shares. It follows games/rules/shuffle.py.

import type { Card } from "./types.ts";

/** The cards in the order in which that deal gives them. */
export function shuffled(cards: readonly Card[], number: number) {
  const deck = [...cards];
  let seed = number >>> 0;
  return cards.map(() => {
    seed = (Math.imul(214013, seed) + 2531011) >>> 0;
    const high = seed >>> 16;
    const random = number < 2 ** 31 ? high & 0x7fff : number < 2 ** 32 ? high | 0x8000 : high + 1;
    const place = random % deck.length;
    const card = deck[place];
    deck[place] = deck[deck.length - 1];
    deck.pop();
    return card;
  });
}

/**
 * Deals cards round the columns from the left.
 * @param count of columns
 */
export const dealtRound = (cards: Card[], count: number) =>
  Array.from({ length: count }, (_, column) => cards.filter((_, i) => i % count === column));
