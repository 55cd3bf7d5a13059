import { foundationsAfter, foundationTops } from "../building.ts";
import { DECK, HOME } from "../cards.ts";
import { dealtRound, shuffled } from "../shuffle.ts";
import type { Card, Pile, Step } from "../types.ts";

export type Board = {
  /** Buried card first. */
  columns: Card[][];
  cells: (Card | null)[];
  /** Each suit's top rank. */
  foundations: Record<string, number>;
};

export const COLUMNS = [..."12345678"];
export const CELLS = [..."abcd"];
export const PILES = [...COLUMNS, ...CELLS, HOME];

export const deal = (number: number): Board => ({
  columns: dealtRound(shuffled(DECK, number), COLUMNS.length),
  cells: CELLS.map(() => null),
  foundations: { C: 0, D: 0, H: 0, S: 0 },
});

export const isColumn = (pile: Pile) => COLUMNS.includes(pile);

export const isCell = (pile: Pile) => CELLS.includes(pile);

/** A column's cards, buried first; a cell's card; or the top card of each foundation. */
export function cardsIn(board: Board, pile: Pile): Card[] {
  if (isColumn(pile)) return board.columns[COLUMNS.indexOf(pile)];
  if (isCell(pile)) {
    const card = board.cells[CELLS.indexOf(pile)];
    return card ? [card] : [];
  }
  return foundationTops(board);
}

export const pileOf = (board: Board, card: Card): Pile =>
  PILES.find((pile) => cardsIn(board, pile).includes(card)) ?? HOME;

/** The board after a step, which is not checked. */
export function applyStep(board: Board, step: Step): Board {
  const { from, to, cards } = step;
  return {
    columns: board.columns.map((column, i) => {
      if (COLUMNS[i] === from) return column.slice(0, -cards.length);
      return COLUMNS[i] === to ? [...column, ...cards] : column;
    }),
    cells: board.cells.map((card, i) => {
      if (CELLS[i] === from) return null;
      return CELLS[i] === to ? cards[0] : card;
    }),
    foundations: foundationsAfter(board, step),
  };
}
