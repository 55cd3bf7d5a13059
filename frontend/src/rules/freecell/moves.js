import { _, ngettext } from "../../language.js";
import { buildRefusal, comeBackRefusal, homeRefusal } from "../building.js";
import { buildsOn, HOME, label, RANKS } from "../cards.js";
import { alreadyThere, covered } from "../refusals.js";
import { cardsIn, isCell, isColumn, pileOf } from "./board.js";

/** @import { Card, CardMove, Pile, Step } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board The most cards that can move at once. No run is longer than a suit. */
export function runLimit(board, intoEmptyColumn = false) {
  const empty = board.columns.filter((column) => !column.length).length;
  const cells = board.cells.filter((card) => !card).length;
  return Math.min((1 + cells) << Math.max(0, empty - Number(intoEmptyColumn)), RANKS.length);
}

/** @param {Card[]} column The longest run at its exposed end. */
function topRun(column) {
  let start = column.length - 1;
  while (start > 0 && buildsOn(column[start], column[start - 1])) start--;
  return column.slice(start);
}

/** @param {Board} board @param {Card} card The card and those lying on it. */
export function carried(board, card) {
  const column = board.columns.find((cards) => cards.includes(card)) ?? [card];
  return column.slice(column.indexOf(card));
}

/** @param {Board} board @param {Card} card Why it cannot be picked up, or null if it can. */
export function pickUpRefusal(board, card) {
  const cover = carried(board, card).find((above, i, run) => i && !buildsOn(above, run[i - 1]));
  return cover ? covered(card, cover) : comeBackRefusal(board, card);
}

/**
 * Why the rules refuse a move, in a player's words, or null if it is legal.
 * @param {Board} board @param {CardMove} move @returns {string | null}
 */
export function refusal(board, { card, to }) {
  if (pileOf(board, card) === to) return alreadyThere(card);
  const stuck = pickUpRefusal(board, card);
  if (stuck) return stuck;
  const cards = carried(board, card);
  if (isColumn(to)) return columnRefusal(board, cards, to);
  if (cards.length > 1) return covered(card, cards[1]);
  if (isCell(to)) {
    const [held] = cardsIn(board, to);
    return held
      ? _("Cell %(letter)s already holds the %(card)s.", { letter: to, card: label(held) })
      : null;
  }
  return homeRefusal(board, card);
}

/** @param {Board} board @param {CardMove} move @returns {Step} */
export function stepOf(board, { card, to }) {
  return { from: pileOf(board, card), to, cards: carried(board, card) };
}

/** @param {Board} board @param {Pile} pile Its cards that can be picked up. */
export const movableCards = (board, pile) =>
  pile === HOME ? cardsIn(board, pile) : topRun(cardsIn(board, pile));

/** @param {Board} board @param {Card[]} cards @param {Pile} pile */
function columnRefusal(board, cards, pile) {
  const last = cardsIn(board, pile).at(-1);
  const misfit = last && buildRefusal(cards[0], last);
  if (misfit) return misfit;
  const limit = runLimit(board, !last);
  if (cards.length <= limit) return null;
  return ngettext(
    "That run is %(count)s card; there is room to move %(limit)s.",
    "That run is %(count)s cards; there is room to move %(limit)s.",
    cards.length,
    { limit },
  );
}
