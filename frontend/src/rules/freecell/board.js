import { cardOf, DECK, HOME, POINTS_PER_CARD, rankOf, SUITS, suitOf } from "../cards.js";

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
  const started = [...SUITS].filter((suit) => board.foundations[suit]);
  return started.map((suit) => cardOf(board.foundations[suit], suit));
}

/** @param {Board} board @param {Card} card @returns {Pile} */
export const pileOf = (board, card) =>
  PILES.find((pile) => cardsIn(board, pile).includes(card)) ?? HOME;

/** @param {Board} board @param {Card} card */
export const fitsHome = (board, card) => board.foundations[suitOf(card)] + 1 === rankOf(card);

/** @param {Board} board */
export const score = (board) =>
  POINTS_PER_CARD * Object.values(board.foundations).reduce((a, b) => a + b);

/** @param {Board} board */
export const isWon = (board) => score(board) === POINTS_PER_CARD * DECK.length;

/**
 * The board after a step, which is not checked.
 * @param {Board} board @param {Step} step @returns {Board}
 */
export function applyStep(board, { from, to, cards }) {
  const suit = suitOf(cards[0]);
  const sentHome = Number(to === HOME) - Number(from === HOME);
  return {
    columns: board.columns.map((column, i) => {
      if (COLUMNS[i] === from) return column.slice(0, -cards.length);
      return COLUMNS[i] === to ? [...column, ...cards] : column;
    }),
    cells: board.cells.map((card, i) => {
      if (CELLS[i] === from) return null;
      return CELLS[i] === to ? cards[0] : card;
    }),
    foundations: { ...board.foundations, [suit]: board.foundations[suit] + sentHome },
  };
}
