import { DECK, HOME, POINTS_PER_CARD, STOCK, WASTE } from "../cards.ts";
import { shuffled } from "../shuffle.ts";
import { pileAfter } from "../stock.ts";
import type { Card, Pile, Step } from "../types.ts";

export type Board = {
  /** From the top and from the left. */
  pyramid: (Card | null)[];
  stock: Card[];
  waste: Card[];
  home: Card[];
  pass: number;
};

export const PLACES = Array.from({ length: 28 }, (_, i) => String(i + 1));
export const PILES = [...PLACES, STOCK, WASTE, HOME];
export const PASSES = 3;

export function deal(number: number): Board {
  const cards = shuffled(DECK, number);
  const pyramid = cards.splice(0, PLACES.length);
  return { pyramid, stock: cards.reverse(), waste: [], home: [], pass: 1 };
}

/** For each place, the number of its row. */
const ROWS = [1, 2, 3, 4, 5, 6, 7].flatMap((row) => Array(row).fill(row));

/** @param place The number of its row, from 1 at the top. */
export const rowOf = (place: Pile) => ROWS[Number(place) - 1];

/** @param place How many cards to the right of the middle it lies. */
export const across = (place: Pile) => Number(place) - (rowOf(place) ** 2 + 1) / 2;

export function cardsIn({ pyramid, stock, waste, home }: Board, pile: Pile): Card[] {
  const card = pyramid[Number(pile) - 1];
  return { [STOCK]: stock, [WASTE]: waste, [HOME]: home }[pile] ?? (card ? [card] : []);
}

export const pileOf = (board: Board, card: Card): Pile =>
  PLACES[board.pyramid.indexOf(card)] ??
  [STOCK, WASTE].find((pile) => cardsIn(board, pile).includes(card)) ??
  HOME;

/** @param place The cards that lie on it, from the left. */
export function covering({ pyramid }: Board, place: Pile) {
  const index = Number(place) - 1;
  const left = index + ROWS[index];
  return pyramid.slice(left, left + 2).filter((card) => card !== null);
}

export const score = ({ pyramid }: Board) =>
  POINTS_PER_CARD * pyramid.filter((card) => !card).length;

export const isWon = ({ pyramid }: Board) => pyramid.every((card) => !card);

/** Only a new pass turns cards over. */
export const applyStep = (board: Board, step: Step): Board => ({
  pyramid: board.pyramid.map((card, i) => {
    if (PLACES[i] === step.from) return null;
    return PLACES[i] === step.to ? step.cards[0] : card;
  }),
  stock: pileAfter(step, STOCK, board.stock),
  waste: pileAfter(step, WASTE, board.waste),
  home: pileAfter(step, HOME, board.home),
  pass: step.turned ? board.pass + (step.to === STOCK ? 1 : -1) : board.pass,
});
