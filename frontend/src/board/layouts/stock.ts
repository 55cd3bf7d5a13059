// What the tables of games with a stock share: the upper row, fans of packs, and counts.

import type { Card } from "../../rules/types.ts";
import type { Badge, Geometry, Placement, Slot } from "./geometry.ts";

/** On an empty stock: whether the waste can be turned over, or not. */
export const TURN_OVER = '<path d="M72 61A24 24 0 1 0 73 77M73 44v18H55"/>';
export const SPENT = '<path d="m34 54 32 32m0-32L34 86"/>';
/** On a home that has no suit to show. */
export const HOUSE = '<path d="m26 70 24-23 24 23M33 65v27h34V65"/>';

/**
 * Adds the stock and the other piles of the cursor's upper row.
 * @param piles From the left.
 * @param mirror The whole table changes hands, but columns keep their order.
 */
export function withPiles(
  geometry: Geometry,
  piles: Omit<Slot, "row">[],
  mirror?: boolean,
): Geometry {
  const { width, w, slots } = geometry;
  const upper = piles.map((slot) => ({ ...slot, row: 0, x: mirror ? width - w - slot.x : slot.x }));
  const xs = slots.map(({ x }) => x);
  const shift = mirror ? width - w - Math.max(...xs) - Math.min(...xs) : 0;
  const lower = slots.map((slot) => ({ ...slot, x: slot.x + shift }));
  return { ...geometry, slots: [...(mirror ? upper.reverse() : upper), ...lower] };
}

/**
 * Spreads packs of cards so that part of each top card shows: down, or else towards the middle.
 * @param packs Buried first.
 */
export function fanPacks(
  { width, w, h }: Geometry,
  slot: Slot,
  packs: Card[][],
  { dx = 0, dy = 0 }: { dx?: number; dy?: number },
): [Card, Placement][] {
  const filled = packs.filter((pack) => pack.length);
  const first = slot.x + w / 2 > width / 2 ? slot.x - (filled.length - 1) * dx : slot.x;
  let z = 0;
  return filled.flatMap((pack, n) => {
    const covered = n + 1 < filled.length;
    const at = { slot, x: Math.round(first + n * dx), y: Math.round(slot.y + n * dy) };
    const shown = { strip: (covered && dy) || h, side: (covered && dx) || w };
    return pack.map((card, i) => {
      const placement = { ...at, ...shown, z: ++z, ...(i + 1 < pack.length && { strip: 0 }) };
      return [card, placement] as [Card, Placement];
    });
  });
}

/** @param shown A pack for each of the last few, on the rest. */
export function lastFew(cards: Card[], shown: number) {
  const under = Math.max(0, cards.length - shown + 1);
  return [cards.slice(0, under), ...cards.slice(under).map((card) => [card])];
}

/** A number on the foot of a card, clear of its rank and suit. Nought needs none. */
export const countOn = (
  { w, h }: Geometry,
  { x, y }: { x: number; y: number },
  count: number,
): Badge[] =>
  count ? [{ text: `${count}`, x: x + w / 2, y: y + h - Math.max(10, w * 0.15) }] : [];
