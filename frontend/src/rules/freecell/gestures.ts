// The move that a player means by a gesture that names only part of it.

import { isSafeHome, nextCards } from "../building.ts";
import { buildsOn, HOME } from "../cards.ts";
import type { Card, CardMove, Pile } from "../types.ts";
import type { Gestures } from "../variant.ts";
import type { Board } from "./board.ts";
import { cardsIn, isCell, isColumn, PILES, pileOf } from "./board.ts";
import { movableCards, refusal } from "./moves.ts";

export const gestures: Gestures<Board, CardMove> = {
  dropMove: (_, card, to) => ({ card, to }),
  moveBetween: (board, from, to) => ({ card: cardBetween(board, from, to), to }),
  doubleClickMove: (board, card) => moveTo(card, doubleClickTarget(board, card)),
  doubleClickPile: HOME,
  oneTapMove: (board, card) => moveTo(card, oneTapTarget(board, card)),
  nextCards,
  pileKeys: Object.fromEntries(PILES.map((pile) => [pile, pile])),
  pileKeyLabels: ["1–8", "a–d", "h"],
};

const moveTo = (card: Card, to: Pile | undefined) => (to ? { card, to } : undefined);

/** @param card The piles that it can move to. */
const targets = (board: Board, card: Card) => PILES.filter((to) => !refusal(board, { card, to }));

/** @returns Home, else a cell. */
function doubleClickTarget(board: Board, card: Card): Pile | undefined {
  const piles = targets(board, card);
  if (piles.includes(HOME)) return HOME;
  return isColumn(pileOf(board, card)) ? piles.find(isCell) : undefined;
}

/** A safe foundation, an occupied column, a cell or empty column, then any foundation. */
function oneTapTarget(board: Board, card: Card): Pile | undefined {
  const from = pileOf(board, card);
  const piles = targets(board, card);
  const home = piles.filter((pile) => pile === HOME);
  const columns = piles.filter(isColumn);
  const occupied = columns.filter((pile) => cardsIn(board, pile).length);
  if (from === HOME) return occupied[0];

  // From one cell or empty column to another is no move at all.
  const cells = isCell(from) ? [] : piles.filter(isCell);
  const empty = isColumn(from) && cardsIn(board, from)[0] === card ? [] : columns;
  const spaces = card[0] === "K" ? [...empty, ...cells] : [...cells, ...empty];
  return [...(isSafeHome(board, card) ? home : []), ...occupied, ...spaces, ...home][0];
}

/**
 * The card meant by "from this pile to that one": the longest run that can go,
 * or failing that the one whose refusal says most.
 * @param from A pile with cards in it.
 */
function cardBetween(board: Board, from: Pile, to: Pile) {
  const movable = movableCards(board, from);
  const last = isColumn(to) && cardsIn(board, to).at(-1);
  return (
    movable.find((card) => !refusal(board, { card, to })) ??
    movable.find((card) => last && buildsOn(card, last)) ??
    movable[movable.length - 1]
  );
}
