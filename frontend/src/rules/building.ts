// Building as FreeCell and Klondike do: down in alternating colours, and home by suit.

import { _ } from "../language.ts";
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
} from "./cards.ts";
import type { Misfit } from "./refusals.ts";
import { cannotGoOn } from "./refusals.ts";
import type { Card, Step } from "./types.ts";

/** Each suit's top rank. */
export type Board = { foundations: Record<string, number> };

export const fitsHome = (board: Board, card: Card) =>
  board.foundations[suitOf(card)] + 1 === rankOf(card);

/** Whether the card fits its foundation, and no card still out could need to lie on it. */
export function isSafeHome(board: Board, card: Card) {
  const rank = rankOf(card);
  const opposite = [...(isRed(card) ? "CS" : "DH")].map((suit) => board.foundations[suit]);
  return fitsHome(board, card) && (rank <= 2 || Math.min(...opposite) >= rank - 1);
}

export const nextCards = (board: Board) => DECK.filter((card) => fitsHome(board, card));

export const foundationTops = ({ foundations }: Board) =>
  [...SUITS].flatMap((suit) => (foundations[suit] ? cardOf(foundations[suit], suit) : []));

export function foundationsAfter({ foundations }: Board, { from, to, cards }: Step) {
  const suit = suitOf(cards[0]);
  const sentHome = Number(to === HOME) - Number(from === HOME);
  return { ...foundations, [suit]: foundations[suit] + sentHome };
}

export const score = (board: Board) =>
  POINTS_PER_CARD * Object.values(board.foundations).reduce((a, b) => a + b);

export const isWon = (board: Board) => score(board) === POINTS_PER_CARD * DECK.length;

export function homeRefusal(board: Board, card: Card) {
  if (fitsHome(board, card)) return null;
  const before = cardOf(rankOf(card) - 1, suitOf(card));
  return _("The %(card)s cannot go home before the %(before)s.", {
    card: label(card),
    before: label(before),
  });
}

export const comeBackRefusal = (board: Board, card: Card) =>
  rankOf(card) < board.foundations[suitOf(card)]
    ? _("Only the top card of a foundation can come back.")
    : null;

export function buildRefusal(card: Card, below: Card) {
  if (buildsOn(card, below)) return null;
  return cannotGoOn(card, below, isRed(below) ? takesBlack : takesRed);
}

const takesBlack = (values: Misfit) => ({
  1: _("The %(card)s cannot go on the %(below)s, which takes a black ace.", values),
  11: _("The %(card)s cannot go on the %(below)s, which takes a black jack.", values),
  12: _("The %(card)s cannot go on the %(below)s, which takes a black queen.", values),
  // Translators: The rank is a number from 2 to 10.
  other: _("The %(card)s cannot go on the %(below)s, which takes a black %(rank)s.", values),
});

const takesRed = (values: Misfit) => ({
  1: _("The %(card)s cannot go on the %(below)s, which takes a red ace.", values),
  11: _("The %(card)s cannot go on the %(below)s, which takes a red jack.", values),
  12: _("The %(card)s cannot go on the %(below)s, which takes a red queen.", values),
  // Translators: The rank is a number from 2 to 10.
  other: _("The %(card)s cannot go on the %(below)s, which takes a red %(rank)s.", values),
});
