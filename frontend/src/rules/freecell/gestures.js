// The move that a player means by a gesture that names only part of it.

import * as rules from "../index.js";

/** @import { Board, Card, Pile } from "../types.js" */

/** @param {Board} board @param {Card} card @returns {Pile | undefined} Home, else a cell. */
export function doubleClickTarget(board, card) {
  const piles = rules.targets(board, card);
  if (piles.includes(rules.HOME)) return rules.HOME;
  return rules.isColumn(rules.pileOf(board, card)) ? piles.find(rules.isCell) : undefined;
}

/**
 * A safe foundation, an occupied column, a cell or empty column, then any foundation.
 * @param {Board} board @param {Card} card @returns {Pile | undefined}
 */
export function oneTapTarget(board, card) {
  const from = rules.pileOf(board, card);
  const piles = rules.targets(board, card);
  const home = piles.filter((pile) => pile === rules.HOME);
  const columns = piles.filter(rules.isColumn);
  const occupied = columns.filter((pile) => rules.cardsIn(board, pile).length);
  if (from === rules.HOME) return occupied[0];

  // From one cell or empty column to another is no move at all.
  const cells = rules.isCell(from) ? [] : piles.filter(rules.isCell);
  const empty = rules.isColumn(from) && rules.cardsIn(board, from)[0] === card ? [] : columns;
  const spaces = card[0] === "K" ? [...empty, ...cells] : [...cells, ...empty];
  return [...(rules.isSafeHome(board, card) ? home : []), ...occupied, ...spaces, ...home][0];
}

/**
 * The card meant by "from this pile to that one": the longest run that can go,
 * or failing that the one whose refusal says most.
 * @param {Board} board @param {Pile} from A pile with cards in it. @param {Pile} to
 */
export function cardBetween(board, from, to) {
  const loose = rules.looseCards(board, from);
  const last = rules.isColumn(to) && rules.cardsIn(board, to).at(-1);
  return (
    loose.find((card) => !rules.refusal(board, { card, to })) ??
    loose.find((card) => last && rules.buildsOn(card, last)) ??
    loose[loose.length - 1]
  );
}

/** @param {Board} board The next card for each foundation. */
export const nextCards = (board) => rules.DECK.filter((card) => rules.fitsHome(board, card));
