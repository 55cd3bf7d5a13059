import type { Board as FoundationsBoard } from "../building.ts";
import { foundationsAfter, foundationTops } from "../building.ts";
import { DECK, HOME, STOCK, WASTE } from "../cards.ts";
import type { Board as ColumnsBoard } from "../columns.ts";
import { column, columnOf, columnsAfter, isColumn } from "../columns.ts";
import { shuffled } from "../shuffle.ts";
import { pileAfter } from "../stock.ts";
import type { Card, Pile, Step } from "../types.ts";

export type Board = ColumnsBoard & FoundationsBoard & { waste: Card[] };

export const COLUMNS = [..."1234567"];
export const PILES = [...COLUMNS, STOCK, WASTE, HOME];

/** Deals from the right, the face-down cards first. */
export function deal(number: number): Board {
  const cards = shuffled(DECK, number);
  const columns = COLUMNS.map(() => [] as Card[]);
  for (const size of [6, 5, 4, 3, 2, 1, 7]) {
    for (const pile of columns.slice(-size).reverse()) pile.push(...cards.splice(0, 1));
  }
  const down = columns.map((pile) => pile.length - 1);
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  return { columns, down, stock: cards.reverse(), waste: [], foundations };
}

/** For home, these are the foundations' top cards. */
export function cardsIn(board: Board, pile: Pile) {
  if (isColumn(pile)) return column(board, pile);
  if (pile === HOME) return foundationTops(board);
  return pile === STOCK ? board.stock : board.waste;
}

export const pileOf = (board: Board, card: Card): Pile =>
  columnOf(board, card) ??
  [STOCK, WASTE].find((pile) => cardsIn(board, pile).includes(card)) ??
  HOME;

/** @param step It is not checked. */
export const applyStep = (board: Board, step: Step): Board => ({
  ...columnsAfter(board, step),
  stock: pileAfter(step, STOCK, board.stock),
  waste: pileAfter(step, WASTE, board.waste),
  foundations: foundationsAfter(board, step),
});
