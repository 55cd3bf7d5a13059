// The move that a player means by a gesture that names only part of it.

import { HOME, STOCK, WASTE } from "../cards.ts";
import { DRAW, drawFromStock } from "../stock.ts";
import type { Card, Move, Pile } from "../types.ts";
import type { Gestures } from "../variant.ts";
import type { Board } from "./board.ts";
import { across, cardsIn, PILES, PLACES, pileOf } from "./board.ts";
import { movableCards, refusal } from "./moves.ts";

export const gestures: Gestures<Board, Move> = {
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

/** @param board The places of the pyramid's free cards, from the left. */
const freePlaces = (board: Board) =>
  PLACES.filter((place) => movableCards(board, place).length).sort((a, b) => across(a) - across(b));

/** The stock's card, put on the waste, is a draw unless the two make a pair. */
function dropMove(board: Board, card: Card, to: Pile): Move {
  const move = { card, to: (to !== HOME && cardsIn(board, to).at(-1)) || to };
  return to === WASTE && pileOf(board, card) === STOCK && refusal(board, move) ? DRAW : move;
}

const freeCards = (board: Board) => PILES.flatMap((pile) => movableCards(board, pile));

const movesOf = (board: Board, card: Card) =>
  [HOME, ...freeCards(board)].map((to) => ({ card, to })).filter((move) => !refusal(board, move));

/** A card's only move. Which of two partners to take decides games, so the player chooses. */
function obviousMove(board: Board, card: Card) {
  const moves = movesOf(board, card);
  if (moves.length) return moves.length === 1 ? moves[0] : undefined;
  return card === board.stock.at(-1) ? DRAW : undefined;
}
