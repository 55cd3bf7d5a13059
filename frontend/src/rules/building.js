// Building as FreeCell and Klondike do: down in alternating colours, and home by suit.

import { _ } from "../language.js";
import {
  buildsOn,
  cardOf,
  DECK,
  HOME,
  isRed,
  label,
  POINTS_PER_CARD,
  rankOf,
  SUITS,
  suitOf,
} from "./cards.js";
import { cannotGoOn } from "./refusals.js";

/** @import { Card, Step } from "./types.js" */
/** @import { Misfit } from "./refusals.js" */
/** @typedef {{foundations: Record<string, number>}} Board Each suit's top rank. */

/** @param {Board} board @param {Card} card */
export const fitsHome = (board, card) => board.foundations[suitOf(card)] + 1 === rankOf(card);

/**
 * Whether the card fits its foundation, and no card still out could need to lie on it.
 * @param {Board} board @param {Card} card
 */
export function isSafeHome(board, card) {
  const rank = rankOf(card);
  const opposite = [...(isRed(card) ? "CS" : "DH")].map((suit) => board.foundations[suit]);
  return fitsHome(board, card) && (rank <= 2 || Math.min(...opposite) >= rank - 1);
}

/** @param {Board} board */
export const nextCards = (board) => DECK.filter((card) => fitsHome(board, card));

/** @param {Board} board */
export const foundationTops = ({ foundations }) =>
  [...SUITS].flatMap((suit) => (foundations[suit] ? cardOf(foundations[suit], suit) : []));

/** @param {Board} board @param {Step} step */
export function foundationsAfter({ foundations }, { from, to, cards }) {
  const suit = suitOf(cards[0]);
  const sentHome = Number(to === HOME) - Number(from === HOME);
  return { ...foundations, [suit]: foundations[suit] + sentHome };
}

/** @param {Board} board */
export const score = (board) =>
  POINTS_PER_CARD * Object.values(board.foundations).reduce((a, b) => a + b);

/** @param {Board} board */
export const isWon = (board) => score(board) === POINTS_PER_CARD * DECK.length;

/** @param {Board} board @param {Card} card */
export function homeRefusal(board, card) {
  if (fitsHome(board, card)) return null;
  const before = cardOf(rankOf(card) - 1, suitOf(card));
  return _("The %(card)s cannot go home before the %(before)s.", {
    card: label(card),
    before: label(before),
  });
}

/** @param {Board} board @param {Card} card */
export const comeBackRefusal = (board, card) =>
  rankOf(card) < board.foundations[suitOf(card)]
    ? _("Only the top card of a foundation can come back.")
    : null;

/** @param {Card} card @param {Card} below */
export function buildRefusal(card, below) {
  if (buildsOn(card, below)) return null;
  return cannotGoOn(card, below, isRed(below) ? takesBlack : takesRed);
}

/** @param {Misfit} values */
const takesBlack = (values) => ({
  1: _("The %(card)s cannot go on the %(below)s, which takes a black ace.", values),
  11: _("The %(card)s cannot go on the %(below)s, which takes a black jack.", values),
  12: _("The %(card)s cannot go on the %(below)s, which takes a black queen.", values),
  // Translators: The rank is a number from 2 to 10.
  other: _("The %(card)s cannot go on the %(below)s, which takes a black %(rank)s.", values),
});

/** @param {Misfit} values */
const takesRed = (values) => ({
  1: _("The %(card)s cannot go on the %(below)s, which takes a red ace.", values),
  11: _("The %(card)s cannot go on the %(below)s, which takes a red jack.", values),
  12: _("The %(card)s cannot go on the %(below)s, which takes a red queen.", values),
  // Translators: The rank is a number from 2 to 10.
  other: _("The %(card)s cannot go on the %(below)s, which takes a red %(rank)s.", values),
});
