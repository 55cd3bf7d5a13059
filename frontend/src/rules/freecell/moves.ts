import { _, ngettext } from "../../language.ts";
import { buildRefusal, comeBackRefusal, homeRefusal } from "../building.ts";
import { buildsOn, HOME, label, RANKS } from "../cards.ts";
import { alreadyThere, covered } from "../refusals.ts";
import type { Card, CardMove, Pile, Step } from "../types.ts";
import type { Board } from "./board.ts";
import { cardsIn, isCell, isColumn, pileOf } from "./board.ts";

/** @param board The most cards that can move at once. No run is longer than a suit. */
export function runLimit(board: Board, intoEmptyColumn = false) {
  const empty = board.columns.filter((column) => !column.length).length;
  const cells = board.cells.filter((card) => !card).length;
  return Math.min((1 + cells) << Math.max(0, empty - Number(intoEmptyColumn)), RANKS.length);
}

/** @param column The longest run at its exposed end. */
function topRun(column: Card[]) {
  let start = column.length - 1;
  while (start > 0 && buildsOn(column[start], column[start - 1])) start--;
  return column.slice(start);
}

/** @param card The card and those lying on it. */
export function carried(board: Board, card: Card) {
  const column = board.columns.find((cards) => cards.includes(card)) ?? [card];
  return column.slice(column.indexOf(card));
}

/** @param card Why it cannot be picked up, or null if it can. */
export function pickUpRefusal(board: Board, card: Card) {
  const cover = carried(board, card).find((above, i, run) => i && !buildsOn(above, run[i - 1]));
  return cover ? covered(card, cover) : comeBackRefusal(board, card);
}

/** Why the rules refuse a move, in a player's words, or null if it is legal. */
export function refusal(board: Board, { card, to }: CardMove): string | null {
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

export function stepOf(board: Board, { card, to }: CardMove): Step {
  return { from: pileOf(board, card), to, cards: carried(board, card) };
}

/** @param pile Its cards that can be picked up. */
export const movableCards = (board: Board, pile: Pile) =>
  pile === HOME ? cardsIn(board, pile) : topRun(cardsIn(board, pile));

function columnRefusal(board: Board, cards: Card[], pile: Pile) {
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
