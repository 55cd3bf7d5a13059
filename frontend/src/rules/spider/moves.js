import { _ } from "../../language.js";
import { HOME, KING, label, rankOf, STOCK, suitOf } from "../cards.js";
import { carried, column, extended, faceDownRefusal, faceUp, isColumn } from "../columns.js";
import { alreadyThere, cannotGoOn } from "../refusals.js";
import { noCardsToDraw, refusingIllegalMoves } from "../stock.js";
import { applyStep, COLUMNS, isWon, pileOf } from "./board.js";

/** @import { Card, Move, Pile, Step, Turn } from "../types.js" */
/** @import { Misfit } from "../refusals.js" */
/** @import { Board } from "./board.js" */

/** @param {Card} card @param {Card | undefined} below Whether the two are part of one run. */
export const continues = (card, below) =>
  !!below && rankOf(card) + 1 === rankOf(below) && suitOf(card) === suitOf(below);

/** @param {Board} board @param {Pile} pile The longest face-up run of one suit at its end. */
export function movableCards(board, pile) {
  const cards = isColumn(pile) ? faceUp(board, pile) : [];
  return cards.slice(cards.findLastIndex((card, i) => !continues(card, cards[i - 1])));
}

/** @param {Board} board @param {Card} card Why it cannot be picked up, or null if it can. */
export const pickUpRefusal = (board, card) =>
  outOfPlayRefusal(board, card) ?? coveredRefusal(board, card);

/** @param {Board} board @param {Move} move @returns {string | null} Why it is illegal, if it is. */
export function refusal(board, move) {
  if ("draw" in move) return drawRefusal(board);
  const { card, to } = move;
  const outOfPlay = outOfPlayRefusal(board, card);
  if (outOfPlay) return outOfPlay;
  if (pileOf(board, card) === to) return alreadyThere(card);
  if (to === HOME) return _("A run goes home by itself, once it is king to ace of one suit.");
  if (to === STOCK) return _("No card goes back to the stock.");
  return coveredRefusal(board, card) ?? rankRefusal(card, column(board, to).at(-1));
}

/** @param {Board} board @param {Move} move @returns {Step} */
export function stepOf(board, move) {
  if ("draw" in move) {
    return { from: STOCK, to: COLUMNS[0], cards: board.stock.slice(-1), turned: true };
  }
  return { from: pileOf(board, move.card), to: move.to, cards: carried(board, move.card) };
}

export const play = refusingIllegalMoves({ isWon, refusal }, (board, move) => {
  /** @type {Turn<Board>} */
  let turn = { steps: [], board };
  const own = "draw" in move ? drawSteps(board) : [stepOf(board, move)];
  for (const step of own) turn = extended(applyStep, turn, step);
  for (const from of COLUMNS) {
    while (movableCards(turn.board, from).length === KING) {
      for (const card of movableCards(turn.board, from).reverse()) {
        turn = extended(applyStep, turn, { from, to: HOME, cards: [card] });
      }
    }
  }
  return turn;
});

/** @param {Board} board @returns {Step[]} */
const drawSteps = ({ stock }) =>
  stock
    .slice(-COLUMNS.length)
    .reverse()
    .map((card, i) => ({ from: STOCK, to: COLUMNS[i], cards: [card], turned: true }));

/** @param {Board} board */
function drawRefusal({ columns, stock }) {
  if (!stock.length) return noCardsToDraw();
  const fillable = columns.flat().length >= COLUMNS.length;
  const gap = columns.some((cards) => !cards.length);
  return gap && fillable ? _("Fill every column first, then draw.") : null;
}

/** @param {Board} board @param {Card} card */
const outOfPlayRefusal = (board, card) =>
  board.home.includes(card)
    ? _("A run that has gone home stays there.")
    : faceDownRefusal(board, card);

/** @param {Board} board @param {Card} card */
const coveredRefusal = (board, card) =>
  movableCards(board, pileOf(board, card)).includes(card)
    ? null
    : _("The %(card)s is covered. Only a run of one suit moves together.", { card: label(card) });

/** @param {Card} card @param {Card | undefined} below */
function rankRefusal(card, below) {
  if (!below || rankOf(card) + 1 === rankOf(below)) return null;
  return cannotGoOn(card, below, takesAny);
}

/** @param {Misfit} values */
const takesAny = (values) => ({
  1: _("The %(card)s cannot go on the %(below)s, which takes any ace.", values),
  11: _("The %(card)s cannot go on the %(below)s, which takes any jack.", values),
  12: _("The %(card)s cannot go on the %(below)s, which takes any queen.", values),
  // Translators: The rank is a number from 2 to 10.
  other: _("The %(card)s cannot go on the %(below)s, which takes any %(rank)s.", values),
});
