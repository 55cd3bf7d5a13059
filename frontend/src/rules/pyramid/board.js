import { DECK, HOME, POINTS_PER_CARD, STOCK, WASTE } from "../cards.js";
import { shuffled } from "../shuffle.js";
import { pileAfter } from "../stock.js";

/** @import { Card, Pile, Step } from "../types.js" */

/**
 * @typedef {object} Board
 * @property {(Card | null)[]} pyramid From the top and from the left.
 * @property {Card[]} stock
 * @property {Card[]} waste
 * @property {Card[]} home
 * @property {number} pass
 */

export const PLACES = Array.from({ length: 28 }, (_, i) => String(i + 1));
export const PILES = [...PLACES, STOCK, WASTE, HOME];
export const PASSES = 3;

/** @param {number} number @returns {Board} */
export function deal(number) {
  const cards = shuffled(DECK, number);
  const pyramid = cards.splice(0, PLACES.length);
  return { pyramid, stock: cards.reverse(), waste: [], home: [], pass: 1 };
}

/** For each place, the number of its row. */
const ROWS = [1, 2, 3, 4, 5, 6, 7].flatMap((row) => Array(row).fill(row));

/** @param {Pile} place The number of its row, from 1 at the top. */
export const rowOf = (place) => ROWS[Number(place) - 1];

/** @param {Pile} place How many cards to the right of the middle it lies. */
export const across = (place) => Number(place) - (rowOf(place) ** 2 + 1) / 2;

/** @param {Board} board @param {Pile} pile @returns {Card[]} */
export function cardsIn({ pyramid, stock, waste, home }, pile) {
  const card = pyramid[Number(pile) - 1];
  return { [STOCK]: stock, [WASTE]: waste, [HOME]: home }[pile] ?? (card ? [card] : []);
}

/** @param {Board} board @param {Card} card @returns {Pile} */
export const pileOf = (board, card) =>
  PLACES[board.pyramid.indexOf(card)] ??
  [STOCK, WASTE].find((pile) => cardsIn(board, pile).includes(card)) ??
  HOME;

/** @param {Board} board @param {Pile} place The cards that lie on it, from the left. */
export function covering({ pyramid }, place) {
  const index = Number(place) - 1;
  const left = index + ROWS[index];
  return pyramid.slice(left, left + 2).filter((card) => card !== null);
}

/** @param {Board} board */
export const score = ({ pyramid }) => POINTS_PER_CARD * pyramid.filter((card) => !card).length;

/** @param {Board} board */
export const isWon = ({ pyramid }) => pyramid.every((card) => !card);

/** Only a new pass turns cards over. @param {Board} board @param {Step} step @returns {Board} */
export const applyStep = (board, step) => ({
  pyramid: board.pyramid.map((card, i) => {
    if (PLACES[i] === step.from) return null;
    return PLACES[i] === step.to ? step.cards[0] : card;
  }),
  stock: pileAfter(step, STOCK, board.stock),
  waste: pileAfter(step, WASTE, board.waste),
  home: pileAfter(step, HOME, board.home),
  pass: step.turned ? board.pass + (step.to === STOCK ? 1 : -1) : board.pass,
});
