// The move that a player means by a gesture that names only part of it.

import { isSafeHome, nextCards } from "../building.ts";
import { HOME } from "../cards.ts";
import { drawFromStock } from "../stock.ts";
import type { Card, Move, Pile } from "../types.ts";
import type { Gestures } from "../variant.ts";
import type { Board } from "./board.ts";
import { COLUMNS, cardsIn, PILES, pileOf } from "./board.ts";
import { movableCards, refusal } from "./moves.ts";

export const gestures: Gestures<Board, Move> = {
  dropMove: (_, card, to) => ({ card, to }),
  moveBetween(board, from, to) {
    const moves = movableCards(board, from).map((card) => ({ card, to }));
    return firstLegal(board, moves) ?? moves[moves.length - 1];
  },
  doubleClickMove: (board, card) => firstLegal(board, [{ card, to: HOME }]),
  doubleClickPile: HOME,
  oneTapMove: (board, card) =>
    firstLegal(
      board,
      oneTapTargets(board, card).map((to) => ({ card, to })),
    ),
  pileMove: drawFromStock,
  nextCards,
  pileKeys: Object.fromEntries(PILES.map((pile) => [pile, pile])),
  pileKeyLabels: ["1–7", "s", "w", "h"],
};

const firstLegal = (board: Board, moves: Move[]) => moves.find((move) => !refusal(board, move));

/** A safe foundation, a column, then any foundation. */
function oneTapTargets(board: Board, card: Card): Pile[] {
  const from = pileOf(board, card);
  // From one empty column to another is no move at all.
  const alone = COLUMNS.includes(from) && cardsIn(board, from)[0] === card;
  const columns = COLUMNS.filter((pile) => !alone || cardsIn(board, pile).length);
  return isSafeHome(board, card) ? [HOME, ...columns] : [...columns, HOME];
}
