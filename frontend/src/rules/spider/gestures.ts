// The move that a player means by a gesture that names only part of it.

import { STOCK } from "../cards.ts";
import { column } from "../columns.ts";
import { drawFromStock } from "../stock.ts";
import type { Card, Move } from "../types.ts";
import type { Gestures } from "../variant.ts";
import type { Board } from "./board.ts";
import { COLUMNS, cardsIn, pileOf } from "./board.ts";
import { continues, movableCards, refusal } from "./moves.ts";

export const gestures: Gestures<Board, Move> = {
  dropMove: (_, card, to) => ({ card, to }),
  moveBetween(board, from, to) {
    const run = movableCards(board, from);
    return { card: run.find((card) => !refusal(board, { card, to })) ?? run[0], to };
  },
  doubleClickMove: bestMove,
  oneTapMove: bestMove,
  pileMove: drawFromStock,
  drawCoversColumns: true,
  // No card goes home alone.
  nextCards: () => [],
  pileKeys: Object.fromEntries([...COLUMNS, STOCK].map((pile) => [pile.slice(-1), pile])),
  pileKeyLabels: ["1–9", "0", "s"],
};

/**
 * Onto the longest run of the card's own suit, else onto the shortest of another suit, which
 * buries least, else into an empty column.
 */
function bestMove(board: Board, card: Card) {
  const alone = cardsIn(board, pileOf(board, card))[0] === card;
  const choices = COLUMNS.filter((to) => !refusal(board, { card, to })).flatMap((to) => {
    const [last, run] = [column(board, to).at(-1), movableCards(board, to).length];
    // From one empty column to another is no move at all.
    if (!last) return alone ? [] : { to, merit: Number.MIN_SAFE_INTEGER };
    return { to, merit: continues(card, last) ? run : -run };
  });
  const [best] = choices.sort((a, b) => b.merit - a.merit);
  return best && { card, to: best.to };
}
