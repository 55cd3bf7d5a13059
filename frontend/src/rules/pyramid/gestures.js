// The move that a player means by a gesture that names only part of it.

import { HOME, STOCK, WASTE } from "../cards.js";
import { DRAW, drawFromStock } from "../stock.js";
import { across, cardsIn, PILES, PLACES, pileOf } from "./board.js";
import { movableCards, refusal } from "./moves.js";

/** @import { Card, Move, Pile } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @type {import("../variant.js").Gestures<Board, Move>} */
export const gestures = {
  dropMove,
  moveBetween: (board, from, to) => dropMove(board, movableCards(board, from)[0], to),
  doubleClickMove: obviousMove,
  oneTapMove: obviousMove,
  pileMove(board, pile) {
    const [card] = movableCards(board, pile);
    const alone = card && { card, to: HOME };
    if (alone) return refusal(board, alone) ? undefined : alone;
    return drawFromStock(board, pile);
  },
  nextCards: (board) => freeCards(board).filter((card) => movesOf(board, card).length),
  pileKeys: {
    ...Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7].map((n) => [n, (board) => freePlaces(board)[n - 1]]),
    ),
    s: STOCK,
    w: WASTE,
    h: HOME,
  },
  pileKeyLabels: ["1–7", "s", "w", "h"],
};

/** @param {Board} board The places of the pyramid's free cards, from the left. */
const freePlaces = (board) =>
  PLACES.filter((place) => movableCards(board, place).length).sort((a, b) => across(a) - across(b));

/**
 * The stock's card, put on the waste, is a draw unless the two make a pair.
 * @param {Board} board @param {Card} card @param {Pile} to @returns {Move}
 */
function dropMove(board, card, to) {
  const move = { card, to: (to !== HOME && cardsIn(board, to).at(-1)) || to };
  return to === WASTE && pileOf(board, card) === STOCK && refusal(board, move) ? DRAW : move;
}

/** @param {Board} board */
const freeCards = (board) => PILES.flatMap((pile) => movableCards(board, pile));

/** @param {Board} board @param {Card} card */
const movesOf = (board, card) =>
  [HOME, ...freeCards(board)].map((to) => ({ card, to })).filter((move) => !refusal(board, move));

/**
 * A card's only move. Which of two partners to take decides games, so the player chooses.
 * @param {Board} board @param {Card} card
 */
function obviousMove(board, card) {
  const moves = movesOf(board, card);
  if (moves.length) return moves.length === 1 ? moves[0] : undefined;
  return card === board.stock.at(-1) ? DRAW : undefined;
}
