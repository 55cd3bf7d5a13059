// The move that a player means by a gesture that names only part of it.

import { isSafeHome, nextCards } from "../building.js";
import { HOME } from "../cards.js";
import { drawFromStock } from "../stock.js";
import { COLUMNS, cardsIn, PILES, pileOf } from "./board.js";
import { movableCards, refusal } from "./moves.js";

/** @import { Card, Move, Pile } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @type {import("../variant.js").Gestures<Board, Move>} */
export const gestures = {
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

/** @param {Board} board @param {Move[]} moves */
const firstLegal = (board, moves) => moves.find((move) => !refusal(board, move));

/**
 * A safe foundation, a column, then any foundation.
 * @param {Board} board @param {Card} card @returns {Pile[]}
 */
function oneTapTargets(board, card) {
  const from = pileOf(board, card);
  // From one empty column to another is no move at all.
  const alone = COLUMNS.includes(from) && cardsIn(board, from)[0] === card;
  const columns = COLUMNS.filter((pile) => !alone || cardsIn(board, pile).length);
  return isSafeHome(board, card) ? [HOME, ...columns] : [...columns, HOME];
}
