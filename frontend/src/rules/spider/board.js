import { HOME, POINTS_PER_CARD, RANKS, STOCK } from "../cards.js";
import { column, columnOf, columnsAfter, isColumn } from "../columns.js";
import { dealtRound, shuffled } from "../shuffle.js";
import { pileAfter } from "../stock.js";

/** @import { Card, Pile, Step } from "../types.js" */
/** @typedef {import("../columns.js").Board & {home: Card[]}} Board */

export const COLUMNS = [..."123456789", "10"];
export const PILES = [...COLUMNS, STOCK, HOME];
export const DECK_SIZE = 104;
const DEALT = 54;

/** @param {string} suits The suit of each of a rank's eight cards. @returns {Card[]} */
export const deckOf = (suits) =>
  [...RANKS].flatMap((rank) => [...suits].map((suit, i) => `${rank}${suit}${i + 1}`));

/** @param {Card[]} deck @param {number} number @returns {Board} */
export function deal(deck, number) {
  const cards = shuffled(deck, number);
  const columns = dealtRound(cards.splice(0, DEALT), COLUMNS.length);
  return {
    columns,
    down: columns.map((pile) => pile.length - 1),
    stock: cards.reverse(),
    home: [],
  };
}

/** @param {Board} board @param {Pile} pile */
export function cardsIn(board, pile) {
  if (isColumn(pile)) return column(board, pile);
  return pile === STOCK ? board.stock : board.home;
}

/** @param {Board} board @param {Card} card @returns {Pile} */
export const pileOf = (board, card) =>
  columnOf(board, card) ?? (board.stock.includes(card) ? STOCK : HOME);

/** @param {Board} board */
export const score = (board) => POINTS_PER_CARD * board.home.length;

/** @param {Board} board */
export const isWon = (board) => board.home.length === DECK_SIZE;

/** @param {Board} board @param {Step} step It is not checked. @returns {Board} */
export const applyStep = (board, step) => ({
  ...columnsAfter(board, step),
  stock: pileAfter(step, STOCK, board.stock),
  home: pileAfter(step, HOME, board.home),
});
