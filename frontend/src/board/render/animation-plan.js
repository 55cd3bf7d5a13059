// When each card starts to move, and through which places, between one board and the next.

import { deepEqual } from "../../rules/index.js";

/** @import { Board, Card, Change } from "../../rules/types.js" */
/** @import { Placement } from "../layouts/geometry.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{start: number, to: Placement}} Segment `start` is in milliseconds from now. */

export const SEGMENT_TIME = 190;
const FINISH_TIME = 1700;

/**
 * Cards that are not listed go straight to their place, at once. That is all of them when the
 * steps do not lead from `before` to `after`, as for a watcher who missed a move.
 * @param {Pick<Scene, "variant" | "layout" | "geometry">} scene
 * @param {Board | null} before @param {Board} after @param {Change} [change]
 */
export function animationPlan({ variant, layout, geometry }, before, after, change) {
  /** @type {Map<Card, Segment[]>} */
  const plan = new Map();
  if (change?.kind === "deal") {
    for (const [card, to] of layout.place(geometry, after)) {
      const start = to.slot?.kind === "stock" ? 0 : (to.z - 1 + to.x / geometry.width) * 64;
      plan.set(card, [{ start, to }]);
    }
    return plan;
  }
  const steps = change?.steps ?? [];
  if (!before || !deepEqual(steps.reduce(variant.applyStep, before), after)) return plan;

  const quick = change?.kind === "undo" || steps[0]?.turned;
  const pause = Math.min(quick ? 40 : 110, FINISH_TIME / steps.length);
  let board = before;
  steps.forEach((step, n) => {
    board = variant.applyStep(board, step);
    const placements = layout.place(geometry, board);
    // A packet that turns over leaves from its top, and slowly enough to be counted.
    const cards = step.turned ? [...step.cards].reverse() : step.cards;
    const stagger = step.turned ? Math.min(60, 240 / cards.length) : 12;
    cards.forEach((card, i) => {
      const [earlier, to] = [plan.get(card) ?? [], placements.get(card)];
      const arrived = (earlier.at(-1)?.start ?? -SEGMENT_TIME) + SEGMENT_TIME;
      const start = Math.max(arrived, n * pause + (n ? 60 : 0) + i * stagger);
      if (to) plan.set(card, [...earlier, { start, to }]);
    });
  });
  return plan;
}
