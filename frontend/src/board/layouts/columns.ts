// Tables whose columns hold face-down cards.

import type { Card } from "../../rules/types.ts";
import type { Geometry, Placement, Slot } from "./geometry.ts";
import { CARD_ASPECT } from "./geometry.ts";

const CAPTION = 13;
/** Room for the longest column never makes cards narrower than this. */
const READABLE_WIDTH = 40;
const LEAST_BACK = 3;

/**
 * The sizes of a table of columns. The other piles go above them, or beside them where that makes
 * the cards no smaller. `across` gives the x of a place, counted in columns from the first.
 */
export function measureColumns(
  width: number,
  height: number,
  {
    columns,
    longest,
    beside: [left, right],
  }: {
    columns: number;
    /** The pixels that its longest column needs above its last card. */
    longest: number;
    /** How many columns the other piles take on the left and right. */
    beside: [number, number];
  },
) {
  const gap = width < 520 ? 0.05 : 0.13;
  const spare = height - longest - CAPTION;
  const [few, many] = [columns, columns + left + right + 0.3];
  const above = Math.min(
    width / (few * (1 + gap) + gap),
    height / 6.2,
    Math.max(READABLE_WIDTH, spare / 3.2),
  );
  const beside = Math.min(width / many / 1.07, height / 6, Math.max(READABLE_WIDTH, spare / 1.5));
  const sides = beside >= above;
  const w = Math.max(Math.floor(Math.min(sides ? beside : above, 160)), 16);
  const h = Math.round(w * CARD_ASPECT);
  const edge = Math.round(w * (sides ? 0.07 : gap * 1.5));
  const caption = Math.max(CAPTION, Math.round(w * 0.2));
  const pitch = Math.min(width / (sides ? many : few + gap), w * 1.24);
  const middle = (columns - 1 + (sides ? right - left : 0)) / 2;
  const across = (place: number) => Math.round(width / 2 + (place - middle) * pitch - w / 2);
  const top = sides ? caption : edge + h + caption + edge;
  const strip = Math.max(w * 0.33, Math.min(h * 0.6, 32));
  const sizes = { width, height, w, h, pitch, bottom: height - 2, caption, sides, strip };
  const slots: Slot[] = Array.from({ length: columns }, (_, i) => ({
    pile: `${i + 1}`,
    kind: "column",
    row: 1,
    x: across(i),
    y: top,
  }));
  return { geometry: { ...sizes, small: w < 64, slots }, across, edge };
}

/**
 * Spreads a column down from its slot. Backs close up first when it needs the room.
 * @param down How many of them are face down.
 */
export function fanColumn(
  { bottom, w, h, strip, seeThrough }: Geometry,
  slot: Slot,
  cards: Card[],
  down: number,
): [Card, Placement][] {
  const room = bottom - slot.y - h;
  const backs = seeThrough ? 0 : Math.min(down, cards.length - 1);
  const faces = cards.length - 1 - backs;
  const left = (room - faces * Math.min(strip, Math.max(20, w * 0.33))) / (backs || 1);
  const back = Math.floor(Math.max(LEAST_BACK, Math.min(left, Math.max(9, w * 0.14))));
  const fitted = Math.max(1, Math.min(strip, (room - backs * back) / (faces || 1)));
  const face = fitted > 16 ? Math.floor(fitted) : fitted;
  return cards.map((card, i) => {
    const y = slot.y + Math.min(i, backs) * back + Math.max(0, i - backs) * face;
    const shown = i < backs ? back : face;
    return [card, { slot, x: slot.x, y, z: i + 1, strip: i + 1 < cards.length ? shown : h }];
  });
}
