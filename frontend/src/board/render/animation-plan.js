// When each card sets off, and by way of where, between one board and the next.

import { sameBoard, take } from "../../rules/index.js";
import { place } from "../layouts/freecell.js";

/** @import { Board, Card, Change } from "../../rules/types.js" */
/** @import { Layout, Spot } from "../layouts/freecell.js" */
/** @typedef {{start: number, to: Spot}} Leg `start` is in milliseconds from now. */

export const LEG_TIME = 190;
const FINISH_TIME = 1700;

/**
 * Cards that are not listed go straight to their place, at once. That is all of them when the
 * steps do not lead from `before` to `after`, as for a watcher who missed a move.
 * @param {Layout} layout @param {Board | null} before @param {Board} after @param {Change} [change]
 */
export function itinerary(layout, before, after, change) {
  /** @type {Map<Card, Leg[]>} */
  const legs = new Map();
  if (change?.kind === "deal") {
    for (const [card, to] of place(layout, after)) {
      legs.set(card, [{ start: (to.z - 1 + to.x / layout.width) * 64, to }]);
    }
    return legs;
  }
  const steps = change?.steps ?? [];
  if (!before || !sameBoard(steps.reduce(take, before), after)) return legs;

  const pause = Math.min(change?.kind === "undo" ? 40 : 110, FINISH_TIME / steps.length);
  let board = before;
  steps.forEach((step, n) => {
    board = take(board, step);
    const spots = place(layout, board);
    step.cards.forEach((card, i) => {
      const [earlier, to] = [legs.get(card) ?? [], spots.get(card)];
      const landed = (earlier.at(-1)?.start ?? -LEG_TIME) + LEG_TIME;
      const start = Math.max(landed, n * pause + (n ? 60 : 0) + i * 12);
      if (to) legs.set(card, [...earlier, { start, to }]);
    });
  });
  return legs;
}
