import { foundationsAfter, foundationTops } from "../building.js";
import { DECK, HOME, STOCK, WASTE } from "../cards.js";
import { column, columnOf, columnsAfter, isColumn } from "../columns.js";
import { shuffled } from "../shuffle.js";
import { pileAfter } from "../stock.js";

/** @import { Card, Pile, Step } from "../types.js" */
/** @typedef {import("../columns.js").Board & import("../building.js").Board & {waste: Card[]}} Board */

export const COLUMNS = [..."1234567"];
export const PILES = [...COLUMNS, STOCK, WASTE, HOME];

/** Deals from the right, the face-down cards first. @param {number} number @returns {Board} */
export function deal(number) {
  const cards = shuffled(DECK, number);
  const columns = COLUMNS.map(() => /** @type {Card[]} */ ([]));
  for (const size of [6, 5, 4, 3, 2, 1, 7]) {
    for (const pile of columns.slice(-size).reverse()) pile.push(...cards.splice(0, 1));
  }
  const down = columns.map((pile) => pile.length - 1);
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  return { columns, down, stock: cards.reverse(), waste: [], foundations };
}

/** For home, these are the foundations' top cards. @param {Board} board @param {Pile} pile */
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
