// What the games that have a stock share.

import { _ } from "../language.ts";
import { HOME, STOCK, WASTE } from "./cards.ts";
import type { Card, Move, MoveResult, Pile, Step } from "./types.ts";
import { arriving, GAME_OVER, IllegalMove } from "./variant.ts";

export const DRAW: Move = { draw: true };

export const noCardsToDraw = () => _("There are no cards left to draw.");

/** @param cards What the pile holds before the step. */
export function pileAfter(step: Step, pile: Pile, cards: Card[]) {
  const left = pile === step.from ? cards.slice(0, -step.cards.length) : cards;
  return pile === step.to ? [...left, ...arriving(step)] : left;
}

export const drawFromStock = (_board: unknown, pile: Pile) => (pile === STOCK ? DRAW : undefined);

/** @returns Nothing for a pile that has a number. */
export const describeNamedPile = (pile: Pile): string | undefined =>
  // Translators: Piles are named alone, and after "to" and "in". "home" is where cards end up.
  ({ [STOCK]: _("the stock"), [WASTE]: _("the waste"), [HOME]: _("home") })[pile];

/** @param step The words for a step that turns cards from the stock or back onto it. */
export function nameDraw({ from, to, turned }: Step) {
  if (!turned) return undefined;
  if (to === STOCK) return _("Waste turned over");
  // Translators: Turning cards from the stock, not a tie.
  return from === STOCK ? _("Draw") : undefined;
}

/** A game's `play`, which refuses what is illegal before `carryOut` sees it. */
export const refusingIllegalMoves =
  <B>(
    {
      isWon,
      refusal,
    }: {
      isWon: (board: B) => boolean;
      refusal: (board: B, move: Move) => string | null;
    },
    carryOut: (board: B, move: Move, autoplay: boolean) => MoveResult<B>,
  ): ((board: B, move: Move, options?: { autoplay?: boolean }) => MoveResult<B>) =>
  (board, move, { autoplay = false } = {}) => {
    const why = isWon(board) ? GAME_OVER : refusal(board, move);
    if (why) throw new IllegalMove(why);
    return carryOut(board, move, autoplay);
  };
