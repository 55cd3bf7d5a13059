// The move that a player means by a gesture that names only part of it.

import { isSafeHome, nextCards } from "../building.js";
import { buildsOn, HOME } from "../cards.js";
import { cardsIn, isCell, isColumn, PILES, pileOf } from "./board.js";
import { movableCards, refusal } from "./moves.js";

/** @import { Card, CardMove, Pile } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @type {import("../variant.js").Gestures<Board, CardMove>} */
export const gestures = {
  dropMove: (_, card, to) => ({ card, to }),
  moveBetween: (board, from, to) => ({ card: cardBetween(board, from, to), to }),
  doubleClickMove: (board, card) => moveTo(card, doubleClickTarget(board, card)),
  doubleClickPile: HOME,
  oneTapMove: (board, card) => moveTo(card, oneTapTarget(board, card)),
  nextCards,
  pileKeys: Object.fromEntries(PILES.map((pile) => [pile, pile])),
  pileKeyLabels: ["1–8", "a–d", "h"],
};

/** @param {Card} card @param {Pile | undefined} to */
const moveTo = (card, to) => (to ? { card, to } : undefined);

/** @param {Board} board @param {Card} card The piles that it can move to. */
const targets = (board, card) => PILES.filter((to) => !refusal(board, { card, to }));

/** @param {Board} board @param {Card} card @returns {Pile | undefined} Home, else a cell. */
function doubleClickTarget(board, card) {
  const piles = targets(board, card);
  if (piles.includes(HOME)) return HOME;
  return isColumn(pileOf(board, card)) ? piles.find(isCell) : undefined;
}

/**
 * A safe foundation, an occupied column, a cell or empty column, then any foundation.
 * @param {Board} board @param {Card} card @returns {Pile | undefined}
 */
function oneTapTarget(board, card) {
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
 * @param {Board} board @param {Pile} from A pile with cards in it. @param {Pile} to
 */
function cardBetween(board, from, to) {
  const movable = movableCards(board, from);
  const last = isColumn(to) && cardsIn(board, to).at(-1);
  return (
    movable.find((card) => !refusal(board, { card, to })) ??
    movable.find((card) => last && buildsOn(card, last)) ??
    movable[movable.length - 1]
  );
}
