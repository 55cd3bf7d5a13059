// Columns that start with face-down cards, as in Klondike and Spider.

import { _ } from "../language.js";
import { describeNamedPile, pileAfter } from "./stock.js";

/** @import { Card, Pile, Step, Turn } from "./types.js" */

/**
 * @typedef {object} Board
 * @property {Card[][]} columns Buried card first.
 * @property {number[]} down How many cards of each column are face down.
 * @property {Card[]} stock The next card is the last.
 */

/** @param {Pile} pile */
export const isColumn = (pile) => Number(pile) > 0;

/** @param {Board} board @param {Pile} pile */
export const column = (board, pile) => board.columns[Number(pile) - 1];

/** @param {Board} board @param {Pile} pile */
export const faceUp = (board, pile) => column(board, pile).slice(board.down[Number(pile) - 1]);

/** @param {Board} board @param {Card} card @returns {Pile | undefined} */
export function columnOf(board, card) {
  const index = board.columns.findIndex((cards) => cards.includes(card));
  return index < 0 ? undefined : String(index + 1);
}

/** @param {Board} board */
export const faceDownCards = ({ columns, down, stock }) => [
  ...columns.flatMap((cards, i) => cards.slice(0, down[i])),
  ...stock,
];

/** It is the same wherever the card lies, so it gives nothing away. @param {Board} board @param {Card} card */
export const faceDownRefusal = (board, card) =>
  faceDownCards(board).includes(card) ? _("That card is face down.") : null;

/** @param {Board} board @param {Card} card The card and those that lie on it in a column. */
export function carried(board, card) {
  const cards = board.columns.find((each) => each.includes(card)) ?? [card];
  return cards.slice(cards.indexOf(card));
}

/** @param {Pile} pile */
export const describePile = (pile) =>
  describeNamedPile(pile) ?? _("column %(number)s", { number: pile });

/** A step from a column to itself turns its last card over. @param {Board} board @param {Step} step */
export function columnsAfter(board, step) {
  const { columns, down } = board;
  if (step.from !== step.to) {
    return { columns: columns.map((cards, i) => pileAfter(step, String(i + 1), cards)), down };
  }
  const change = faceUp(board, step.to).length ? 1 : -1;
  return {
    columns,
    down: down.map((count, i) => count + (i + 1 === Number(step.to) ? change : 0)),
  };
}

/**
 * The turn with one more step, and with the face-down card that this uncovers turned up.
 * @template {Board} B
 * @param {(board: B, step: Step) => B} applyStep @param {Turn<B>} turn @param {Step} step
 * @returns {Turn<B>}
 */
export function extended(applyStep, turn, step) {
  const [steps, board, pile] = [[...turn.steps, step], applyStep(turn.board, step), step.from];
  const uncovered = isColumn(pile) && !faceUp(board, pile).length && column(board, pile).at(-1);
  if (!uncovered) return { steps, board };
  const turnUp = { from: pile, to: pile, cards: [uncovered], turned: true };
  return { steps: [...steps, turnUp], board: applyStep(board, turnUp) };
}
