// When each card starts to move, and through which places, between one board and the next.

import { deepEqual } from "../../rules/index.ts";
import type { Board, Card, Change } from "../../rules/types.ts";
import type { Placement } from "../layouts/geometry.ts";
import type { Scene } from "./scene.ts";

/** `start` is in milliseconds from now. */
export type Segment = { start: number; to: Placement };

export const SEGMENT_TIME = 190;
const FINISH_TIME = 1700;

/**
 * Cards that are not listed go straight to their place, at once. That is all of them when the
 * steps do not lead from `before` to `after`, as for a watcher who missed a move.
 */
export function animationPlan(
  { variant, layout, geometry }: Pick<Scene, "variant" | "layout" | "geometry">,
  before: Board | null,
  after: Board,
  change?: Change,
) {
  const plan: Map<Card, Segment[]> = new Map();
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
