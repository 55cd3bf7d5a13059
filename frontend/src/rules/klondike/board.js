import { foundationsAfter, foundationTops } from "../building.js";
import { HOME, STOCK, WASTE } from "../cards.js";
import { column, columnOf, columnsAfter, isColumn } from "../columns.js";
import { pileAfter } from "../stock.js";

/** @import { Card, Pile, Step } from "../types.js" */
/** @typedef {import("../columns.js").Board & import("../building.js").Board & {waste: Card[]}} Board */

export const COLUMNS = [..."1234567"];
export const PILES = [...COLUMNS, STOCK, WASTE, HOME];

/** Of home, the top card of each foundation. @param {Board} board @param {Pile} pile */
export function cardsIn(board, pile) {
  if (isColumn(pile)) return column(board, pile);
  if (pile === HOME) return foundationTops(board);
  return pile === STOCK ? board.stock : board.waste;
}

/** @param {Board} board @param {Card} card @returns {Pile} */
export const pileOf = (board, card) =>
  columnOf(board, card) ??
  [STOCK, WASTE].find((pile) => cardsIn(board, pile).includes(card)) ??
  HOME;

/** @param {Board} board @param {Step} step It is not checked. @returns {Board} */
export const applyStep = (board, step) => ({
  ...columnsAfter(board, step),
  stock: pileAfter(step, STOCK, board.stock),
  waste: pileAfter(step, WASTE, board.waste),
  foundations: foundationsAfter(board, step),
});
