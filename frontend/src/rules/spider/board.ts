import { HOME, POINTS_PER_CARD, RANKS, STOCK } from "../cards.ts";
import type { Board as ColumnsBoard } from "../columns.ts";
import { column, columnOf, columnsAfter, isColumn } from "../columns.ts";
import { dealtRound, shuffled } from "../shuffle.ts";
import { pileAfter } from "../stock.ts";
import type { Card, Pile, Step } from "../types.ts";

export type Board = ColumnsBoard & { home: Card[] };

export const COLUMNS = [..."123456789", "10"];
export const PILES = [...COLUMNS, STOCK, HOME];
export const DECK_SIZE = 104;
const DEALT = 54;

/** @param suits The suit of each of a rank's eight cards. */
export const deckOf = (suits: string): Card[] =>
  [...RANKS].flatMap((rank) => [...suits].map((suit, i) => `${rank}${suit}${i + 1}`));

export function deal(deck: Card[], number: number): Board {
  const cards = shuffled(deck, number);
  const columns = dealtRound(cards.splice(0, DEALT), COLUMNS.length);
  return {
    columns,
    down: columns.map((pile) => pile.length - 1),
    stock: cards.reverse(),
    home: [],
  };
}

export function cardsIn(board: Board, pile: Pile) {
  if (isColumn(pile)) return column(board, pile);
  return pile === STOCK ? board.stock : board.home;
}

export const pileOf = (board: Board, card: Card): Pile =>
  columnOf(board, card) ?? (board.stock.includes(card) ? STOCK : HOME);

export const score = (board: Board) => POINTS_PER_CARD * board.home.length;

export const isWon = (board: Board) => board.home.length === DECK_SIZE;

/** @param step It is not checked. */
export const applyStep = (board: Board, step: Step): Board => ({
  ...columnsAfter(board, step),
  stock: pileAfter(step, STOCK, board.stock),
  home: pileAfter(step, HOME, board.home),
});
