// Keeping face-down cards from those who have not turned them.

import { turnsUpACard } from "../rules/index.ts";
import type { Board, Card, Move, Step } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";

/** The cards that the words beside a table must not name. */
export const hiddenCards = (
  variant: Variant,
  { board, seeThrough }: { board: Board; seeThrough: boolean },
): Set<Card> => new Set(seeThrough ? [] : variant.faceDownCards?.(board));

/**
 * A legal line as far as its first move that turns up a card. The next could give that card away.
 */
export function untilACardTurns(variant: Variant, start: Board, moves: Move[]) {
  let board = start;
  const turning = moves.findIndex((move) => {
    const before = board;
    board = variant.play(before, move).board;
    return turnsUpACard(variant, before, board);
  });
  return turning < 0 ? moves : moves.slice(0, turning + 1);
}

/** A turn as far as it can be shown without turning up a card. */
export function beforeACardTurns(variant: Variant, before: Board, steps: Step[]) {
  let board = before;
  for (const [index, step] of steps.entries()) {
    const after = variant.applyStep(board, step);
    if (turnsUpACard(variant, board, after)) return { board, steps: steps.slice(0, index) };
    board = after;
  }
  return { board, steps };
}
