import { foundationsAfter, foundationTops } from "../building.js";
import { DECK, HOME } from "../cards.js";
import { dealtRound, shuffled } from "../shuffle.js";

/** @import { Card, Pile, Step } from "../types.js" */

/**
 * @typedef {object} Board
 * @property {Card[][]} columns Buried card first.
 * @property {(Card | null)[]} cells
 * @property {Record<string, number>} foundations Each suit's top rank.
 */

export const COLUMNS = [..."12345678"];
export const CELLS = [..."abcd"];
export const PILES = [...COLUMNS, ...CELLS, HOME];

/** @param {number} number @returns {Board} */
export const deal = (number) => ({
  columns: dealtRound(shuffled(DECK, number), COLUMNS.length),
  cells: CELLS.map(() => null),
  foundations: { C: 0, D: 0, H: 0, S: 0 },
});

/** @param {Pile} pile */
export const isColumn = (pile) => COLUMNS.includes(pile);

/** @param {Pile} pile */
export const isCell = (pile) => CELLS.includes(pile);

/**
 * A column's cards, buried first; a cell's card; or the top card of each foundation.
 * @param {Board} board @param {Pile} pile @returns {Card[]}
 */
export function cardsIn(board, pile) {
  if (isColumn(pile)) return board.columns[COLUMNS.indexOf(pile)];
  if (isCell(pile)) {
    const card = board.cells[CELLS.indexOf(pile)];
    return card ? [card] : [];
  }
  return foundationTops(board);
}

/** @param {Board} board @param {Card} card @returns {Pile} */
export const pileOf = (board, card) =>
  PILES.find((pile) => cardsIn(board, pile).includes(card)) ?? HOME;

/**
 * The board after a step, which is not checked.
 * @param {Board} board @param {Step} step @returns {Board}
 */
export function applyStep(board, step) {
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
