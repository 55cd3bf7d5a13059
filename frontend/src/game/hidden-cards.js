// Keeping face-down cards from those who have not turned them.

import { turnsUpACard } from "../rules/index.js";

/** @import { Table } from "../board/table.js" */
/** @import { Board, Card, Move, Step } from "../rules/types.js" */
/** @import { Variant } from "../rules/variant.js" */

/**
 * The cards that the words beside a table must not name.
 * @param {Variant} variant @param {Pick<Table, "board" | "seeThrough">} table @returns {Set<Card>}
 */
export const hiddenCards = (variant, { board, seeThrough }) =>
  new Set(board && !seeThrough ? variant.faceDownCards?.(board) : []);

/**
 * A legal line as far as its first move that turns up a card. The next could give that card away.
 * @param {Variant} variant @param {Board} start @param {Move[]} moves
 */
export function untilACardTurns(variant, start, moves) {
  let board = start;
  const turning = moves.findIndex((move) => {
    const before = board;
    board = variant.play(before, move).board;
    return turnsUpACard(variant, before, board);
  });
  return turning < 0 ? moves : moves.slice(0, turning + 1);
}

/**
 * A turn as far as it can be shown without turning up a card.
 * @param {Variant} variant @param {Board} before @param {Step[]} steps
 */
export function beforeACardTurns(variant, before, steps) {
  let board = before;
  for (const [index, step] of steps.entries()) {
    const after = variant.applyStep(board, step);
    if (turnsUpACard(variant, board, after)) return { board, steps: steps.slice(0, index) };
    board = after;
  }
  return { board, steps };
}
