// What the games that have a stock share.

import { _ } from "../language.js";
import { HOME, STOCK, WASTE } from "./cards.js";
import { arriving, GAME_OVER, IllegalMove } from "./variant.js";

/** @import { Card, Move, Pile, Step, Turn } from "./types.js" */

/** @type {Move} */
export const DRAW = { draw: true };

export const noCardsToDraw = () => _("There are no cards left to draw.");

/** @param {Step} step @param {Pile} pile @param {Card[]} cards What the pile holds before the step. */
export function pileAfter(step, pile, cards) {
  const left = pile === step.from ? cards.slice(0, -step.cards.length) : cards;
  return pile === step.to ? [...left, ...arriving(step)] : left;
}

/** @param {unknown} _board @param {Pile} pile */
export const drawFromStock = (_board, pile) => (pile === STOCK ? DRAW : undefined);

/** @param {Pile} pile @returns {string | undefined} Nothing for a pile that has a number. */
export const describeNamedPile = (pile) =>
  // Translators: Piles are named alone, and after "to" and "in". "home" is where cards end up.
  ({ [STOCK]: _("the stock"), [WASTE]: _("the waste"), [HOME]: _("home") })[pile];

/** @param {Step} step The words for a step that turns cards from the stock or back onto it. */
export function nameDraw({ from, to, turned }) {
  if (!turned) return undefined;
  if (to === STOCK) return _("Waste turned over");
  // Translators: Turning cards from the stock, not a tie.
  return from === STOCK ? _("Draw") : undefined;
}

/**
 * A game's `play`, which refuses what is illegal before `carryOut` sees it.
 * @template B
 * @param {object} game
 * @param {(board: B) => boolean} game.isWon
 * @param {(board: B, move: Move) => string | null} game.refusal
 * @param {(board: B, move: Move, autoplay: boolean) => Turn<B>} carryOut
 * @returns {(board: B, move: Move, options?: {autoplay?: boolean}) => Turn<B>}
 */
export const refusingIllegalMoves =
  ({ isWon, refusal }, carryOut) =>
  (board, move, { autoplay = false } = {}) => {
    const why = isWon(board) ? GAME_OVER : refusal(board, move);
    if (why) throw new IllegalMove(why);
    return carryOut(board, move, autoplay);
  };
