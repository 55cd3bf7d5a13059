// What a game must provide to be played on these pages. It is the twin of games/rules/variant.py.

import { _ } from "../language.js";

/** @import { Board, Card, Move, Pile, Step, Turn } from "./types.js" */
/** @import { wordsFor } from "./words.js" */

/**
 * @template B, M The game's own kinds of board and move.
 * @typedef {object} Rules
 * @property {string} name The `variant` of a State.
 * @property {string} title
 * @property {string} family What variants with one table share: "klondike" for "klondike3".
 * @property {boolean} [hasAutoplay] Whether `autoplay` makes any difference.
 * @property {readonly Card[]} cards
 * @property {Pile[]} piles
 * @property {number} cardsToWin
 * @property {(number: number) => B} deal
 * @property {(board: B, move: M, options?: {autoplay?: boolean}) => Turn<B>} play
 *   Makes a move and all that follows from it. Throws `IllegalMove`.
 * @property {(board: B, move: M) => string | null} refusal Why a move is illegal, if it is.
 * @property {(board: B, card: Card) => string | null} pickUpRefusal
 * @property {(board: B, move: M) => Step} stepOf A move's first step, legal or not.
 * @property {(board: B, step: Step) => B} applyStep Checks nothing. It also takes reversed steps.
 * @property {(board: B) => boolean} isWon
 * @property {(board: B) => number} score
 * @property {(board: B, pile: Pile) => Card[]} cardsIn Buried card first.
 * @property {(board: B, card: Card) => Pile} pileOf
 * @property {(board: B, card: Card) => Card[]} carried The card and those that move with it.
 * @property {(board: B, pile: Pile) => Card[]} movableCards Those that can be picked up.
 * @property {(board: B) => Card[]} [faceDownCards] Only a game that has any provides this.
 */

/**
 * @template B, M
 * @typedef {object} Gestures The move that a player means. The rules may still refuse it.
 * @property {(board: B, card: Card, to: Pile) => M} dropMove
 * @property {(board: B, from: Pile, to: Pile) => M} moveBetween Keys name piles, and no card.
 * @property {(board: B, card: Card) => M | undefined} doubleClickMove
 * @property {Pile} [doubleClickPile] Is tried if that gives no move, so that the refusal says why.
 *   Without it the card stays held, and its targets show.
 * @property {(board: B, card: Card) => M | undefined} oneTapMove
 * @property {(board: B, pile: Pile) => M | undefined} [pileMove] Such as a draw from the stock.
 * @property {(board: B) => Card[]} nextCards Those that home needs next.
 * @property {Record<string, Pile | ((board: B) => Pile | undefined)>} pileKeys The pile that each
 *   key names.
 * @property {string[]} pileKeyLabels Those keys, as the list of keys shows them.
 */

/**
 * @template [B=Board], [M=Move]
 * @typedef {Rules<B, M> & Gestures<B, M> & ReturnType<typeof wordsFor<B, M>>} Variant
 */

export const GAME_OVER = _("This game is won, and a won game is final.");

/** The rules refuse a move. The message says why, in a player's words. */
export class IllegalMove extends Error {
  name = "IllegalMove";

  /** @param {unknown} error Each game's script has a copy of this class, so its name decides. */
  static [Symbol.hasInstance](error) {
    return error instanceof Error && error.name === "IllegalMove";
  }
}

/** @param {Step[]} steps @returns {Step[]} The steps that undo these. */
export const reversed = (steps) =>
  steps.map((step) => ({ ...step, from: step.to, to: step.from, cards: arriving(step) })).reverse();

/** @param {Step} step Its cards as they come to lie. A packet that turns over changes its order. */
export const arriving = ({ cards, turned }) => (turned ? [...cards].reverse() : cards);

/** @param {Variant} variant @param {Board} before @param {Board} after */
export function turnsUpACard({ faceDownCards }, before, after) {
  const still = new Set(faceDownCards?.(after));
  return !!faceDownCards?.(before).some((card) => !still.has(card));
}

/** @param {unknown} a @param {unknown} b @returns {boolean} Whatever the order of their keys. */
export function deepEqual(a, b) {
  if (a === b || !(a instanceof Object && b instanceof Object)) return a === b;
  return (
    Object.keys(a).length === Object.keys(b).length &&
    Object.entries(a).every(([key, value]) => deepEqual(value, Reflect.get(b, key)))
  );
}
